//! Settles a tile where turns cost something. It has a page for each heading, which holds the
//! cheapest way to be ready to step that way: by having come so, or by any way and a turn.

use fearless_simd::Simd;

use super::kernel::{Weights, Workspace};
use super::lanes::{Lane, Vector};
use super::page::Page;
use super::steps::{FANS, Ground};
use crate::derived::{SIDE, Square};
use crate::geometry::Direction::{East, North, South, West};
use crate::simd::each;

impl<L: Lane> Workspace<L> {
    /// As [`super::kernel::settle`], for pages in the order of the directions. Labels flow with the steps.
    #[inline(always)]
    pub fn settle_headings<S: Simd>(&mut self, simd: S, ground: &Ground, pages: &mut [Page<L>]) {
        self.weigh::<true, S>(simd, ground);
        let turn = L::Vector::all(simd, ground.tariff.turn);
        let (mut best, mut turned) = (Page::<L>::empty().rows, [Page::<L>::empty().rows; 2]);
        for page in pages.iter_mut() {
            page.merge_offers();
            for (line, best) in page.rows.iter().zip(&mut best) {
                *best = L::Vector::load(simd, best).higher(Vector::load(simd, line)).line();
            }
        }
        for (turned, side) in turned.iter_mut().zip([East, West]) {
            L::Vector::<S>::transpose(simd, &pages[side as usize].rows, turned);
        }
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            let fans = FANS[North as usize].into_iter().zip(FANS[South as usize]);
            for (way, (up, down)) in fans.enumerate().take(if pages.len() > 4 { 3 } else { 1 }) {
                let headings = [up as usize, down as usize];
                let [up, down] = pages.get_disjoint_mut(headings).expect("they differ");
                has_changed |= go_on::<S, L>(
                    simd,
                    [&mut up.rows, &mut down.rows],
                    &mut best,
                    (&self.weights[0], way),
                    turn,
                );
            }
            L::Vector::<S>::transpose(simd, &best, &mut self.transposed);
            has_changed |= go_on::<S, L>(
                simd,
                turned.each_mut(),
                &mut self.transposed,
                (&self.weights[1], 0),
                turn,
            );
            L::Vector::<S>::transpose(simd, &self.transposed, &mut best);
        }
        for (turned, side) in turned.iter().zip([East, West]) {
            L::Vector::<S>::transpose(simd, turned, &mut pages[side as usize].rows);
        }
        for page in pages {
            page.columns = [each(|row| page.rows[row][0]), each(|row| page.rows[row][SIDE - 1])];
        }
    }
}

/// Sweeps a heading up the tile and one down it, by one `way` of their fans, and tells whether that
/// raised the `best` of any cell.
#[inline(always)]
fn go_on<S: Simd, L: Lane>(
    simd: S,
    headings: [&mut Square<L>; 2],
    best: &mut Square<L>,
    (weights, way): (&Weights<L>, usize),
    turn: L::Vector<S>,
) -> bool {
    let zero = L::Vector::all(simd, 0);
    let (mut gain, mut last) = (zero, [zero; 2]);
    for step in 0..SIDE {
        for (fan, line) in [step, SIDE - 1 - step].into_iter().enumerate() {
            let came = match way {
                0 => last[fan],
                1 => last[fan].raised(),
                _ => last[fan].lowered(),
            };
            let came = came.minus(Vector::load(simd, &weights[line][fan][way]));
            let old = L::Vector::load(simd, &best[line]);
            last[fan] =
                came.higher(old.minus(turn).higher(Vector::load(simd, &headings[fan][line])));
            gain = gain.higher(came.minus(old));
            (headings[fan][line], best[line]) = (last[fan].line(), old.higher(came).line());
        }
    }
    !gain.is_zero()
}
