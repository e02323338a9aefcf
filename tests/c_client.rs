//! Compiles the C client and the C examples in the docs against the shared library, and runs them.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Changes only when a route or a save does, which breaks the replays of games that update.
const RESULTS_HASH: &str = "fee2eb8dd49b05a4";

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn work_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [out, errors] = [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(output.status.success(), "{command:?}: {}\n{out}{errors}", output.status);
    out.into_owned()
}

/// Cargo names the target only to build scripts, so `cc` must be told.
fn compiler() -> cc::Tool {
    let host = output_of(Command::new("rustc").args(["--print", "host-tuple"]));
    let mut build = cc::Build::new();
    build.host(host.trim()).target(host.trim()).opt_level(0).debug(false).cargo_metadata(false);
    build.include(in_repository("include")).warnings_into_errors(true).get_compiler()
}

fn compile_and_run(folder: &Path, sources: &[PathBuf]) -> String {
    // Cargo builds the library beside the tests, and puts that folder on their loader's path.
    let libraries = env::current_exe().unwrap().parent().unwrap().to_owned();
    let program = folder.join(format!("program{EXE_SUFFIX}"));
    let compiler = compiler();
    let mut command = compiler.to_command();
    command.current_dir(folder).args(sources);
    if compiler.is_like_msvc() {
        command.args(["/std:c11", "/W4", "/Fe:program"]).arg(libraries.join("gridwright.dll.lib"));
    } else {
        command.args(["-std=c99", "-pedantic", "-Wall", "-Wextra", "-o"]).arg(&program);
        command.arg(libraries.join(format!("{DLL_PREFIX}gridwright{DLL_SUFFIX}")));
    }
    output_of(&mut command);
    output_of(&mut Command::new(program))
}

#[test]
fn the_client_gets_the_same_answers_on_every_platform() {
    let sources = ["tests/c/client.c", "tests/c/layouts.c"].map(in_repository);
    assert_eq!(compile_and_run(&work_folder("c_client"), &sources).trim(), RESULTS_HASH);
}

#[test]
fn the_examples_in_the_manual_print_what_they_promise() {
    let page = fs::read_to_string(in_repository("docs/c-api.md")).unwrap().replace("\r\n", "\n");
    let examples: Vec<&str> =
        page.split("```").filter_map(|part| part.strip_prefix("c\n")).collect();
    assert!(!examples.is_empty(), "docs/c-api.md has no C example");
    let folder = work_folder("c_manual");
    for example in examples {
        let source = folder.join("example.c");
        fs::write(&source, example).unwrap();
        let promised = example.lines().filter_map(|line| Some(line.split_once("// prints: ")?.1));
        let printed = compile_and_run(&folder, &[source]);
        assert_eq!(printed.lines().collect::<Vec<_>>(), promised.collect::<Vec<_>>());
    }
}
