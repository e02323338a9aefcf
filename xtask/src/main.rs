//! Project tasks, run as `cargo xtask`.

mod csharp;
mod doc_examples;
mod runtimes;
mod rust;
mod sanitize;
mod ship;
mod test_run;
mod tools;
mod verify;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, Parser, ValueEnum};
use xshell::{Shell, cmd};

use crate::csharp::Solution;
use crate::ship::platform::Platform;
use crate::ship::{PACKAGE, archives, metas, plugins};

/// Tests, lints, benchmarks and packages Gridwright.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the Rust and C tests, then the C# tests under Mono against the release library.
    Test {
        #[command(flatten)]
        sides: Sides,
        /// Fail if a committed plugin is stale, and run the C# tests against this system's.
        #[arg(long)]
        committed_plugins: bool,
    },
    /// Check formatting, lints and docs. A warning is an error.
    Lint(Sides),
    /// Run the C client under valgrind, against the committed Linux plugin.
    Valgrind,
    /// Fuzz under AddressSanitizer. It needs cargo-fuzz and a nightly toolchain.
    Fuzz {
        target: sanitize::Target,
        #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..100_000))]
        minutes: u32,
    },
    /// Rewrite the C header and the C# imports from the Rust source.
    Generate,
    /// Write the Unity package's missing .meta files, and remove its orphaned ones.
    Metas,
    /// Rebuild the Windows, macOS and Linux plugins that are committed in the Unity package.
    Plugins,
    /// Write the Unity package as a tarball and as a zip.
    Package {
        /// Build these plugins too.
        #[arg(long, value_name = "PLATFORMS", value_delimiter = ',')]
        with: Vec<Platform>,
    },
    /// Run one C client on four platforms, and a small game from each kind of install.
    Verify {
        /// Run one part.
        #[arg(long, value_name = "PART")]
        only: Option<verify::Part>,
    },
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

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the repository")
}

fn committed_host_plugin(shell: &Shell) -> Result<PathBuf> {
    plugins::require_current(shell, Path::new(PACKAGE))?;
    let host = Platform::EDITORS.into_iter().find(|platform| platform.is_host());
    Ok(Path::new(PACKAGE).join(host.context("no plugin is committed for this system")?.file()))
}

fn lint_workflows(shell: &Shell) -> Result<()> {
    let actionlint = tools::ACTIONLINT.find_or_install(shell)?;
    let workflows = shell.read_dir(".github/workflows")?;
    Ok(cmd!(shell, "{actionlint} {workflows...}").run()?)
}

fn main() -> Result<()> {
    let task = Task::parse();
    let shell = Shell::new()?;
    shell.change_dir(repository());
    let release_library = || rust::build_release_library(&shell);

    match task {
        Task::Test { sides, committed_plugins: true } => {
            let plugin = committed_host_plugin(&shell)?;
            sides.run(&shell, rust::test, |solution| solution.test(&plugin))
        }
        Task::Test { sides, .. } => {
            sides.run(&shell, rust::test, |solution| solution.test(&release_library()?))
        }
        Task::Lint(sides) => {
            if sides.only.is_none() {
                lint_workflows(&shell)?;
            }
            sides.run(&shell, rust::lint, |solution| solution.lint())
        }
        Task::Valgrind => sanitize::valgrind(&shell, &committed_host_plugin(&shell)?),
        Task::Fuzz { target, minutes } => sanitize::fuzz(&shell, target, minutes),
        Task::Metas => metas::update(&repository().join(PACKAGE)),
        Task::Plugins => plugins::build_into(&shell, Path::new(PACKAGE), &Platform::EDITORS),
        Task::Package { with } => archives::write(&shell, &with).map(drop),
        Task::Verify { only } => verify::run(&shell, only),
        Task::Generate => rust::copy_generated_bindings(&shell),
        Task::Bench { csharp_group: Some(group), .. } => {
            Solution::build(&shell)?.bench(&release_library()?, Some(&group))
        }
        Task::Bench { sides, rust_args, .. } => sides.run(
            &shell,
            |shell| rust::bench(shell, &rust_args),
            |solution| solution.bench(&release_library()?, None),
        ),
    }
}
