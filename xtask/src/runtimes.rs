//! Starts .NET and Mono.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell};

use crate::tools;

pub struct Runtimes<'a> {
    shell: &'a Shell,
    dotnet_root: PathBuf,
}

impl<'a> Runtimes<'a> {
    pub fn find(shell: &'a Shell) -> Result<Self> {
        let dotnet = tools::DOTNET.find_or_install(shell)?;
        let dotnet_root = dotnet.parent().context("dotnet has no folder")?.to_owned();
        Ok(Self { shell, dotnet_root })
    }

    pub fn dotnet_root(&self) -> &Path {
        &self.dotnet_root
    }

    pub fn dotnet(&self) -> Cmd<'a> {
        self.shell
            .cmd(self.dotnet_root.join("dotnet"))
            .env("DOTNET_ROOT", &self.dotnet_root)
            .env("DOTNET_NOLOGO", "1")
            .env("DOTNET_CLI_TELEMETRY_OPTOUT", "1")
            .env("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "1")
            .env("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false")
            // Minimal systems have no ICU.
            .env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")
    }

    pub fn mono(&self) -> Result<Cmd<'a>> {
        Ok(self.shell.cmd(tools::MONO.find_or_install(self.shell)?))
    }
}
