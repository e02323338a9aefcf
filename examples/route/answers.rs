//! Puts each kind of question to the library.

use anyhow::Result;
use gridwright::ffi::*;
use serde_json::{Value, json};
use support::Xy;
use support::client::{Grid, Walker};
use support::field::Field;
use support::map::Map;
use support::range::Range;
use support::sight::sorted;

/// The names of the `GW_OUTCOME_` values, in order.
const OUTCOMES: [&str; 6] =
    ["found", "partial", "unreachable", "start_not_open", "goal_not_open", "limit_reached"];

/// What is asked about each start and goal.
#[derive(Clone, Copy)]
pub enum Question {
    Route(gw_path_options),
    /// With a budget.
    Range(i64),
    /// With a greatest cost, or none.
    Field(Option<i64>),
    /// With a radius.
    View(i32),
}

/// All that can be drawn of one answer. What a question does not give is empty.
#[derive(Default)]
pub struct Answer {
    pub start: Option<Xy>,
    pub goal: Option<Xy>,
    pub route: Vec<Xy>,
    /// The cells of a range, a field or a view.
    pub area: Vec<Xy>,
    /// For each of those, its cost and its next cell.
    pub costs: Vec<i64>,
    pub next: Vec<Xy>,
    pub summary: String,
    pub json: Value,
}

/// The library's objects for one map, and the room that their results take.
pub struct Library {
    grid: Grid,
    walker: Walker,
    range: Range,
    field: Field,
    cells: Vec<Xy>,
    room: Vec<gw_cell>,
}

/// What a call gives at once. The rest of its answer stays in the `Library`.
pub enum Reply {
    Route(gw_path_result),
    Range(gw_outcome),
    Field(gw_outcome),
    View(usize),
}

impl Library {
    pub fn new(map: &Map, grid: Grid, walker: Walker) -> Result<Self> {
        let (cells, room) = (map.cells().collect(), vec![gw_cell::default(); map.costs.len()]);
        Ok(Self { grid, walker, range: Range::new()?, field: Field::new()?, cells, room })
    }

    /// The work that is timed.
    pub fn call(&mut self, question: Question, (from, to): (Xy, Xy)) -> Result<Reply> {
        Ok(match question {
            Question::Route(options) => Reply::Route(self.walker.find_with(from, to, &options)?),
            Question::Range(budget) => {
                Reply::Range(self.range.find(&self.walker, from, budget, 0, &[])?.outcome)
            }
            Question::Field(max_cost) => {
                Reply::Field(match self.field.build(&self.walker, &[to], max_cost)? {
                    0 => GW_OUTCOME_GOAL_NOT_OPEN,
                    _ => GW_OUTCOME_FOUND,
                })
            }
            Question::View(radius) => Reply::View(
                self.grid.view(from, (radius, GW_MEASURE_EUCLIDEAN), &mut self.room)?.len(),
            ),
        })
    }

    pub fn answer(&mut self, question: Question, (from, to): (Xy, Xy)) -> Result<Answer> {
        let (start, goal, none) = (Some(from), Some(to), Answer::default());
        Ok(match self.call(question, (from, to))? {
            Reply::Route(gw_path_result { outcome, cost, expanded, length }) => {
                let (outcome, route) = (OUTCOMES[outcome as usize], self.walker.cells());
                let summary = format!(
                    "{from:?} to {to:?}: {outcome}, cost {cost}, {length} cells, {expanded} expanded"
                );
                let json = json!({ "outcome": outcome, "cost": cost, "cells": route });
                Answer { start, goal, route, summary, json, ..none }
            }
            Reply::Range(outcome) => {
                let (outcome, area) = (OUTCOMES[outcome as usize], self.range.cells());
                let costs =
                    area.iter().map(|&at| self.range.cost(at)).collect::<Result<Vec<_>>>()?;
                let summary = format!("range from {from:?}: {outcome}, {} cells", area.len());
                let json = json!({ "outcome": outcome, "cells": area, "costs": costs });
                Answer { start, area, costs, summary, json, ..none }
            }
            Reply::Field(outcome) => {
                let all = self.cells.iter().copied().zip(self.field.costs(&self.cells)?);
                let (area, costs): (Vec<_>, Vec<_>) = all.filter(|&(_, cost)| cost >= 0).unzip();
                let (outcome, next) = (OUTCOMES[outcome as usize], self.field.next_cells(&area)?);
                let summary = format!("field to {to:?}: {outcome}, {} cells", area.len());
                let json =
                    json!({ "outcome": outcome, "cells": area, "costs": costs, "next": next });
                Answer { goal, area, costs, next, summary, json, ..none }
            }
            Reply::View(length) => {
                let area = sorted(&self.room[..length]);
                let (summary, json) =
                    (format!("view from {from:?}: {length} cells"), json!({ "cells": area }));
                Answer { start, area, summary, json, ..none }
            }
        })
    }
}
