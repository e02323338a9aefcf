//! Turns bytes into the arguments of a call: mostly sensible ones, so that calls get far.

use std::any::Any;

use arbitrary::Unstructured;
use fastrand::Rng;
use gridwright::Plane;
use gridwright::ffi::*;

use crate::abi::Scale;
use crate::{damage, saves, scarcity};

const EXTREMES: [i64; 16] = [
    -1,
    90,
    255,
    256,
    1000,
    30_000,
    32_767,
    32_768,
    65_535,
    65_536,
    i32::MAX as i64 - 1,
    i32::MAX as i64,
    i32::MIN as i64,
    i32::MIN as i64 + 1,
    i64::MAX,
    i64::MIN,
];
const EXTREME_FLOATS: [f32; 12] = [
    f32::NAN,
    f32::INFINITY,
    f32::NEG_INFINITY,
    f32::MAX,
    f32::MIN,
    f32::MIN_POSITIVE,
    1e-45,
    -0.0,
    -1.0,
    1e30,
    2_147_483_648.0,
    1e-6,
];

pub struct Arguments<'a> {
    bytes: Unstructured<'a>,
    scale: Scale,
    /// Every handle that was made, live or not, with its kind.
    pub handles: Vec<(&'static str, u64)>,
    /// The least corner of the cells that count as sensible.
    pub corner: i32,
    buffers: Vec<Box<dyn Any>>,
    manner: Manner,
    last_cell: gw_cell,
    last_length: usize,
    next_id: i64,
}

/// What the arguments of one call have in common.
#[derive(Default)]
struct Manner {
    is_wild: bool,
    /// Each cell is beside the one before, as in routes and edges.
    walks: bool,
    least: i64,
    /// With none, no request is refused.
    grants: Option<u32>,
}

impl<'a> Arguments<'a> {
    pub fn new(bytes: &'a [u8], scale: Scale) -> Self {
        let mut bytes = Unstructured::new(bytes);
        let corners = [0, 0, -5, i32::MAX - scale.side + 1, i32::MIN];
        let corner = bytes.choose(&corners).copied().unwrap_or(0);
        Self {
            bytes,
            scale,
            handles: Vec::new(),
            corner,
            buffers: Vec::new(),
            manner: Manner::default(),
            last_cell: gw_cell { x: corner, y: corner, z: corner },
            last_length: 0,
            next_id: 0,
        }
    }

    /// Begins the next call, unless the bytes have run out, and picks one of `exports`.
    pub fn begin(&mut self, exports: usize) -> Option<usize> {
        self.buffers.clear();
        let bits = self.below(256);
        let grants = if bits >> 6 < self.scale.scarcity { self.below(6) as u32 } else { u32::MAX };
        self.manner = Manner {
            is_wild: bits & 3 == 3,
            walks: bits & 4 != 0,
            least: bits >> 3 & 1,
            grants: Some(grants),
        };
        (!self.bytes.is_empty()).then(|| self.below(exports as i64) as usize)
    }

    pub fn call(&self, call: impl FnOnce() -> gw_status) -> gw_status {
        match self.manner.grants {
            Some(grants) => scarcity::limited(grants, call),
            None => call(),
        }
    }

    /// Lets this call have all the memory that it asks for.
    pub fn grant_all(&mut self) {
        self.manner.grants = None;
    }

    pub fn keep(&mut self, kind: &'static str, id: u64) {
        self.handles.push((kind, id));
    }

    /// Mostly the latest of its kind; or any other, null or forged.
    pub fn handle(&mut self, kind: &str) -> u64 {
        let skipped = if self.below(8) == 7 { self.below(4) as usize } else { 0 };
        let is_any = self.is_spoilt();
        let mut handles = self.handles.iter().rev().filter(|handle| is_any || handle.0 == kind);
        let id = handles.nth(skipped).map_or(0, |handle| handle.1);
        if self.is_spoilt() { id ^ 1 << self.below(64) } else { id }
    }

    pub fn length(&mut self, name: &str) -> usize {
        let is_long = self.below(4) == 3 || !name.ends_with("count") && self.below(2) == 0;
        let most = if name == "size" { 12 } else { 1 } * self.scale.length;
        self.last_length = self.below(if is_long { most } else { 4 }) as usize;
        self.last_length
    }

    /// Exactly `length` items, or now and then a null or misaligned pointer.
    pub fn buffer<T: 'static>(&mut self, length: usize, item: fn(&mut Self) -> T) -> *mut T {
        let items = (0..length).map(|_| item(self)).collect();
        self.lend(items)
    }

    /// A save of the sensible cells and its length. Now and then it is damaged.
    pub fn save(&mut self) -> (*mut u8, usize) {
        let rng = &mut Rng::with_seed(self.below(1 << 16) as u64);
        let plane = if self.below(4) == 3 { Plane::Xy } else { Plane::Xz };
        let town = saves::town(plane, self.corner, self.scale.side, rng);
        let mut bytes = town.and_then(|town| town.save()).unwrap();
        if self.manner.is_wild {
            bytes = damage::damaged(&bytes, &mut self.bytes);
        }
        let length = bytes.len();
        (self.lend(bytes.into()), length)
    }

    fn lend<T: 'static>(&mut self, mut items: Box<[T]>) -> *mut T {
        let pointer = items.as_mut_ptr();
        self.buffers.push(Box::new(items));
        match self.is_spoilt().then(|| self.below(4)) {
            Some(0) => std::ptr::null_mut(),
            Some(1) if align_of::<T>() > 1 => pointer.wrapping_byte_add(1),
            _ => pointer,
        }
    }

    /// A struct's size, or less, as from a program that was built against an older header.
    pub fn size_of<T>(&mut self) -> u32 {
        let size = size_of::<T>() as i64;
        (if self.is_spoilt() { self.below(size + 9) } else { size }) as u32
    }

    pub fn choice(&mut self, count: i64) -> i64 {
        if self.is_spoilt() { self.extreme() } else { self.below(count) }
    }

    pub fn integer(&mut self, name: &str) -> i64 {
        match name {
            _ if self.is_spoilt() => self.extreme(),
            "yaw" => 90 * self.below(4),
            "id" | "ids" if self.manner.walks => {
                self.next_id += 1;
                self.next_id
            }
            "id" | "ids" => self.below(self.next_id + 4),
            "budget" | "radius" => self.below((self.scale.side * 20).into()) >> self.below(6),
            _ if name.ends_with("flags") => (0..self.below(4)).fold(0, |flags, _| {
                let bits = self.below(10) + 1;
                flags | 1 << self.below(bits)
            }),
            "value" | "values" => self.manner.least + self.below(2),
            _ if self.below(4) < 3 => self.manner.least * i64::from(name != "max_cost"),
            _ => self.below(self.scale.side.into()),
        }
    }

    pub fn float(&mut self) -> f32 {
        match self.is_spoilt() {
            true => EXTREME_FLOATS[self.below(EXTREME_FLOATS.len() as i64) as usize],
            false => self.below((self.scale.side * 4).into()) as f32 / 4.0,
        }
    }

    fn coordinate(&mut self) -> i32 {
        match self.is_spoilt().then(|| self.below(2)) {
            Some(0) => self.extreme() as i32,
            Some(_) => self
                .corner
                .wrapping_add(self.below((self.scale.side * 3).into()) as i32 - self.scale.side),
            None => self.corner + self.below(self.scale.side.into()) as i32,
        }
    }

    fn is_spoilt(&mut self) -> bool {
        self.manner.is_wild && self.below(8) == 7
    }

    fn extreme(&mut self) -> i64 {
        EXTREMES[self.below(EXTREMES.len() as i64) as usize]
    }

    fn below(&mut self, count: i64) -> i64 {
        self.bytes.int_in_range(0..=count - 1).unwrap_or(0)
    }
}

/// Its y and z are alike, so that it means the same on either plane.
pub fn gw_cell(arguments: &mut Arguments) -> gw_cell {
    let gw_cell { mut x, mut z, .. } = arguments.last_cell;
    if arguments.manner.walks {
        let (way, corner, side) = (arguments.below(4), arguments.corner, arguments.scale.side);
        let (axis, step) =
            (if way & 1 == 0 { &mut x } else { &mut z }, if way < 2 { 1 } else { -1 });
        let is_inside = (0..side).contains(&axis.wrapping_add(step).wrapping_sub(corner));
        *axis = axis.wrapping_add(if is_inside { step } else { -step });
    } else {
        (x, z) = (arguments.coordinate(), arguments.coordinate());
    }
    arguments.last_cell = gw_cell { x, y: z, z };
    arguments.last_cell
}

/// Now and then it has as many cells as the call's buffer.
pub fn gw_box(arguments: &mut Arguments) -> gw_box {
    let mut side = || match arguments.is_spoilt() {
        true => arguments.extreme() as i32,
        false => (arguments.below(arguments.scale.side.into()) >> arguments.below(4)) as i32,
    };
    let (x, z) = (side(), side());
    let (x, z) = if arguments.below(2) == 0 { (x, z) } else { (arguments.last_length as i32, 1) };
    // Mostly for XZ, the plane of the first grid. Each plane refuses the other's as too thick.
    let size = match arguments.below(4) {
        3 => gw_cell { x, y: z, z: 1 },
        _ => gw_cell { x, y: 1, z },
    };
    gw_box { position: gw_cell(arguments), size }
}
