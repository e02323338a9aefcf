//! What the fuzz targets run. The tests here replay each on seeded bytes.

#![expect(unsafe_code, reason = "this calls the C ABI, and replaces the allocator")]

pub mod abi;
pub mod answers;
mod arguments;
mod damage;
pub mod saves;
mod scarcity;

#[cfg(test)]
mod replay;
