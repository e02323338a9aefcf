//! The files that the route example reads give the right values, or are refused with the cause.

use std::path::{Path, PathBuf};

use anyhow::Result;
use support::Xy;
use support::dynamic::Scenario;
use support::map::{Map, read_queries};

fn file(name: &str, text: &str) -> Result<PathBuf> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, text)?;
    Ok(path)
}

fn queries(name: &str, text: &str) -> Result<Vec<(Xy, Xy, f64)>> {
    let queries = read_queries(&file(name, text)?, &Map::filled(8, 6, 1))?;
    Ok(queries.iter().map(|query| (query.from, query.to, query.length)).collect())
}

#[test]
fn a_scenario_reads_alike_however_it_is_laid_out() -> Result<()> {
    for text in [
        "version 1\n0\ta.map\t8\t6\t1\t2\t3\t4\t5\n",
        "VERSION 1\r0 a 8 6 1 2 3 4 5\r",
        "0\ta.map\t8\t6\t1\t2\t3\t4\t5\t7\r\n",
        "0\tlevel 8\t8\t6\t1\t2\t3\t4\t5\ta note\n",
        "0 level 8 b.MAP 8 6 1 2 3 4 5 7\n",
    ] {
        assert_eq!(queries("good.scen", &text.repeat(2))?, [((1, 2), (3, 4), 5.0); 2], "{text:?}");
    }
    Ok(())
}

#[test]
fn a_scenario_for_another_map_or_with_unclear_fields_is_refused() {
    for (text, cause) in [
        ("0 a.map 8 6 1 2 3 4 5\n0 b.map 6 8 1 2 3 4 5", "a map of width 6 and height 8"),
        ("0 a.map 8 7 1 2 3 4 5 7", "the map has width 8 and height 6"),
        ("0 level 8 8 6 1 2 3 4 5", "put tabs"),
        ("0 a.map 8 6 1 2 3 4", "not 8"),
    ] {
        let error = format!("{:#}", queries("bad.scen", text).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn header_words_and_tiles_may_be_in_either_case() -> Result<()> {
    let map = file("case.map", "Type Octile\rHEIGHT 2\rWidth 4\rMAP\rgs.3\rotwT\r")?;
    assert_eq!(Map::read(&map)?, Map::from_picture("...3/####")?);
    Ok(())
}

#[test]
fn a_dynamic_scenario_is_read_by_the_same_rules() -> Result<()> {
    let text = "Version 2\rHeight 6\rWIDTH 8\rCommands\rq 0 1 2 3 4 5 7\r";
    let scenario = Scenario::read(&file("dynamic.scen", text)?)?;
    let ends: Vec<_> = scenario.queries().map(|query| (query.from, query.to)).collect();
    assert_eq!((scenario.size, ends), ((8, 6), vec![((1, 2), (3, 4))]));
    Ok(())
}
