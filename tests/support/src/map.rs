//! Maps and scenarios in the Moving AI formats, where a digit is an open cell with that cost.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};

use crate::Xy;

/// A rectangle of cells whose least corner is (0, 0).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
    /// Each cell's cost, row by row; 0 is blocked.
    pub costs: Vec<u8>,
}

/// A request for a route.
#[derive(Clone, Copy, Debug)]
pub struct Query {
    /// Where it starts.
    pub from: Xy,
    /// Where it ends.
    pub to: Xy,
    /// The listed length, with diagonals of √2 that cut no corner; negative if there is no route.
    pub length: f64,
}

impl Query {
    /// Whether a cost under the weights 408 and 577 is the listed length; 0 stands for no route.
    pub fn is_met_by(&self, cost: i64) -> bool {
        (cost as f64 / 408.0 - self.length.max(0.0)).abs() <= 0.006 + self.length * 1e-5
    }

    /// Reads the first five fields. Some collections add columns of their own after them.
    pub(crate) fn from_fields(fields: &[&str]) -> Result<Self> {
        let [from_x, from_y, to_x, to_y, length, ..] = fields else {
            bail!("a query needs start x, start y, goal x, goal y and length");
        };
        let (from, to) = ((number(from_x)?, number(from_y)?), (number(to_x)?, number(to_y)?));
        Ok(Self { from, to, length: number(length)? })
    }

    fn from_line(line: &str, map: &Map) -> Result<Self> {
        let fields = fields_after_name(line)?;
        let size: Xy = (number(fields[0])?, number(fields[1])?);
        ensure!(
            size == (map.width, map.height),
            "the query is for a map of width {} and height {}, but the map has width {} and height {}",
            size.0,
            size.1,
            map.width,
            map.height
        );
        Self::from_fields(&fields[2..])
    }
}

/// The seven or more fields of a query after its bucket and its map's name, which may hold spaces.
fn fields_after_name(line: &str) -> Result<Vec<&str>> {
    let mut columns: Vec<_> = line.split('\t').map(str::trim).filter(|it| !it.is_empty()).collect();
    if columns.len() >= 9 {
        return Ok(columns.split_off(2));
    }
    let mut words: Vec<_> = line.split_whitespace().collect();
    ensure!(words.len() >= 9, "a query has 9 fields between tabs or spaces, not {}", words.len());
    let ends_name = |word: &&str| word.to_ascii_lowercase().ends_with(".map");
    let first = match words[..words.len() - 7].iter().position(ends_name) {
        Some(name) => name + 1,
        None if words.len() == 9 => 2,
        None => bail!("it is unclear where the map's name ends; put tabs between the fields"),
    };
    Ok(words.split_off(first))
}

impl Map {
    /// A map whose cells all have one cost.
    pub fn filled(width: i32, height: i32, cost: u8) -> Self {
        Self { width, height, costs: vec![cost; (width * height) as usize] }
    }

    /// Reads a `.map` file.
    pub fn read(path: &Path) -> Result<Self> {
        read_lines(path, |lines| {
            let map = Self::from_lines(lines)?;
            ensure!(lines.next().is_none(), "there are more rows than the height, {}", map.height);
            Ok(map)
        })
    }

    /// A map from its rows, split by `/`.
    pub fn from_picture(picture: &str) -> Result<Self> {
        let rows: Vec<_> = picture.split('/').collect();
        Self::from_rows(rows[0].len() as i32, rows.len() as i32, &mut rows.into_iter())
    }

    pub(crate) fn from_lines(lines: &mut dyn Iterator<Item = &str>) -> Result<Self> {
        let (mut width, mut height) = (None, None);
        for line in lines.take_while(|line| !line.eq_ignore_ascii_case("map")) {
            match line.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
                ["width", value] => width = Some(number(value)?),
                ["height", value] => height = Some(number(value)?),
                ["type" | "patch" | "patches", _] => {}
                _ => bail!("`{line}` is not a `type`, `height`, `width` or `map` line"),
            }
        }
        Self::from_rows(
            width.context("no `width` line")?,
            height.context("no `height` line")?,
            lines,
        )
    }

    fn from_rows(width: i32, height: i32, rows: &mut dyn Iterator<Item = &str>) -> Result<Self> {
        ensure!(width > 0 && height > 0, "the width and the height must be at least 1");
        let mut costs = Vec::new();
        for y in 0..height {
            let row = rows.next().with_context(|| format!("there are {y} rows, not {height}"))?;
            for tile in row.chars() {
                costs.push(match tile.to_ascii_uppercase() {
                    '.' | 'G' | 'S' => 1,
                    '@' | 'O' | 'T' | 'W' | '#' => 0,
                    '1'..='9' => tile as u8 - b'0',
                    _ => bail!("row {y} has the unknown tile {tile:?}"),
                });
            }
            ensure!(row.len() == width as usize, "row {y} has {} cells, not {width}", row.len());
        }
        Ok(Self { width, height, costs })
    }

    /// The cost of a cell; 0 if it is blocked or outside.
    pub fn cost(&self, at: Xy) -> u8 {
        self.index(at).map_or(0, |index| self.costs[index])
    }

    /// Sets the cost of a cell, unless it is outside.
    pub fn set(&mut self, at: Xy, cost: u8) {
        if let Some(index) = self.index(at) {
            self.costs[index] = cost;
        }
    }

    /// Writes `patch` over this map, with its least corner at `corner`.
    pub fn paste(&mut self, corner: Xy, patch: &Self) {
        patch.cells().for_each(|(x, y)| self.set((corner.0 + x, corner.1 + y), patch.cost((x, y))));
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Xy> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    /// The text of a `.map` file.
    pub fn to_text(&self) -> String {
        let mut text = format!("type octile\nheight {}\nwidth {}\nmap\n", self.height, self.width);
        for row in self.costs.chunks(self.width as usize) {
            text.extend(row.iter().map(|&cost| b"@.23456789"[cost as usize] as char));
            text.push('\n');
        }
        text
    }

    fn index(&self, (x, y): Xy) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y))
            .then(|| (y * self.width + x) as usize)
    }
}

/// Reads a `.scen` file, whose queries must state the size of `map`.
pub fn read_queries(path: &Path, map: &Map) -> Result<Vec<Query>> {
    read_lines(path, |lines| {
        let query = |line| Query::from_line(line, map).with_context(|| format!("in `{line}`"));
        lines.filter(|line| !line.to_ascii_lowercase().starts_with("version")).map(query).collect()
    })
}

/// The files in `folder` whose names end in `.extension`, in order. Finding none is an error.
pub fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().with_context(|| format!("reading {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    ensure!(!paths.is_empty(), "{} has no .{extension} file", folder.display());
    paths.sort();
    Ok(paths)
}

/// Hands `parse` the lines that are not blank, trimmed.
pub(crate) fn read_lines<T>(
    path: &Path,
    parse: impl FnOnce(&mut dyn Iterator<Item = &str>) -> Result<T>,
) -> Result<T> {
    let read = || {
        let bytes = std::fs::read(path)?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        parse(&mut text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty()))
    };
    read().with_context(|| format!("reading {}", path.display()))
}

pub(crate) fn number<T: FromStr>(text: &str) -> Result<T> {
    text.parse().ok().with_context(|| format!("`{text}` is not a number of the right kind"))
}
