//! Where the data of cells is kept: in chunks that are shared until written, and in pages that a
//! search numbers as it comes to them.

mod bitmap;
mod chunks;
mod cursor;
mod directory;
mod layer;
mod paging;
mod position;

pub(crate) use bitmap::{Bitmap, bits_of, bytes_of, low_bits, set_bits};
pub(crate) use chunks::{Chunks, Mirror, RegionPages};
pub(crate) use cursor::Cursor;
pub(crate) use directory::Directory;
pub(crate) use layer::{Layer, Optional, Row};
pub(crate) use paging::{NodeId, PAGE, PAGE_NODES, Paging};
pub(crate) use position::{CHUNK, CHUNK_CELLS, ChunkId, Offset, RegionId};
