//! One best-first loop, and the ways of expanding a node that it runs over.

mod best_first;
mod greedy;
mod jump;
mod labels;
mod marks;
mod nearest;
mod probe;
mod queue;
mod scratch;
mod step;
mod target;
mod terrain;
mod trace;

pub(crate) use best_first::{Halt, Node, Problem, Search, Visit};
pub(crate) use greedy::greedy_route;
pub(crate) use jump::JumpSearch;
pub(crate) use marks::{GOAL, Marks, OCCUPIED};
pub(crate) use nearest::Nearest;
pub(crate) use probe::{Progress, Race};
pub(crate) use scratch::{Scratch, ScratchPool};
pub(crate) use step::StepSearch;
pub(crate) use target::{Beacons, Everywhere, Guided, MarkedGoals, OneGoal, Target, Watched};
pub(crate) use terrain::Terrain;
pub(crate) use trace::Ground;
