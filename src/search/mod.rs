//! One best-first loop, and the ways of expanding a node that it runs over.

mod best_first;
mod flood;
mod greedy;
mod jump;
mod labels;
mod level;
mod marks;
mod nearest;
mod node;
mod probe;
mod queue;
mod round;
mod scratch;
mod spread;
mod step;
mod target;
mod terrain;
mod trace;
mod turn;

pub(crate) use best_first::{Halt, Offers, Problem, Search, Space, Visit};
pub(crate) use flood::Flood;
pub(crate) use greedy::greedy_route;
pub(crate) use jump::JumpSearch;
use labels::Labels;
pub(crate) use level::{EvenSpans, Level, Spans};
pub(crate) use marks::{GOAL, Marks, NO_PASSING, NO_STOPPING, OCCUPIED, Units};
pub(crate) use nearest::Nearest;
pub(crate) use node::{Arrival, Node, Place};
pub(crate) use probe::{Progress, Race};
pub(crate) use scratch::{Scratch, ScratchPool};
pub(crate) use spread::{Reached, Spread};
pub(crate) use step::StepSearch;
pub(crate) use target::{Beacons, Guided, MarkedGoals, OneGoal, Target, Watched};
pub(crate) use terrain::Terrain;
pub(crate) use trace::Ground;
pub(crate) use turn::{TurnPrice, TurnSearch};
