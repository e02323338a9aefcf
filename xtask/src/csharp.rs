//! Builds, tests, lints and benchmarks the C# solution.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::runtimes::Runtimes;
use crate::{doc_examples, rust, test_run, tools};

const SOLUTION: &str = "tests/csharp/Gridwright.sln";

// tests/csharp/Directory.Build.props names the same folders.
const BIN: &str = "target/csharp/bin";
const NUNIT: &str = "target/csharp/nunit";
const DOC_EXAMPLES: &str = "target/csharp/examples";

/// The compiled solution.
pub struct Solution<'a> {
    shell: &'a Shell,
    runtimes: Runtimes<'a>,
}

impl<'a> Solution<'a> {
    /// The analyzers run in every build, with warnings as errors.
    pub fn build(shell: &'a Shell) -> Result<Self> {
        let solution = Self { shell, runtimes: Runtimes::find(shell)? };
        let nunit = shell.create_dir(NUNIT)?;
        for file in tools::nunit_files(shell)? {
            shell.copy_file(file, &nunit)?;
        }
        doc_examples::write_tests(shell, DOC_EXAMPLES)?;
        solution
            .runtimes
            .dotnet()
            .args(["build", SOLUTION, "--verbosity", "quiet", "-warnaserror"])
            .arg("--disable-build-servers")
            .run()?;
        Ok(solution)
    }

    pub fn test(&self, library: &Path) -> Result<()> {
        self.shell.copy_file(library, BIN)?;
        self.check_layouts()?;
        let console = self
            .runtimes
            .mono()?
            .arg(format!("{NUNIT}/nunit-console.exe"))
            .args(["-nologo", "-noshadow", "-noresult", "-domain=None"])
            .arg(format!("{BIN}/Gridwright.Tests.dll"))
            .env("MONO_PATH", BIN);
        let output = test_run::run(console, "Tests run: ")?;
        ensure!(test_run::total(&output, "Not run: ") == 0, "NUnit left some tests out");

        self.stress(&["threads", "soak"], &["reloads"])?;
        self.shell.copy_file(rust::build_panicking_library(self.shell)?, BIN)?;
        let panics = self.stress(&["panics"], &[]);
        self.shell.copy_file(library, BIN)?;
        panics
    }

    /// Runs trials of tests/csharp/Stress under Mono and under .NET.
    fn stress(&self, trials: &[&str], only_mono: &[&str]) -> Result<()> {
        for (runtime, more) in [(self.runtimes.mono()?, only_mono), (self.runtimes.dotnet(), &[])] {
            let program = runtime.arg(format!("{BIN}/Gridwright.Stress.dll"));
            let program = program.args(trials).args(more).env("RUST_BACKTRACE", "0");
            test_run::run(program, "Trials passed: ")?;
        }
        Ok(())
    }

    pub fn lint(&self) -> Result<()> {
        Ok(self
            .runtimes
            .dotnet()
            .args(["format", SOLUTION, "--no-restore", "--verify-no-changes"])
            .run()?)
    }

    pub fn bench(&self, library: &Path, group: Option<&str>) -> Result<()> {
        self.shell.copy_file(library, BIN)?;
        for runtime in [self.runtimes.mono()?, self.runtimes.dotnet()] {
            runtime.arg(format!("{BIN}/Gridwright.Benchmarks.dll")).args(group).run()?;
        }
        Ok(())
    }

    /// Has the C compiler check, against the header, the struct layouts that Mono reports.
    fn check_layouts(&self) -> Result<()> {
        let shell = self.shell;
        let folder = shell.create_dir("target/csharp/layouts")?;
        let source = folder.join("layouts.c");
        shell.write_file(
            &source,
            self.runtimes.mono()?.arg(format!("{BIN}/Gridwright.Layouts.dll")).read()?,
        )?;
        let host = cmd!(shell, "rustc --print host-tuple").read()?;
        cc::Build::new()
            .host(&host)
            .target(&host)
            .opt_level(0)
            .debug(false)
            .cargo_metadata(false)
            .std("c11")
            .include(shell.current_dir().join("include"))
            .out_dir(folder)
            .file(source)
            .try_compile_intermediates()
            .context("a struct's layout in C# differs from the header's")?;
        println!("Struct layouts in C# agree with the header.");
        Ok(())
    }
}
