//! Numbers the squares of a lattice that are in use, wherever they lie.

use std::hint::select_unpredictable;

use crate::error::Result;
use crate::geometry::Point;
use crate::memory::{TryClone, copied, filled};

/// A hash table with linear probing. The squares of a compact map hardly ever collide, so a look-up
/// is two multiplications and a load, whether or not it finds one. Searches make too many for a
/// general table.
#[derive(Debug, Default)]
pub(crate) struct Directory {
    /// A key and its number, or the number 0. No more than a quarter are in use.
    entries: Vec<(Point, u32)>,
    shift: u32,
    /// In the order of their numbers.
    keys: Vec<Point>,
}

impl Directory {
    /// The number of a key, counted from 1; 0 if it has none.
    #[inline(always)]
    pub fn find(&self, key: Point) -> usize {
        match self.entries.get(self.home(key)) {
            // One branch, which goes the same way whether the key is there or its place is free.
            Some(&(found, number)) if select_unpredictable(found == key, 0, number) == 0 => {
                number as usize
            }
            Some(_) => self.entries[self.probe(key)].1 as usize,
            None => 0,
        }
    }

    /// Makes room for `more` keys.
    #[inline]
    pub fn reserve(&mut self, more: usize) -> Result<()> {
        let needed = 4 * (self.keys.len() + more);
        if needed > self.entries.len() {
            self.rehash(needed.next_power_of_two().max(16))?;
        }
        Ok(self.keys.try_reserve(more)?)
    }

    /// Gives the next number to a key that has none.
    pub fn insert(&mut self, key: Point) -> Result<usize> {
        self.reserve(1)?;
        self.keys.push(key);
        self.enter(key, self.keys.len());
        Ok(self.keys.len())
    }

    /// Takes out the key with a number, which passes to the last key.
    pub fn swap_remove(&mut self, number: usize) {
        let key = self.keys.swap_remove(number - 1);
        let mut place = self.probe(key);
        self.entries[place].1 = 0;
        // Those that follow may have probed past it.
        loop {
            place = self.next(place);
            let (key, number @ 1..) = std::mem::take(&mut self.entries[place]) else { break };
            self.enter(key, number as usize);
        }
        if let Some(&moved) = self.keys.get(number - 1) {
            self.enter(moved, number);
        }
        if 32 * self.keys.len().max(2) < self.entries.len()
            && self.rehash(self.entries.len() / 4).is_ok()
        {
            self.keys.shrink_to(self.entries.len() / 4);
        }
    }

    /// Forgets every key, in a time that follows their number.
    #[inline]
    pub fn clear(&mut self) {
        while let Some(key) = self.keys.pop() {
            let mut place = self.home(key);
            while std::mem::take(&mut self.entries[place].1) != 0 {
                place = self.next(place);
            }
        }
    }

    /// In the order of their numbers.
    #[inline(always)]
    pub fn keys(&self) -> &[Point] {
        &self.keys
    }

    /// The two factors are the R2 sequence's, which spreads a lattice as evenly as any.
    #[inline(always)]
    fn home(&self, Point { x, y }: Point) -> usize {
        let hash =
            (x as u32).wrapping_mul(0xC13F_A9A9).wrapping_add((y as u32).wrapping_mul(0x91E1_0DA5));
        (hash >> self.shift) as usize
    }

    /// The place of a key, or the free one where it would go.
    fn probe(&self, key: Point) -> usize {
        let mut place = self.home(key);
        while self.entries[place].1 != 0 && self.entries[place].0 != key {
            place = self.next(place);
        }
        place
    }

    #[inline]
    fn next(&self, place: usize) -> usize {
        (place + 1) & (self.entries.len() - 1)
    }

    #[inline]
    fn enter(&mut self, key: Point, number: usize) {
        let place = self.probe(key);
        self.entries[place] = (key, number as u32);
    }

    #[cold]
    fn rehash(&mut self, length: usize) -> Result<()> {
        (self.entries, self.shift) =
            (filled(length, Default::default())?, u32::BITS - length.ilog2());
        (0..self.keys.len()).for_each(|place| self.enter(self.keys[place], place + 1));
        Ok(())
    }
}

impl TryClone for Directory {
    fn try_clone(&self) -> Result<Self> {
        Ok(Self { entries: copied(&self.entries)?, shift: self.shift, keys: copied(&self.keys)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_list_of_the_keys() -> Result<()> {
        let (mut rng, mut directory, mut list) =
            (fastrand::Rng::with_seed(1), Directory::default(), Vec::new());
        let keys: Vec<_> = (0..300)
            .map(|_| Point::new(rng.i32(..), rng.i32(-2..2)))
            .chain([Point::default()])
            .collect();
        for round in 0..6000 {
            let (key, is_growing) = (keys[rng.usize(..keys.len())], round % 2000 < 600);
            match directory.find(key) {
                _ if round == 4500 => (directory.clear(), list.clear()).0,
                0 if is_growing => (directory.insert(key)?, list.push(key)).1,
                0 => {}
                number => (directory.swap_remove(number), list.swap_remove(number - 1)).0,
            }
            for &key in keys.iter().skip(round % 7).step_by(7) {
                assert_eq!(
                    directory.find(key).checked_sub(1),
                    list.iter().position(|&it| it == key)
                );
            }
        }
        assert!(directory.entries.len() <= 32 * list.len().max(2));
        Ok(())
    }
}
