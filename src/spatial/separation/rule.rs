//! The definition of a push: which neighbours count, and what each of them adds.
//!
//! Each neighbour's part is rounded to a fixed point before it is added, so no sum depends on the
//! order in which the neighbours are found.

use glam::{I64Vec2, Vec2};

use crate::error::{Error, Result, check_range};
use crate::memory::TryGrow;

/// The greatest cap on neighbours, at which a sum of their parts still fits 32 bits.
pub const MAX_NEIGHBOURS: u32 = 1024;
/// The fixed point's unit.
pub(super) const UNIT: f32 = 1.0 / (1 << 20) as f32;
/// Adding this to a part rounds it to whole units, which can then be read from the sum's bits.
pub(super) const ROUNDER: f32 = 12.0;
/// Coordinates nearer 0 than this are 0, so that no squared distance between two spots underflows.
const LEAST_COORDINATE: f32 = 1e-10;
/// With more places than this, sorting once for each capful beats keeping neighbours in order.
const MOST_KEPT_IN_ORDER: u32 = 48;

/// How objects push each other apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Separation {
    /// A neighbour at distance `d` pushes straight away from itself by `1 - d / radius`.
    pub radius: f32,
    /// Only this many of the nearest push. Those that tie for the last places share them equally.
    pub max_neighbours: u32,
    /// Only objects on one of these layers push and are pushed.
    pub layer_mask: u32,
}

/// A [`Separation`] that has been checked, in the form that the loops use.
#[derive(Clone, Copy)]
pub(super) struct Rule {
    pub cap: u32,
    /// The greatest squared distance of a neighbour.
    pub reach: f32,
    pub per_radius: f32,
}

impl Rule {
    pub fn new(Separation { radius, max_neighbours, .. }: Separation) -> Result<Self> {
        if !(radius > 0.0 && radius.is_finite()) {
            let rule = "finite and above 0";
            return Err(Error::BadLength { name: "the radius", value: radius, rule });
        }
        check_range("the cap on neighbours", max_neighbours, 1, MAX_NEIGHBOURS)?;
        let reach = (radius * radius).next_down().max(0.0);
        Ok(Self { cap: max_neighbours, reach, per_radius: radius.recip() })
    }

    /// What a neighbour adds to the push of an object that lies `away` from it, in units.
    fn part(self, away: Vec2) -> I64Vec2 {
        let part = away * (away.length_squared().sqrt().recip() - self.per_radius) + ROUNDER;
        I64Vec2::from(part.to_array().map(|sum| sum.to_bits().into())) - ROUNDER.to_bits() as i64
    }

    /// What the other objects on its spot add to the push of the one whose id has this `rank`.
    ///
    /// They leave in opposite pairs, on the spiral of a sunflower's seeds, and so fill a disc
    /// evenly. The least id turns the spiral, so that piles do not all part along one line.
    pub fn scatter(self, rank: u32, count: u32, least_id: i32) -> Vec2 {
        const GOLDEN_ANGLE: u32 = 0x61C8_8647;
        const RADIANS: f32 = std::f32::consts::TAU / (1u64 << 32) as f32;
        if count == 1 {
            return Vec2::ZERO;
        }
        let (pair, sign) = (rank / 2, if rank.is_multiple_of(2) { 1.0 } else { -1.0 });
        let angle = pair.wrapping_add(least_id as u32).wrapping_mul(GOLDEN_ANGLE) as i32;
        let length = ((pair + 1) as f32 / count.div_ceil(2) as f32).sqrt();
        Vec2::from_angle(angle as f32 * RADIANS) * (sign * length * self.cap.min(count - 1) as f32)
    }
}

/// Where an object counts as standing.
#[inline]
pub(super) fn spot(position: Vec2) -> Vec2 {
    position.map(|coordinate| if coordinate.abs() < LEAST_COORDINATE { 0.0 } else { coordinate })
}

/// The neighbours that count for one object, of those that have been offered.
#[derive(Debug, Default)]
pub(super) struct Neighbours {
    /// Once settled, nearest first, and only those at the last distance may pass the cap.
    nearest: Vec<Neighbour>,
    /// The objects that have come since then.
    unsettled: u32,
    /// The places for objects, one of which the pushed object takes itself.
    places: u32,
    reach: f32,
}

#[derive(Clone, Copy, Debug)]
struct Neighbour {
    square: f32,
    away: Vec2,
    objects: u32,
}

impl Neighbours {
    pub fn begin(&mut self, rule: Rule) {
        self.nearest.clear();
        (self.unsettled, self.places, self.reach) = (0, rule.cap + 1, rule.reach);
    }

    /// No greater squared distance can still count.
    pub fn reach(&self) -> f32 {
        self.reach
    }

    /// Offers some objects on one spot, which the pushed object lies `away` from. That object
    /// must be offered too.
    #[inline]
    pub fn offer(&mut self, away: Vec2, objects: u32) -> Result<()> {
        let square = away.length_squared();
        if square <= self.reach { self.insert(Neighbour { square, away, objects }) } else { Ok(()) }
    }

    fn insert(&mut self, new: Neighbour) -> Result<()> {
        let nearest = &mut self.nearest;
        let mut place = nearest.len();
        nearest.try_push(new)?;
        if self.places <= MOST_KEPT_IN_ORDER {
            while place > 0 && nearest[place - 1].square > new.square {
                nearest[place] = nearest[place - 1];
                place -= 1;
            }
            nearest[place] = new;
            self.drop_furthest();
        } else {
            self.unsettled += new.objects;
            if self.unsettled >= self.places {
                self.settle();
            }
        }
        Ok(())
    }

    fn settle(&mut self) {
        // Floats that are not negative have the order of their bits.
        self.nearest.sort_unstable_by_key(|neighbour| neighbour.square.to_bits());
        self.unsettled = 0;
        self.drop_furthest();
    }

    #[inline(always)]
    fn drop_furthest(&mut self) {
        let (nearest, mut taken) = (&mut self.nearest, 0);
        if let Some(last) = nearest.iter().find(|neighbour| {
            taken += neighbour.objects;
            taken >= self.places
        }) {
            self.reach = last.square;
            while nearest.pop_if(|neighbour| neighbour.square > self.reach).is_some() {}
        }
    }

    /// The push from all but the objects on the same spot.
    pub fn push(&mut self, rule: Rule) -> Vec2 {
        if self.unsettled > 0 {
            self.settle();
        }
        let (mut sum, mut free) = (I64Vec2::ZERO, i64::from(self.places));
        for tied in self.nearest.chunk_by(|one, other| one.square == other.square) {
            let objects: i64 = tied.iter().map(|neighbour| i64::from(neighbour.objects)).sum();
            if tied[0].square > 0.0 {
                let parts = tied.iter().map(|one| rule.part(one.away) * i64::from(one.objects));
                let parts: I64Vec2 = parts.sum();
                sum += if objects > free { parts * free / objects } else { parts };
            }
            free -= objects;
        }
        sum.as_vec2() * UNIT
    }
}
