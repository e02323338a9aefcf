//! What the tests, the benchmarks and the example share: maps, a client of the C ABI, and a model
//! of the rules that is written apart from the library's.

#[expect(unsafe_code, reason = "it calls the C ABI")]
pub mod attacks;
#[expect(unsafe_code, reason = "it calls the C ABI")]
pub mod client;
pub mod colony;
#[expect(unsafe_code, reason = "it calls the C ABI")]
pub mod concurrent;
#[expect(unsafe_code, reason = "it calls the C ABI")]
pub mod crowd;
#[expect(unsafe_code, reason = "it calls the C ABI")]
pub mod drags;
pub mod dynamic;
#[expect(unsafe_code, reason = "it calls the C ABI")]
pub mod field;
#[expect(unsafe_code, reason = "it calls the C ABI")]
pub mod footprints;
pub mod generate;
pub mod map;
pub mod model;
pub mod oracle;
#[expect(unsafe_code, reason = "it calls the C ABI")]
pub mod range;
#[expect(unsafe_code, reason = "it calls the C ABI")]
pub mod rooms_and_cuts;
#[expect(unsafe_code, reason = "it calls the C ABI")]
pub mod saving;
pub mod scene;
#[expect(unsafe_code, reason = "it calls the C ABI")]
pub mod sight;
#[expect(unsafe_code, reason = "it calls the C ABI")]
pub mod spatial;
#[expect(unsafe_code, reason = "it calls the C ABI")]
pub mod stored;
pub mod units;

/// A cell's x and z.
pub type Xy = (i32, i32);

/// The cell at `(x, 0, z)`.
pub fn cell((x, z): Xy) -> gridwright::Cell {
    gridwright::Cell::new(x, 0, z)
}

/// The box of `size` cells whose least corner is `corner`.
pub fn bounds(corner: Xy, size: Xy) -> gridwright::Bounds {
    gridwright::Bounds::new(cell(corner), cell(size))
}
