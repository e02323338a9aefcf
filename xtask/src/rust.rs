//! The tasks that cargo carries out.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::PathBuf;

use anyhow::{Context, Result};
use cargo_metadata::Message;
use xshell::{Shell, cmd};

use crate::test_run;

/// What build.rs generates, and the folder that holds the committed copy.
const GENERATED_BINDINGS: [(&str, &str); 2] =
    [("gridwright.h", "include"), ("NativeMethods.g.cs", "unity-bindings/Runtime")];

/// What a library for Unity has, and a Rust program does not want.
pub const PLUGIN_FEATURES: &str = "count-bytes";

/// What only the tests' library has.
const TEST_FEATURES: &str = "inject-panics";

pub fn test(shell: &Shell) -> Result<()> {
    let tests = cmd!(shell, "cargo test --workspace --features {TEST_FEATURES}");
    test_run::run(tests, "test result: ok. ")?;
    Ok(())
}

pub fn lint(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    let features = format!("bench-peers,fuzz/libfuzzer,{TEST_FEATURES}");
    cmd!(shell, "cargo clippy --workspace --all-targets --features {features} -- -D warnings")
        .run()?;
    // Apart, because the benchmarks have a global allocator of their own.
    cmd!(shell, "cargo clippy --lib --features {PLUGIN_FEATURES} -- -D warnings").run()?;
    cmd!(shell, "cargo doc --workspace --no-deps --document-private-items")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    Ok(())
}

pub fn bench(shell: &Shell, args: &[String]) -> Result<()> {
    Ok(cmd!(shell, "cargo bench --features bench-peers --bench suite -- {args...}").run()?)
}

pub fn copy_generated_bindings(shell: &Shell) -> Result<()> {
    let out_dir = build_script_output(shell)?;
    for (file, folder) in GENERATED_BINDINGS {
        shell.copy_file(out_dir.join(file), shell.create_dir(folder)?)?;
        println!("Wrote {folder}/{file}");
    }
    Ok(())
}

/// The hash that a library built now would carry.
pub fn source_hash(shell: &Shell) -> Result<String> {
    Ok(shell.read_file(build_script_output(shell)?.join("source-hash"))?)
}

fn build_script_output(shell: &Shell) -> Result<PathBuf> {
    library_messages(shell, &["check"])?
        .into_iter()
        .filter_map(|message| match message {
            Message::BuildScriptExecuted(script) => Some(PathBuf::from(script.out_dir)),
            _ => None,
        })
        .find(|dir| GENERATED_BINDINGS.iter().all(|(file, _)| dir.join(file).exists()))
        .context("build.rs did not generate the bindings")
}

/// Builds the shared library from the present source, and returns its path.
pub fn build_release_library(shell: &Shell) -> Result<PathBuf> {
    shared_library(library_messages(shell, &["build", "--release", "--features", PLUGIN_FEATURES])?)
}

/// The shared library with tripwires. It is asked for as [`test()`] does, so it is built only once.
pub fn build_panicking_library(shell: &Shell) -> Result<PathBuf> {
    let tests = ["test", "--workspace", "--features", TEST_FEATURES];
    shared_library(messages(shell, &tests, &["--no-run", "--test", "generated_files"])?)
}

fn shared_library(messages: Vec<Message>) -> Result<PathBuf> {
    let name = format!("{DLL_PREFIX}gridwright{DLL_SUFFIX}");
    messages
        .into_iter()
        .flat_map(|message| match message {
            Message::CompilerArtifact(artifact) => artifact.filenames,
            _ => Vec::new(),
        })
        .find(|file| file.file_name() == Some(&name))
        .map(PathBuf::from)
        .with_context(|| format!("cargo did not build {name}"))
}

fn library_messages(shell: &Shell, command: &[&str]) -> Result<Vec<Message>> {
    messages(shell, command, &["--package", "gridwright", "--lib"])
}

fn messages(shell: &Shell, command: &[&str], targets: &[&str]) -> Result<Vec<Message>> {
    let json =
        cmd!(shell, "cargo {command...} {targets...} --message-format json-render-diagnostics")
            .read()?;
    Ok(Message::parse_stream(json.as_bytes()).collect::<Result<_, _>>()?)
}
