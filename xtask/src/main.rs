//! Project tasks, run as `cargo xtask`.

mod csharp;
mod doc_examples;
mod rust;
mod test_run;
mod tools;

use std::path::Path;

use anyhow::{Context, Result};
use clap::{Args, Parser, ValueEnum};
use xshell::Shell;

use crate::csharp::Solution;

/// Tests, lints and benchmarks Gridwright in Rust, C and C#.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the Rust and C tests, then the C# tests under Mono against the release library.
    Test(Sides),
    /// Check formatting, lints and docs. A warning is an error.
    Lint(Sides),
    /// Rewrite the C header and the C# imports from the Rust source.
    Generate,
    /// Run the Rust benchmarks, then the C# ones under Mono and under .NET.
    Bench {
        #[command(flatten)]
        sides: Sides,
        /// Run one group of the C# benchmarks and nothing else.
        #[arg(long, value_name = "NAME", conflicts_with_all = ["only", "rust_args"])]
        csharp_group: Option<String>,
        /// Passed to the Rust benchmarks.
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        rust_args: Vec<String>,
    },
}

#[derive(Args)]
struct Sides {
    /// Leave out the other language.
    #[arg(long, value_name = "SIDE")]
    only: Option<Side>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Side {
    Rust,
    Csharp,
}

impl Sides {
    fn run(
        &self,
        shell: &Shell,
        rust: impl FnOnce(&Shell) -> Result<()>,
        csharp: impl FnOnce(&Solution) -> Result<()>,
    ) -> Result<()> {
        if self.only != Some(Side::Csharp) {
            rust(shell)?;
        }
        if self.only != Some(Side::Rust) {
            csharp(&Solution::build(shell)?)?;
        }
        Ok(())
    }
}

fn main() -> Result<()> {
    let task = Task::parse();
    let shell = Shell::new()?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent();
    shell.change_dir(root.context("xtask is not inside the repository")?);

    match task {
        Task::Test(sides) => sides.run(&shell, rust::test, |solution| solution.test()),
        Task::Lint(sides) => sides.run(&shell, rust::lint, |solution| solution.lint()),
        Task::Generate => rust::copy_generated_bindings(&shell),
        Task::Bench { csharp_group: Some(group), .. } => {
            Solution::build(&shell)?.bench(Some(&group))
        }
        Task::Bench { sides, rust_args, .. } => sides.run(
            &shell,
            |shell| rust::bench(shell, &rust_args),
            |solution| solution.bench(None),
        ),
    }
}
