//! Builds, tests, lints and benchmarks the C# solution.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::{doc_examples, rust, test_run, tools};

const SOLUTION: &str = "tests/csharp/Gridwright.sln";

// tests/csharp/Directory.Build.props names the same folders.
const BIN: &str = "target/csharp/bin";
const NUNIT: &str = "target/csharp/nunit";
const DOC_EXAMPLES: &str = "target/csharp/examples";

/// The compiled solution, with the release library beside its assemblies.
pub struct Solution<'a> {
    shell: &'a Shell,
    dotnet: PathBuf,
}

impl<'a> Solution<'a> {
    /// The analyzers run in every build, with warnings as errors.
    pub fn build(shell: &'a Shell) -> Result<Self> {
        let dotnet = tools::DOTNET.find_or_install(shell)?;
        let solution = Self { shell, dotnet };
        let bin = shell.create_dir(BIN)?;
        let nunit = shell.create_dir(NUNIT)?;
        for file in tools::nunit_files(shell)? {
            shell.copy_file(file, &nunit)?;
        }
        shell.copy_file(rust::build_release_library(shell)?, bin)?;
        doc_examples::write_tests(shell, DOC_EXAMPLES)?;
        solution
            .dotnet()?
            .args(["build", SOLUTION, "--verbosity", "quiet", "-warnaserror"])
            .arg("--disable-build-servers")
            .run()?;
        Ok(solution)
    }

    pub fn test(&self) -> Result<()> {
        self.check_layouts()?;
        let console = self
            .mono()?
            .arg(format!("{NUNIT}/nunit-console.exe"))
            .args(["-nologo", "-noshadow", "-noresult", "-domain=None"])
            .arg(format!("{BIN}/Gridwright.Tests.dll"))
            .env("MONO_PATH", BIN);
        let output = test_run::run(console, "Tests run: ")?;
        ensure!(test_run::total(&output, "Not run: ") == 0, "NUnit left some tests out");
        Ok(())
    }

    pub fn lint(&self) -> Result<()> {
        Ok(self
            .dotnet()?
            .args(["format", SOLUTION, "--no-restore", "--verify-no-changes"])
            .run()?)
    }

    pub fn bench(&self, group: Option<&str>) -> Result<()> {
        for runtime in [self.mono()?, self.dotnet()?] {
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
            self.mono()?.arg(format!("{BIN}/Gridwright.Layouts.dll")).read()?,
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

    fn dotnet(&self) -> Result<Cmd<'a>> {
        let root = self.dotnet.parent().context("dotnet has no folder")?;
        Ok(self
            .shell
            .cmd(&self.dotnet)
            .env("DOTNET_ROOT", root)
            .env("DOTNET_NOLOGO", "1")
            .env("DOTNET_CLI_TELEMETRY_OPTOUT", "1")
            .env("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "1")
            .env("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false")
            // Minimal systems have no ICU.
            .env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"))
    }

    fn mono(&self) -> Result<Cmd<'a>> {
        Ok(self.shell.cmd(tools::MONO.find_or_install(self.shell)?))
    }
}
