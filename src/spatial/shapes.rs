//! The regions that queries test objects against, four objects at a time.

use glam::{BVec4A, Vec2, Vec4};

/// More than the relative error that rounding can bring into a test.
const SLACK: f32 = 1e-6;

pub(super) trait Shape: Copy {
    /// A box that holds every position that passes the test.
    fn window(self) -> Window;
    fn contains(self, x: Vec4, y: Vec4) -> BVec4A;
}

/// A box that includes its edges.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub least: Vec2,
    pub most: Vec2,
}

impl Window {
    #[inline]
    fn around(centre: Vec2, reach: f32) -> Self {
        Self { least: centre - reach, most: centre + reach }
    }
}

impl Shape for Window {
    fn window(self) -> Window {
        self
    }

    #[inline]
    fn contains(self, x: Vec4, y: Vec4) -> BVec4A {
        let between = |lanes: Vec4, least, most| {
            lanes.cmpge(Vec4::splat(least)) & lanes.cmple(Vec4::splat(most))
        };
        between(x, self.least.x, self.most.x) & between(y, self.least.y, self.most.y)
    }
}

/// A circle that is measured in single precision.
#[derive(Clone, Copy)]
pub(super) struct Circle {
    pub centre: Vec2,
    pub radius: f32,
}

impl Circle {
    /// Whether the radius can be squared with neither overflow nor underflow.
    pub fn fits_single_precision(self) -> bool {
        (1e-15..1e15).contains(&self.radius)
    }
}

impl Shape for Circle {
    #[inline]
    fn window(self) -> Window {
        Window::around(self.centre, self.radius * (1.0 + SLACK))
    }

    #[inline]
    fn contains(self, x: Vec4, y: Vec4) -> BVec4A {
        let (x, y) = (x - self.centre.x, y - self.centre.y);
        (x * x + y * y).cmple(Vec4::splat(self.radius * self.radius))
    }
}

/// A circle that is measured in double precision, where no square overflows.
#[derive(Clone, Copy)]
pub(super) struct PreciseCircle(pub Circle);

impl PreciseCircle {
    #[inline]
    pub fn distance_squared(self, position: Vec2) -> f64 {
        position.as_dvec2().distance_squared(self.0.centre.as_dvec2())
    }
}

impl Shape for PreciseCircle {
    fn window(self) -> Window {
        self.0.window()
    }

    #[inline]
    fn contains(self, x: Vec4, y: Vec4) -> BVec4A {
        let radius = f64::from(self.0.radius);
        BVec4A::from_array(std::array::from_fn(|lane| {
            self.distance_squared(Vec2::new(x[lane], y[lane])) <= radius * radius
        }))
    }
}

/// The whole of every cell that a square touches.
#[derive(Clone, Copy)]
pub(super) struct TouchedCells {
    cells: Window,
    cell_size: f32,
    window: Window,
}

impl TouchedCells {
    pub fn new(centre: Vec2, range: f32, cell_size: f32) -> Self {
        let Window { least, most } = Window::around(centre, range);
        let cells = Window { least: (least / cell_size).floor(), most: (most / cell_size).floor() };
        let reach = (range + cell_size) * (1.0 + SLACK) + centre.abs().max_element() * SLACK;
        Self { cells, cell_size, window: Window::around(centre, reach) }
    }
}

impl Shape for TouchedCells {
    fn window(self) -> Window {
        self.window
    }

    #[inline]
    fn contains(self, x: Vec4, y: Vec4) -> BVec4A {
        // The window matters only where a quotient overflows, and far cells all read as infinity.
        self.cells.contains((x / self.cell_size).floor(), (y / self.cell_size).floor())
            & self.window.contains(x, y)
    }
}
