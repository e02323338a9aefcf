//! What a game can say about a cell.

use crate::error::{Result, check_range};

/// The greatest cost of a cell.
pub const MAX_COST: u16 = u16::MAX;
/// How many kinds of terrain there are.
pub const TERRAIN_KINDS: usize = 256;

/// Whether a cell exists, and whether it can be walked on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u8)]
pub enum CellState {
    /// Nothing is there.
    #[default]
    Unregistered = 0,
    /// It can be walked on.
    Open = 1,
    /// Something stands on it.
    Blocked = 2,
}

impl CellState {
    #[inline]
    pub(super) fn from_value(value: i32) -> Self {
        match value {
            1 => Self::Open,
            2 => Self::Blocked,
            _ => Self::Unregistered,
        }
    }
}

/// One integer for each cell, for editing and reading in bulk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    /// A [`CellState`] as its number. Writing it registers and unregisters cells as needed.
    State,
    /// 1 or 0. Registering a cell again changes nothing, and unregistering forgets all about it.
    Registered,
    /// 1 or 0: the cell's own flag. [`Self::State`] also reads as blocked under a blocking object.
    Blocked,
    /// What entering the cell multiplies a step's weight by: 1 (the default) to [`MAX_COST`].
    Cost,
    /// A step stays in one zone. The default is 1, and a zone of 0 or less cannot be entered.
    Zone,
    /// 1 or 0 (the default). A blocked cell bounds rooms and stops sight unless it is low.
    Low,
    /// 1 or 0 (the default). An opaque cell stops sight even if it is open or low, like smoke.
    Opaque,
    /// A kind of terrain, from 0 (the default) to 255, which each navigator prices for itself.
    Terrain,
}

impl Property {
    /// Whether writing it can make a cell exist. The others apply to registered cells only.
    pub(super) fn registers(self) -> bool {
        matches!(self, Self::State | Self::Registered)
    }

    pub(crate) fn check(self, values: &[i32]) -> Result<()> {
        let (name, least, most) = match self {
            Self::State => ("a cell's state", 0, 2),
            Self::Registered => ("a cell's registered flag", 0, 1),
            Self::Blocked => ("a cell's blocked flag", 0, 1),
            Self::Cost => ("a cell's cost", 1, MAX_COST.into()),
            Self::Low => ("a cell's low flag", 0, 1),
            Self::Opaque => ("a cell's opaque flag", 0, 1),
            Self::Terrain => ("a cell's terrain", 0, TERRAIN_KINDS as i32 - 1),
            Self::Zone => return Ok(()),
        };
        // A loop that may stop early is not vector code.
        if values.iter().fold(true, |all, value| all & (least..=most).contains(value)) {
            return Ok(());
        }
        values.iter().try_for_each(|&value| check_range(name, value, least, most))
    }
}
