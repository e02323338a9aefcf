//! Runs what ships, the way that its users will.

mod assemblies;
mod clients;
mod installs;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use xshell::Shell;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// The C client on Linux x64, Windows, Linux arm64 and WebAssembly.
    Clients,
    /// A game from the tarball, the zip and a clone of HEAD, and a Rust program by git URL.
    Installs,
}

pub fn run(shell: &Shell, only: Option<Part>) -> Result<()> {
    let is_linux_x64 = cfg!(all(target_os = "linux", target_arch = "x86_64"));
    ensure!(is_linux_x64, "This task runs on Linux x64 only.");
    if only != Some(Part::Installs) {
        clients::compare(shell)?;
    }
    if only != Some(Part::Clients) {
        installs::try_each(shell)?;
    }
    Ok(())
}
