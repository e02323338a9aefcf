//! Draws an answer in characters.

use support::Xy;
use support::map::Map;

use crate::answers::Answer;

/// By the step along each axis, with rows running down the page.
const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', 'G', '→'], ['↙', '↓', '↘']];

pub fn draw(map: &Map, answer: &Answer) -> String {
    let tile = |&cost: &u8| b"#.23456789"[usize::from(cost)] as char;
    let mut rows: Vec<Vec<_>> =
        map.costs.chunks(map.width as usize).map(|row| row.iter().map(tile).collect()).collect();
    let mut put = |(x, y): Xy, mark| {
        if let Some(tile) = rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize)) {
            *tile = mark;
        }
    };
    for &at in answer.route.iter().chain(&answer.area) {
        // A view has the walls that are seen.
        put(at, if map.cost(at) == 0 { '@' } else { '*' });
    }
    for (&at, next) in answer.area.iter().zip(&answer.next) {
        put(at, ARROWS[(next.1 - at.1 + 1) as usize][(next.0 - at.0 + 1) as usize]);
    }
    answer.goal.into_iter().for_each(|at| put(at, 'G'));
    answer.start.into_iter().for_each(|at| put(at, 'S'));
    rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
}
