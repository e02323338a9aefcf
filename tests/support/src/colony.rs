//! A colony game, tick by tick: rooms and roads go up and come down while its people find routes.

use std::collections::VecDeque;

use fastrand::Rng;
use gridwright::ffi::{GW_PROPERTY_BLOCKED, GW_PROPERTY_COST, gw_property};

use crate::Xy;
use crate::generate;
use crate::map::{Map, Query};

/// The width and the height of the map.
pub const SIDE: i32 = 250;

/// The side of a lot, which has space for a room, and for a road along two of its edges.
const LOT: i32 = 25;
const ROAD: u8 = 1;
const FLOOR: u8 = 2;
const SOIL: u8 = 3;
const DOOR: u8 = 5;
const MARSH: u8 = 8;

const ITEMS: usize = 48;
const ROUTES: usize = 100;
const ERRANDS: usize = 20;
/// How many of the builders' edits fall in one tick.
const BUILDERS: usize = 4;

/// One call that sets a property of a box of cells.
#[derive(Clone, Copy, Debug)]
pub struct Edit {
    /// The box's least corner.
    pub corner: Xy,
    /// The box's width and height.
    pub size: Xy,
    /// `GW_PROPERTY_BLOCKED` or `GW_PROPERTY_COST`.
    pub property: gw_property,
    /// What it is set to.
    pub value: u8,
}

impl Edit {
    fn blocking(corner: Xy, size: Xy, is_blocked: bool) -> Self {
        Self { corner, size, property: GW_PROPERTY_BLOCKED, value: is_blocked.into() }
    }

    fn paving(corner: Xy, size: Xy, cost: u8) -> Self {
        Self { corner, size, property: GW_PROPERTY_COST, value: cost }
    }
}

/// What happens in one tick, in order.
#[derive(Debug)]
pub struct Tick {
    /// What is built and removed.
    pub edits: Vec<Edit>,
    /// Requests between open cells. A few have no route.
    pub routes: Vec<Query>,
    /// Open cells from which the nearest item is wanted.
    pub errands: Vec<Xy>,
    /// Where the items lie. A wall may stand on one.
    pub items: Vec<Xy>,
}

#[derive(Clone, Copy, Debug)]
struct Room {
    corner: Xy,
    size: Xy,
    doors: [Xy; 2],
    stands: bool,
}

impl Room {
    fn in_lot((x, y): Xy, rng: &mut Rng) -> Self {
        let size = (rng.i32(7..LOT - 5), rng.i32(7..LOT - 5));
        let (x, y) = (x + rng.i32(3..LOT - size.0), y + rng.i32(3..LOT - size.1));
        let doors = [(x + rng.i32(1..size.0 - 1), y), (x + size.0 - 1, y + rng.i32(1..size.1 - 1))];
        Self { corner: (x, y), size, doors, stands: false }
    }

    /// The edits that build it, or that pull it down if it stands.
    fn toggle(&mut self) -> Vec<Edit> {
        self.stands = !self.stands;
        let Self { corner: (x, y), size: (width, height), doors, stands } = *self;
        let walls = [
            ((x, y), (width, 1)),
            ((x, y + height - 1), (width, 1)),
            ((x, y), (1, height)),
            ((x + width - 1, y), (1, height)),
        ];
        let walls = walls.map(|(corner, size)| Edit::blocking(corner, size, stands));
        let doors = doors.into_iter().filter(|_| stands);
        walls.into_iter().chain(doors.map(|door| Edit::blocking(door, (1, 1), false))).collect()
    }
}

/// The state of the game. Walls are blocked cells, and a door is a dear cell in a wall.
#[derive(Debug)]
pub struct Colony {
    /// Each cell's cost, which it keeps under a wall.
    ground: Map,
    /// 1 where a wall stands.
    walls: Map,
    rooms: Vec<Room>,
    /// The corner and size of each stretch where a road may lie.
    lanes: Vec<(Xy, Xy)>,
    planned: VecDeque<Edit>,
    items: Vec<Xy>,
    rng: Rng,
}

impl Colony {
    /// A colony with most of its roads and about half of its rooms, and the edits that make it
    /// from open cells.
    pub fn found(seed: u64) -> (Self, Vec<Edit>) {
        let mut rng = Rng::with_seed(seed);
        let mut edits = vec![Edit::paving((0, 0), (SIDE, SIDE), SOIL)];
        // Each marsh is a walk of small patches, which gives it a ragged shore.
        for _ in 0..14 {
            let mut at = (rng.i32(0..SIDE), rng.i32(0..SIDE));
            for _ in 0..40 {
                let mut wander = |from: i32| (from + rng.i32(-4..=4)).clamp(0, SIDE - 8);
                at = (wander(at.0), wander(at.1));
                edits.push(Edit::paving(at, (rng.i32(3..=8), rng.i32(3..=8)), MARSH));
            }
        }
        let (mut rooms, mut lanes) = (Vec::new(), Vec::new());
        for (x, y) in Map::filled(SIDE / LOT, SIDE / LOT, 0).cells() {
            let lot = (x * LOT, y * LOT);
            let mut room = Room::in_lot(lot, &mut rng);
            edits.push(Edit::paving(room.corner, room.size, FLOOR));
            edits.extend(room.doors.map(|door| Edit::paving(door, (1, 1), DOOR)));
            if rng.bool() {
                edits.extend(room.toggle());
            }
            rooms.push(room);
            edits.push(Edit::paving(lot, (2, 2), ROAD));
            lanes.extend([((lot.0 + 2, lot.1), (LOT - 2, 2)), ((lot.0, lot.1 + 2), (2, LOT - 2))]);
        }
        let paved = lanes.iter().filter(|_| rng.f32() < 0.7);
        edits.extend(paved.map(|&(corner, size)| Edit::paving(corner, size, ROAD)));
        let items = (0..ITEMS).map(|_| (rng.i32(0..SIDE), rng.i32(0..SIDE))).collect();
        let (ground, walls) = (Map::filled(SIDE, SIDE, 1), Map::filled(SIDE, SIDE, 0));
        let mut colony = Self { ground, walls, rooms, lanes, planned: VecDeque::new(), items, rng };
        colony.apply(&edits);
        (colony, edits)
    }

    /// The cells as they are now.
    pub fn map(&self) -> Map {
        let costs = self.ground.costs.iter().zip(&self.walls.costs);
        Map { costs: costs.map(|(cost, wall)| cost * (1 - wall)).collect(), ..self.ground }
    }

    /// Plays one more tick.
    pub fn tick(&mut self) -> Tick {
        let Self { ground, walls, rooms, lanes, planned, rng, .. } = self;
        while planned.len() < BUILDERS {
            let room = rng.usize(..rooms.len());
            planned.extend(rooms[room].toggle());
        }
        let mut edits: Vec<_> = planned.drain(..BUILDERS).collect();
        // Only a second door is ever walled up, so that a finished room stays in reach.
        let doors: Vec<_> = rooms.iter().filter(|it| it.stands).map(|it| it.doors[1]).collect();
        edits.extend(
            rng.choice(doors).map(|door| Edit::blocking(door, (1, 1), walls.cost(door) == 0)),
        );
        let (corner, size) = lanes[rng.usize(..lanes.len())];
        edits.push(Edit::paving(
            corner,
            size,
            if ground.cost(corner) == ROAD { SOIL } else { ROAD },
        ));
        self.apply(&edits);

        let mut routes = generate::queries(&self.map(), ROUTES + ERRANDS, &mut self.rng, |_| true);
        let errands = routes.split_off(ROUTES);
        self.items[self.rng.usize(..ITEMS)] = errands[0].to;
        let errands = errands.iter().map(|errand| errand.from).collect();
        Tick { edits, routes, errands, items: self.items.clone() }
    }

    fn apply(&mut self, edits: &[Edit]) {
        for &Edit { corner, size, property, value } in edits {
            let layer =
                if property == GW_PROPERTY_COST { &mut self.ground } else { &mut self.walls };
            layer.paste(corner, &Map::filled(size.0, size.1, value));
        }
    }
}
