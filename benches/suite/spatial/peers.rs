//! Other crates' indexes, each used in the fastest way found. None has to sort its answers.

use anyhow::Result;
use kiddo::{ImmutableKdTree, SquaredEuclidean};
use rstar::RTree;
use rstar::primitives::GeomWithData;
use support::spatial::Answers;

use super::{Contender, Frame, Scene};

/// The contenders of each crate, of which the fastest counts.
pub fn all(scene: &Scene) -> Vec<(&'static str, Vec<Contender>)> {
    // flat_spatial visits every cell under a query, so its cells must grow with the radius.
    let sizes = [1.0, 2.0, 3.0, 4.0].map(|factor| (scene.radius * factor).ceil() as i32);
    vec![
        ("flat_spatial", sizes.map(|size| flat_spatial(scene, size)).into()),
        ("kiddo", vec![kiddo(scene.radius)]),
        ("rstar", vec![rstar(scene.radius)]),
    ]
}

fn answer_each(
    frame: &Frame,
    answers: &mut Answers,
    mut find: impl FnMut([f32; 2], &mut Vec<i32>),
) -> Result<()> {
    answers.ids.clear();
    answers.ends.clear();
    for &centre in &frame.centres {
        find(centre, &mut answers.ids);
        answers.ends.push(answers.ids.len() as u32);
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Point([f32; 2]);

impl From<[f32; 2]> for Point {
    fn from(point: [f32; 2]) -> Self {
        Self(point)
    }
}

impl flat_spatial::Vec2 for Point {
    fn x(&self) -> f32 {
        self.0[0]
    }

    fn y(&self) -> f32 {
        self.0[1]
    }
}

/// Moves in place. The visitor is faster than `query_around`, which also leaves out the edge.
fn flat_spatial(scene: &Scene, cell_size: i32) -> Contender {
    let (mut grid, radius) = (flat_spatial::Grid::new(cell_size), scene.radius);
    let handles: Vec<_> = scene.frames[0]
        .points
        .iter()
        .zip(0..)
        .map(|(&at, id)| grid.insert(Point(at), id))
        .collect();
    Box::new(move |frame, answers| {
        for (&handle, &point) in handles.iter().zip(&frame.points) {
            grid.set_position(handle, Point(point));
        }
        grid.maintain();
        answer_each(frame, answers, |[x, y], ids| {
            let (least, most) = (Point([x - radius, y - radius]), Point([x + radius, y + radius]));
            grid.query_visitor(least, most, |(handle, Point([a, b]))| {
                if (a - x) * (a - x) + (b - y) * (b - y) <= radius * radius {
                    ids.extend(grid.get(handle).map(|(_, &id): (_, &i32)| id));
                }
            });
        })
    })
}

/// Builds the immutable tree each frame, as its manual advises for heavy churn.
fn kiddo(radius: f32) -> Contender {
    Box::new(move |frame, answers| {
        let tree = ImmutableKdTree::<f32, 2>::new_from_slice(&frame.points)?;
        answer_each(frame, answers, |centre, ids| {
            let query = tree.query(&centre).within::<SquaredEuclidean<f32>>(radius * radius);
            query.unsorted().visit(|found| ids.push(found.item as i32));
        })
    })
}

/// Loads in bulk each frame, as the tree has no way to move an object but to remove and insert it.
fn rstar(radius: f32) -> Contender {
    Box::new(move |frame, answers| {
        let objects = frame.points.iter().zip(0..).map(|(&at, id)| GeomWithData::new(at, id));
        let tree = RTree::bulk_load(objects.collect());
        answer_each(frame, answers, |centre, ids| {
            ids.extend(
                tree.locate_within_distance(centre, radius * radius).map(|found| found.data),
            );
        })
    })
}
