//! Public benchmark maps give their listed lengths. The maps are not part of the project.

use std::path::PathBuf;

use anyhow::{Context, Result};
use gridwright::ffi::*;
use support::client::{Grid, Walker, rules};
use support::dynamic::Scenario;
use support::map::{Map, files_in, read_queries};
use support::model::Model;

#[test]
#[ignore = "needs GRIDWRIGHT_MAPS, a folder with uniform/, weighted/ and dynamic/ folders"]
fn every_query_gives_its_listed_length() -> Result<()> {
    let maps = PathBuf::from(std::env::var_os("GRIDWRIGHT_MAPS").context("set GRIDWRIGHT_MAPS")?);
    let rules = rules(GW_DIAGONALS_NO_CORNER_CUTTING, (408, 577));
    for path in
        [files_in(&maps.join("uniform"), "map")?, files_in(&maps.join("weighted"), "map")?].concat()
    {
        let map = Map::read(&path)?;
        let (grid, model) = (Grid::from_map(&map)?, Model::from_map(&map));
        let mut walker = Walker::new(&grid, rules)?;
        let queries = read_queries(&path.with_extension("map.scen"), &map)?;
        assert!(!queries.is_empty(), "{path:?} has no queries");
        for (number, query) in queries.iter().chain(&queries).enumerate() {
            if number == queries.len() {
                walker.prepare(0)?;
            }
            let cost = walker.find(query.from, query.to)?.cost;
            assert!(query.is_met_by(cost), "{path:?}: {query:?} cost {cost}");
            assert_eq!(model.walk(&rules, &walker.cells()), Some(cost));
        }
    }
    for path in files_in(&maps.join("dynamic"), "scen")? {
        let scenario = Scenario::read(&path)?;
        let costs = scenario.play((408, 577))?;
        assert!(!costs.is_empty(), "{path:?} has no queries");
        for (query, cost) in scenario.queries().zip(costs) {
            assert!(query.is_met_by(cost), "{path:?}: {query:?} cost {cost}");
        }
    }
    Ok(())
}
