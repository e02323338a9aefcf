//! Objects on a grid: checking, placing, removing and listing them.

mod brute_force;
mod cases;
