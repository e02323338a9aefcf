//! Where cells lie in the world.

use glam::{Vec2, Vec3};
use wide::f32x4;

use super::{check_cell_size, check_finite, project};
use crate::error::{Error, Result};
use crate::geometry::{Cell, Plane, Point, Rect};

/// Rectangular cells on a plane. A cell includes its least edges and not its greatest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellLayout {
    plane: Plane,
    origin: Vec3,
    size: Vec2,
}

impl CellLayout {
    /// `origin` is the least corner of cell 0. `size` is along x, then the plane's other axis.
    pub fn new(plane: Plane, origin: Vec3, size: Vec2) -> Result<Self> {
        check_finite(&[origin])?;
        size.to_array().into_iter().try_for_each(check_cell_size)?;
        Ok(Self { plane, origin, size })
    }

    /// Writes the cell that holds each position. Its coordinate off the plane is 0.
    pub fn world_to_cells(&self, positions: &[Vec3], cells: &mut [Cell]) -> Result<()> {
        const END: Vec2 = Vec2::splat(-(i32::MIN as f32));
        check_finite(positions)?;
        let in_cells = |position| self.in_cells(project(self.plane, position));
        let fits =
            |position| (in_cells(position).cmpge(-END) & in_cells(position).cmplt(END)).all();
        let refusal =
            "a position's cell does not fit in 32 bits; use larger cells or a nearer origin";
        convert(positions, cells, fits, refusal, |position| {
            let point = in_cells(position).floor().as_ivec2();
            self.plane.cell(Point::new(point.x, point.y), Cell::default())
        })
    }

    /// Writes the centre of each cell. Its coordinate off the plane is the origin's.
    pub fn cells_to_world(&self, cells: &[Cell], positions: &mut [Vec3]) -> Result<()> {
        let centre = |cell| {
            let Point { x, y } = self.plane.point(cell);
            let offset = (Vec2::new(x as f32, y as f32) + 0.5) * self.size;
            match self.plane {
                Plane::Xz => self.origin + Vec3::new(offset.x, 0.0, offset.y),
                Plane::Xy => self.origin + offset.extend(0.0),
            }
        };
        let refusal = "a cell's centre does not fit in a float; use smaller cells";
        convert(cells, positions, |cell| centre(cell).is_finite(), refusal, centre)
    }

    pub(crate) fn plane(&self) -> Plane {
        self.plane
    }

    pub(crate) fn size(&self) -> Vec2 {
        self.size
    }

    /// A position on the plane, measured in cells. Its floor is its cell.
    #[inline]
    pub(crate) fn in_cells(&self, position: Vec2) -> Vec2 {
        (position - project(self.plane, self.origin)) / self.size
    }

    /// As [`Self::in_cells`], for four coordinates along one axis.
    #[inline(always)]
    pub(crate) fn along(&self, axis: usize, coordinates: f32x4) -> f32x4 {
        (coordinates - project(self.plane, self.origin)[axis]) / self.size[axis]
    }

    /// How far, in cells, rounding may leave a unit from a corner in `cells` that it stepped onto.
    /// It allows for both ends of the step, and for a slanting approach.
    pub(crate) fn rounding(&self, cells: Rect) -> f32 {
        let [min, max] = [cells.min, cells.max].map(|at| Vec2::new(at.x as f32, at.y as f32).abs());
        let farthest = min.max(max) + (project(self.plane, self.origin) / self.size).abs();
        (16.0 * f32::EPSILON * (farthest.max_element() + 1.0)).min(0.25)
    }

    /// The reverse of [`Self::in_cells`].
    pub(crate) fn in_world(&self, position: Vec2) -> Vec2 {
        position * self.size + project(self.plane, self.origin)
    }
}

/// Writes nothing unless every input `fits`.
fn convert<Input: Copy, Output>(
    inputs: &[Input],
    outputs: &mut [Output],
    fits: impl Fn(Input) -> bool,
    refusal: &'static str,
    to_output: impl Fn(Input) -> Output,
) -> Result<()> {
    if inputs.len() != outputs.len() {
        return Err(Error::Invalid("pass exactly one cell for each position"));
    }
    if !inputs.iter().all(|&input| fits(input)) {
        return Err(Error::Invalid(refusal));
    }
    outputs.iter_mut().zip(inputs).for_each(|(output, &input)| *output = to_output(input));
    Ok(())
}
