//! What holds a save's sections: a mark, a version, their compression and a checksum.

use miniz_oxide::DataFormat;
use miniz_oxide::deflate::CompressionLevel;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, TDEFLStatus, compress_to_output};
use miniz_oxide::inflate::decompress_slice_iter_to_slice;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result, SaveFault};
use crate::memory::{TryGrow, zeroed};

const MARK: &[u8; 8] = b"GWRIGHT\x1A";
const VERSION: u32 = 1;
/// The most that deflate can shrink anything by.
const MOST_RATIO: u64 = 1032;

pub(super) type Tag = [u8; 4];

#[derive(Serialize, Deserialize)]
struct Heading {
    tag: Tag,
    length: u32,
    packed_length: u32,
}

pub(super) fn malformed(what: &'static str) -> Error {
    Error::BadSave(SaveFault::Malformed(what))
}

/// Appends a record of a fixed size, which is less than a kilobyte.
#[inline]
pub(super) fn put<T: Serialize>(bytes: &mut Vec<u8>, record: &T) -> Result<()> {
    bytes.try_reserve(1024)?;
    postcard::to_extend(record, Appender(bytes)).map(drop).map_err(|_| Error::OutOfMemory)
}

struct Appender<'a>(&'a mut Vec<u8>);

impl Extend<u8> for Appender<'_> {
    #[inline]
    fn extend<I: IntoIterator<Item = u8>>(&mut self, bytes: I) {
        self.0.extend(bytes);
    }
}

/// Takes a record off the front of `bytes`.
#[inline]
pub(super) fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T> {
    let (record, rest) =
        postcard::take_from_bytes(bytes).map_err(|_| malformed("a record cannot be read"))?;
    *bytes = rest;
    Ok(record)
}

pub(super) struct Writer {
    bytes: Vec<u8>,
    /// Deflate gives the same bytes on every platform, which LZ4's crate does not.
    compressor: CompressorOxide,
}

impl Writer {
    pub fn new() -> Result<Self> {
        let mut bytes = Vec::new();
        put(&mut bytes, &(MARK, VERSION.to_le_bytes()))?;
        Ok(Self {
            bytes,
            compressor: CompressorOxide::with_format_and_level(
                DataFormat::Raw,
                CompressionLevel::BestSpeed,
            ),
        })
    }

    /// Adds the section that `write` fills, unless that leaves it empty.
    pub fn section(
        &mut self,
        tag: Tag,
        write: impl FnOnce(&mut Vec<u8>) -> Result<()>,
    ) -> Result<()> {
        let (mut records, mut packed) = (Vec::new(), Vec::new());
        write(&mut records)?;
        if records.is_empty() {
            return Ok(());
        }
        let keep = |part: &[u8]| packed.try_extend(part).is_ok();
        let (status, _) =
            compress_to_output(&mut self.compressor, &records, TDEFLFlush::Finish, keep);
        self.compressor.reset();
        let (TDEFLStatus::Done, Ok(length), Ok(packed_length)) =
            (status, records.len().try_into(), packed.len().try_into())
        else {
            return Err(Error::OutOfMemory);
        };
        put(&mut self.bytes, &Heading { tag, length, packed_length })?;
        self.bytes.try_extend(&packed)
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        let checksum = crc32fast::hash(&self.bytes);
        self.bytes.try_extend(&checksum.to_le_bytes()).map(|()| self.bytes)
    }
}

/// The sections that are still to be read.
pub(super) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        let refusal = |fault| Err(Error::BadSave(fault));
        if bytes.is_empty() || !MARK.iter().zip(bytes).all(|(ours, theirs)| ours == theirs) {
            return refusal(SaveFault::Foreign);
        }
        let parts = bytes.split_last_chunk().and_then(|(body, checksum)| {
            Some((body, checksum, body.get(MARK.len()..)?.split_first_chunk()?))
        });
        match parts.map(|(body, &checksum, (&version, sections))| {
            (
                crc32fast::hash(body) == u32::from_le_bytes(checksum),
                u32::from_le_bytes(version),
                sections,
            )
        }) {
            None | Some((false, ..)) => refusal(SaveFault::Checksum),
            Some((_, VERSION, sections)) => Ok(Self(sections)),
            Some((_, 0, _)) => Err(malformed("there is no format 0")),
            Some((_, version, _)) => refusal(SaveFault::Newer(version)),
        }
    }

    /// If the next section has this tag, calls `read` until that has taken all its records. It may
    /// hold `most` bytes.
    pub fn section(
        &mut self,
        (tag, most): (Tag, usize),
        mut read: impl FnMut(&mut &[u8]) -> Result<()>,
    ) -> Result<()> {
        if !self.0.starts_with(&tag) {
            return Ok(());
        }
        let Heading { length, packed_length, .. } = take(&mut self.0)?;
        let packed = self
            .0
            .split_off(..packed_length as usize)
            .ok_or(malformed("a section runs past the end"))?;
        if length as usize > most || u64::from(length) > MOST_RATIO * u64::from(packed_length) {
            return Err(malformed("a section claims to be larger than it can be"));
        }
        let mut records = zeroed(length as usize)?;
        if decompress_slice_iter_to_slice(&mut records, [packed].into_iter(), false, true)
            != Ok(records.len())
        {
            return Err(malformed("a section does not unpack to its length"));
        }
        let mut rest = &records[..];
        while !rest.is_empty() {
            read(&mut rest)?;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        if self.0.is_empty() {
            Ok(())
        } else {
            Err(malformed("a section is unknown, repeated or out of order"))
        }
    }
}
