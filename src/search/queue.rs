//! The open list: a ring of buckets, after Dial, "Shortest-Path Forest with Topological
//! Ordering" (CACM 1969), with a heap for keys too far ahead to fit.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::error::Result;
use crate::memory::{TryGrow, boxed};

const BUCKETS: usize = 4096;
const WORDS: usize = BUCKETS / 64;
const NO_ENTRY: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Entry<T> {
    node: T,
    /// The next entry of its bucket, or of the free list.
    next: u32,
}

/// Hands out nodes by rising key, and the latest first within a bucket, which runs a search
/// straight at its goal. A key below the bucket that is being emptied goes into that.
#[derive(Debug)]
pub(super) struct Queue<T> {
    heads: Box<[u32; BUCKETS]>,
    /// One bit for each bucket that may have entries.
    filled: Box<[u64; WORDS]>,
    /// One bit for each word of `filled` that is not zero.
    filled_words: u64,
    entries: Vec<Entry<T>>,
    free: u32,
    far: BinaryHeap<Reverse<(u64, u32)>>,
    /// The bucket being emptied, counted from key zero.
    current: u64,
    /// A bucket spans `1 << shift` keys.
    shift: u32,
}

impl<T: Copy> Queue<T> {
    pub fn new() -> Result<Self> {
        Ok(Self {
            heads: boxed(NO_ENTRY)?,
            filled: boxed(0)?,
            filled_words: 0,
            entries: Vec::new(),
            free: NO_ENTRY,
            far: BinaryHeap::new(),
            current: 0,
            shift: 0,
        })
    }

    /// Empties the queue, for keys from `least_key` up and steps that cost `least_step` or more.
    pub fn reset(&mut self, least_key: u64, least_step: u64) {
        while self.filled_words != 0 {
            let word = self.filled_words.trailing_zeros() as usize;
            let slot = word * 64 + self.filled[word].trailing_zeros() as usize;
            self.heads[slot] = NO_ENTRY;
            self.mark_empty(slot);
        }
        self.entries.clear();
        self.far.clear();
        self.free = NO_ENTRY;
        // Eight to sixteen buckets a step keep the ring useful whatever the weights are.
        self.shift = least_step.ilog2().saturating_sub(3);
        self.current = least_key >> self.shift;
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, node: T) -> Result<()> {
        let bucket = (key >> self.shift).max(self.current);
        let mut id = self.free;
        match self.entries.get_mut(id as usize) {
            Some(entry) => (entry.node, self.free) = (node, entry.next),
            None => {
                id = self.entries.len() as u32;
                self.entries.try_push(Entry { node, next: NO_ENTRY })?;
            }
        }
        if bucket - self.current < BUCKETS as u64 {
            self.link(bucket, id);
            Ok(())
        } else {
            self.push_far(bucket, id)
        }
    }

    #[inline(always)]
    pub fn is_bucket_empty(&self) -> bool {
        self.heads[slot_of(self.current)] == NO_ENTRY
    }

    /// The next node, unless every key left is `bound` or more.
    #[inline(always)]
    pub fn pop_below(&mut self, bound: u64) -> Option<T> {
        if self.is_bucket_empty() {
            self.advance()?;
        }
        if self.current << self.shift >= bound {
            return None;
        }
        let head = &mut self.heads[slot_of(self.current)];
        let entry = &mut self.entries[*head as usize];
        (*head, entry.next, self.free) = (entry.next, self.free, *head);
        Some(entry.node)
    }

    #[inline(always)]
    fn link(&mut self, bucket: u64, id: u32) {
        let slot = slot_of(bucket);
        self.entries[id as usize].next = std::mem::replace(&mut self.heads[slot], id);
        self.filled[slot / 64] |= 1 << (slot % 64);
        self.filled_words |= 1 << (slot / 64);
    }

    #[inline(always)]
    fn mark_empty(&mut self, slot: usize) {
        self.filled[slot / 64] &= !(1 << (slot % 64));
        self.filled_words &= !(u64::from(self.filled[slot / 64] == 0) << (slot / 64));
    }

    #[cold]
    fn push_far(&mut self, bucket: u64, id: u32) -> Result<()> {
        self.far.try_reserve(1)?;
        self.far.push(Reverse((bucket, id)));
        Ok(())
    }

    /// Moves on from the emptied bucket to the next with entries.
    #[inline(always)]
    fn advance(&mut self) -> Option<()> {
        let slot = slot_of(self.current);
        self.mark_empty(slot);
        let later_in_word = self.filled[slot / 64] >> (slot % 64);
        if later_in_word != 0 {
            self.current += u64::from(later_in_word.trailing_zeros());
        } else if self.filled_words != 0 {
            let first = slot / 64 + 1;
            let skipped = self.filled_words.rotate_right(first as u32).trailing_zeros() as usize;
            let word = (first + skipped) % WORDS;
            let next = word * 64 + self.filled[word].trailing_zeros() as usize;
            self.current += (next.wrapping_sub(slot) % BUCKETS) as u64;
        } else {
            self.current = self.far.peek()?.0.0;
        }
        while let Some(&Reverse((bucket, id))) = self.far.peek()
            && bucket - self.current < BUCKETS as u64
        {
            self.far.pop();
            self.link(bucket, id);
        }
        Some(())
    }
}

#[inline(always)]
fn slot_of(bucket: u64) -> usize {
    bucket as usize % BUCKETS
}
