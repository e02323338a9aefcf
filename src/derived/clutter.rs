//! How much clutter jumps can take. Their time goes with the places that stop them, and a sweep's
//! with the tiles. The benchmark `engines` shows where the two meet.

use super::{SIDE, Summary, Words};
use crate::geometry::{Direction, Moves};
use crate::rules::MovementRules;

/// The clutter of a corner that juts out, of one that is hollow, and of a change of cost.
const JUT: i16 = 5;
const NOOK: i16 = -4;
const CHANGE: i16 = 32;
const LIMIT: u32 = 112;

/// Juts less nooks count the obstacles that stand free, round which a jump search forks. The
/// corners of a maze nearly cancel out, and there it hardly forks.
#[inline(always)]
pub(super) fn clutter_of(words: &Words) -> u16 {
    let [north, east] = [Direction::North, Direction::East].map(|way| u16::from(Moves::of(way).0));
    let mut clutter = 0;
    for (lines, (along, across)) in words.iter().zip([(north, east), (east, north)]) {
        let weigh = |(&before, &word): (&u16, &u16)| {
            let is_joined = word & along != 0;
            JUT * i16::from(is_joined & (word & !before & across != 0))
                + NOOK * i16::from((word != 0) & (word & (along | across) == 0))
                + CHANGE * i16::from(is_joined & ((before ^ word) >> 8 != 0))
        };
        let words = lines.as_flattened();
        clutter += words.iter().zip(&words[SIDE..]).map(weigh).fold(0, i16::wrapping_add);
    }
    clutter.max(0) as u16
}

/// The clutter for each tile from which sweeps are the faster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ClutterLimit(u32);

impl ClutterLimit {
    pub fn of(rules: MovementRules) -> Self {
        // Pruning needs a diagonal to be cheaper than two straight steps.
        if rules.has_diagonals() && rules.weights.diagonal() >= 2 * rules.weights.straight() {
            return Self(0);
        }
        #[cfg(feature = "force-engine")]
        if let Some(engine) = FORCED.get() {
            return Self(if engine == Engine::Jumps { u32::MAX } else { 0 });
        }
        Self(LIMIT)
    }

    /// Whether jumps beat sweeps over tiles like these, when estimates count `least_cost` for a cell.
    /// Over dearer ground a search spreads far from its line, to where jumps may be held up.
    #[inline]
    pub fn suits_jumps<const N: usize>(self, tiles: [Summary; N], least_cost: u32) -> bool {
        let clutter = |tile: Summary| {
            u32::from(tile.clutter) + 2 * LIMIT * u32::from(tile.least > least_cost)
        };
        tiles.map(clutter).iter().sum::<u32>() / (N as u32) < self.0
    }
}

/// A way to search for a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// From one corner of an obstacle to the next.
    Jumps,
    /// A tile at a time.
    Sweeps,
}

#[cfg(feature = "force-engine")]
thread_local!(static FORCED: std::cell::Cell<Option<Engine>> = const { std::cell::Cell::new(None) });

/// Makes the navigators that this thread creates from now on use one engine wherever they can.
#[cfg(feature = "force-engine")]
pub fn force_engine(engine: Option<Engine>) {
    FORCED.set(engine);
}
