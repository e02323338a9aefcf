//! Runs the C client against each plugin that Linux can run, and compares the result hashes.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::ship::platform::Platform;
use crate::ship::plugins::{self, GLIBC_FLOOR};
use crate::ship::{PACKAGE, archives};
use crate::tools;

const PLATFORMS: [Platform; 4] =
    [Platform::Linux, Platform::Windows, Platform::LinuxArm64, Platform::Webgl];

pub fn compare(shell: &Shell) -> Result<()> {
    plugins::require_current(shell, Path::new(PACKAGE))?;
    let package = archives::write(shell, &[Platform::LinuxArm64, Platform::Webgl])?.contents;
    let mut hashes = Vec::new();
    for platform in PLATFORMS {
        let folder = shell.create_dir(format!("target/verify/{platform:?}"))?;
        shell.copy_file(package.join(platform.file()), &folder)?;
        let _inside = shell.push_dir(&folder);
        let (compiler, program, runner) = toolset(shell, platform)?;
        compiler
            .arg("-I")
            .args(["include", "tests/c/client.c"].map(|path| crate::repository().join(path)))
            .args([platform.file_name(), "-o", program])
            .run()?;
        let hash = runner.arg(folder.join(program)).env("LD_LIBRARY_PATH", &folder).read()?;
        println!("{platform:?}: {}", hash.trim());
        hashes.push(hash.trim().to_owned());
    }
    let agree = hashes.iter().all(|hash| !hash.is_empty() && *hash == hashes[0]);
    ensure!(agree, "{PLATFORMS:?} gave different results: {hashes:?}");
    Ok(())
}

/// The C compiler, the name of the program that it writes, and what runs that.
fn toolset(shell: &Shell, platform: Platform) -> Result<(Cmd<'_>, &'static str, Cmd<'_>)> {
    // Linking for the oldest glibc fails if the plugin needs a newer one.
    let zig_cc = |cpu: &str| -> Result<Cmd> {
        let zig = tools::Zig::find_or_install(shell)?.zig;
        Ok(cmd!(shell, "{zig} cc -target {cpu}-linux-gnu.{GLIBC_FLOOR}"))
    };
    Ok(match platform {
        Platform::Linux => (zig_cc("x86_64")?, "client", shell.cmd("env")),
        Platform::LinuxArm64 => {
            let packages = "qemu-user libc6-arm64-cross libgcc-s1-arm64-cross";
            let qemu = tools::system_program("qemu-aarch64", packages)?;
            (zig_cc("aarch64")?, "client", cmd!(shell, "{qemu} -L /usr/aarch64-linux-gnu"))
        }
        Platform::Windows => {
            let wine = shell
                .cmd(tools::system_program("wine", "wine wine64")?)
                .env("WINEPREFIX", shell.create_dir(tools::cache_folder("wine")?)?)
                // A new prefix would offer to download Wine's own .NET and browser.
                .env("WINEDLLOVERRIDES", "mscoree,mshtml=")
                .env("WINEDEBUG", "-all");
            (shell.cmd(tools::mingw()?), "client.exe", wine)
        }
        Platform::Webgl => {
            let emcc = tools::EMSCRIPTEN.find_or_install(shell)?;
            let path = tools::path_with(emcc.parent().context("emcc has no folder")?)?;
            let node = which::which_in("node", Some(&path), ".").context("Put `node` on PATH")?;
            let emcc = cmd!(shell, "{emcc} -sALLOW_MEMORY_GROWTH").env("PATH", path);
            (emcc, "client.js", shell.cmd(node))
        }
        _ => bail!("nothing on Linux runs a program for {platform:?}"),
    })
}
