//! Runs the library under the tools that watch its memory.

use std::path::Path;

use anyhow::Result;
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::tools;

/// The fuzz targets.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Target {
    /// Any calls of the C ABI, with any arguments.
    Abi,
    /// Edits and queries, against brute force.
    Answers,
    /// Damaged saves, under a cap on memory.
    Saves,
}

pub fn fuzz(shell: &Shell, target: Target, minutes: u32) -> Result<()> {
    let (name, length) = match target {
        Target::Abi => ("abi", "3000"),
        Target::Answers => ("answers", "70"),
        Target::Saves => ("saves", "200"),
    };
    let seconds = (60 * minutes).to_string();
    Ok(cmd!(shell, "cargo +nightly fuzz run {name} --features libfuzzer --codegen-units 16 --")
        .args(["-timeout=20", "-len_control=0"])
        .args([format!("-max_len={length}"), format!("-max_total_time={seconds}")])
        // The linker cannot find the coverage counters after link-time optimisation.
        .env("CARGO_PROFILE_RELEASE_LTO", "off")
        .run()?)
}

/// Runs the C client against `library`, and fails on a bad access or a leak.
pub fn valgrind(shell: &Shell, library: &Path) -> Result<()> {
    let valgrind = tools::system_program("valgrind", "valgrind")?;
    let folder = shell.create_dir("target/valgrind")?;
    shell.copy_file(library, &folder)?;
    cmd!(shell, "cc -g -I include tests/c/client.c -L {folder} -lgridwright -o {folder}/client")
        .run()?;
    Ok(cmd!(shell, "{valgrind} -q --error-exitcode=1 --leak-check=full")
        // Rayon's global list holds tagged pointers, which would count as possible leaks.
        .args(["--show-leak-kinds=definite,indirect", "--errors-for-leak-kinds=definite,indirect"])
        .arg(folder.join("client"))
        .env("LD_LIBRARY_PATH", &folder)
        .run()?)
}
