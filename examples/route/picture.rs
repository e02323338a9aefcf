//! Draws answers as SVG, one unit to a cell.

use std::fmt::Write;

use support::Xy;
use support::map::Map;
use svg::Document;
use svg::node::element::{Circle, Path, Polyline, Rectangle};

use crate::answers::Answer;

/// The shades that an area's costs are drawn in.
const BANDS: i64 = 8;

pub fn draw(map: &Map, answers: &[Answer]) -> Document {
    let document = Document::new()
        .set("viewBox", (0, 0, map.width, map.height))
        .set("width", 768)
        .set("height", 768 * map.height / map.width);
    let mut document = ground(map).fold(document, Document::add);
    let pen = (map.width as f32 / 160.0).max(0.3);
    for answer in answers {
        document = shades(answer).chain(arrows(answer)).fold(document, Document::add);
        let mut ends = [answer.start, answer.goal];
        if let Some(&last) = answer.route.last() {
            let line = Polyline::new()
                .set("points", answer.route.iter().copied().map(centre).collect::<Vec<_>>())
                .set("fill", "none")
                .set("stroke", "#d9480f");
            document = document.add(line.set("stroke-width", pen).set("stroke-linejoin", "round"));
            ends[1] = Some(last);
        }
        for (end, fill) in ends.into_iter().zip(["#2b8a3e", "#1864ab"]) {
            let dot = |(x, y)| {
                Circle::new().set("cx", x).set("cy", y).set("r", pen * 1.6).set("fill", fill)
            };
            document = end.map(centre).map(dot).into_iter().fold(document, Document::add);
        }
    }
    document
}

fn centre((x, y): Xy) -> (f32, f32) {
    (x as f32 + 0.5, y as f32 + 0.5)
}

fn ground(map: &Map) -> impl Iterator<Item = Rectangle> {
    let patch = |(x, y): Xy, (width, height): (usize, i32), fill: &str| {
        Rectangle::new()
            .set("x", x)
            .set("y", y)
            .set("width", width)
            .set("height", height)
            .set("fill", fill)
    };
    let mut patches = vec![patch((0, 0), (map.width as usize, map.height), "#f3efe6")];
    for (y, row) in (0..).zip(map.costs.chunks(map.width as usize)) {
        let mut x = 0;
        for run in row.chunk_by(u8::eq) {
            let (fill, opacity) =
                if run[0] == 0 { ("#3b4252", 1.0) } else { ("#8a6d3b", f32::from(run[0]) / 12.0) };
            if run[0] != 1 {
                let run = patch((x, y), (run.len(), 1), fill).set("opacity", opacity);
                patches.push(run.set("shape-rendering", "crispEdges"));
            }
            x += run.len() as i32;
        }
    }
    patches.into_iter()
}

/// The area, paler where it costs more.
fn shades(answer: &Answer) -> impl Iterator<Item = Path> {
    let width = answer.costs.iter().max().unwrap_or(&0) / BANDS + 1;
    let band = |place: usize| answer.costs.get(place).map_or(0, |cost| cost / width);
    let mut cells: Vec<_> =
        answer.area.iter().enumerate().map(|(place, &(x, y))| (band(place), y, x)).collect();
    cells.sort_unstable();
    let mut outlines = vec![String::new(); BANDS as usize];
    for run in cells.chunk_by(|&(band, y, x), &next| (band, y, x + 1) == next) {
        let ((band, y, x), length) = (run[0], run.len());
        _ = write!(outlines[band as usize], "M{x} {y}h{length}v1h-{length}z");
    }
    (0_u8..).zip(outlines).filter(|(_, outline)| !outline.is_empty()).map(|(band, outline)| {
        let shade = Path::new().set("d", outline).set("fill", "#339af0");
        shade.set("opacity", f32::from(10 - band) / 20.0).set("shape-rendering", "crispEdges")
    })
}

/// An arrow in each cell of a field, toward the next.
fn arrows(answer: &Answer) -> Option<Path> {
    let mut strokes = String::new();
    for (&at, next) in answer.area.iter().zip(&answer.next).filter(|(at, next)| at != next) {
        let ((x, y), step) = (centre(at), ((next.0 - at.0) as f32, (next.1 - at.1) as f32));
        let (along, across) =
            (step.0 * 0.3 / step.0.hypot(step.1), step.1 * 0.3 / step.0.hypot(step.1));
        let (left, right) = (
            (-along - across * 0.7, along * 0.7 - across),
            (along - across * 0.7, across + along * 0.7),
        );
        let (x, y) = (x + along * 0.5 + left.0, y + across * 0.5 + left.1);
        _ = write!(
            strokes,
            "M{x:.2} {y:.2}l{:.2} {:.2} {:.2} {:.2}",
            -left.0, -left.1, -right.0, -right.1
        );
    }
    let arrows = (!strokes.is_empty()).then(|| Path::new().set("d", strokes))?;
    Some(arrows.set("fill", "none").set("stroke", "#1b3a57").set("stroke-width", 0.08))
}
