//! Finds the tools that the tasks run, and installs missing ones into a per-user cache.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;
use xshell::{Cmd, Shell, cmd};

/// A program that conda-forge can supply when the user's own is missing or unsuitable.
pub struct Program {
    name: &'static str,
    /// Its folder in the cache.
    prefix: &'static str,
    conda_packages: &'static [&'static str],
    /// Where conda puts the executable on Unix and on Windows.
    conda_folders: &'static [&'static str],
    requirement: &'static str,
    /// Returns the path to use, if the candidate is suitable.
    accept: fn(&Shell, &Path) -> Option<PathBuf>,
}

pub const DOTNET: Program = Program {
    name: "dotnet",
    prefix: "dotnet",
    conda_packages: &["dotnet-sdk=8.0.408"],
    conda_folders: &["lib/dotnet", "dotnet"],
    requirement: "the .NET 8 SDK (SDK 10 alone lacks the .NET Standard 2.1 reference pack)",
    accept: accept_dotnet,
};

pub const MONO: Program = Program {
    name: "mono",
    prefix: "mono",
    conda_packages: &["mono=6.12.0.199"],
    conda_folders: &["bin", "Library/bin"],
    requirement: "Mono 6.12 or later (6.8 cannot run code that uses ReadOnlySpan)",
    accept: accept_mono,
};

/// Found as its sysroot.
pub const RUST_WITH_SOURCE: Program = Program {
    name: "rustc",
    prefix: "rust",
    conda_packages: &["rust=1.95.0", "rust-src=1.95.0"],
    conda_folders: &["bin", "Library/bin"],
    requirement: "Rust with its rust-src component",
    accept: accept_rust_with_source,
};

pub const EMSCRIPTEN: Program = Program {
    name: "emcc",
    prefix: "emscripten",
    conda_packages: &["emscripten=3.1.58"],
    conda_folders: &["bin"],
    requirement: "Emscripten",
    accept: accept_any,
};

pub const ACTIONLINT: Program = Program {
    name: "actionlint",
    prefix: "actionlint",
    conda_packages: &["actionlint"],
    conda_folders: &["bin", "Library/bin"],
    requirement: "actionlint",
    accept: accept_any,
};

const ZIG_PACKAGES: [&str; 2] = ["cargo-zigbuild==0.24.1", "ziglang==0.15.2"];

const NUNIT_FILES: [&str; 6] = [
    "nunit-console.exe",
    "nunit-console-runner.dll",
    "nunit.core.dll",
    "nunit.core.interfaces.dll",
    "nunit.framework.dll",
    "nunit.util.dll",
];

const NUNIT_DEBIAN_FOLDERS: [&str; 2] = ["/usr/lib/cli", "/usr/lib/nunit"];

const NUNIT_DEBIAN_PACKAGES: [&str; 6] = [
    "nunit-console",
    "libnunit-console-runner2.6.3-cil",
    "libnunit-core2.6.3-cil",
    "libnunit-core-interfaces2.6.3-cil",
    "libnunit-framework2.6.3-cil",
    "libnunit-util2.6.3-cil",
];

impl Program {
    pub fn find_or_install(&self, shell: &Shell) -> Result<PathBuf> {
        let Self { name, conda_packages, requirement, .. } = *self;
        let prefix = cache_folder(self.prefix)?;
        let find = || {
            let cached = self.conda_folders.iter().map(|folder| prefix.join(folder).join(name));
            std::iter::once(PathBuf::from(name))
                .chain(cached)
                .find_map(|candidate| (self.accept)(shell, &candidate))
        };
        let install = || {
            let conda = ["micromamba", "mamba", "conda"]
                .into_iter()
                .find(|conda| quiet_output(shell, Path::new(conda), "--version").is_some())
                .context("micromamba, mamba and conda are all missing")?;
            Ok(cmd!(shell, "{conda} create -q -y -p {prefix} -c conda-forge {conda_packages...}")
                .run()?)
        };
        find_or_install(find, install).with_context(|| {
            format!(
                "Install {requirement} and put `{name}` on PATH, \
                 or install micromamba and run this task again"
            )
        })
    }
}

/// The cross linker, and the cargo wrapper that drives it.
pub struct Zig {
    pub zig: PathBuf,
    pub cargo_zigbuild: PathBuf,
}

impl Zig {
    pub fn find_or_install(shell: &Shell) -> Result<Self> {
        let cache = cache_folder("zig")?;
        let locate = |folder: &str, name: &str| {
            which::which(cache.join(folder).join(name)).or_else(|_| which::which(name)).ok()
        };
        let find = || {
            let zig = locate("ziglang", "zig")?;
            Some(Self { zig, cargo_zigbuild: locate("bin", "cargo-zigbuild")? })
        };
        let install = || {
            let pip = which::which("pip3").or_else(|_| which::which("pip")).context("no pip")?;
            Ok(cmd!(shell, "{pip} install -q --upgrade --target {cache} {ZIG_PACKAGES...}")
                .run()?)
        };
        find_or_install(find, install).context(
            "Put `zig` and `cargo-zigbuild` on PATH, or install pip and run this task again",
        )
    }
}

/// A program that only the system's package manager can supply.
pub fn system_program(name: &str, debian_packages: &str) -> Result<PathBuf> {
    which::which(name).with_context(|| {
        format!("Put `{name}` on PATH. On Debian: sudo apt-get install {debian_packages}")
    })
}

pub fn mingw() -> Result<PathBuf> {
    system_program("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32")
}

/// `cargo xtask` puts its toolchain and its own builds on the loader's path. Another `rustc` would
/// load that toolchain in place of its own, and a game would load that Gridwright.
pub fn without_cargo_libraries(command: Cmd) -> Cmd {
    command.env_remove("LD_LIBRARY_PATH").env_remove("DYLD_FALLBACK_LIBRARY_PATH")
}

/// `PATH`, with `folder` in front.
pub fn path_with(folder: &Path) -> Result<OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    Ok(env::join_paths([folder.to_owned()].into_iter().chain(env::split_paths(&path)))?)
}

/// The files of the NUnit 2.6 framework and its console.
pub fn nunit_files(shell: &Shell) -> Result<Vec<PathBuf>> {
    let cache = cache_folder("nunit")?;
    let find = || nunit_files_under(&[&cache]).or_else(|| nunit_files_under(&NUNIT_DEBIAN_FOLDERS));
    find_or_install(find, || unpack_debian_nunit(shell, &cache)).with_context(|| {
        format!(
            "Install NUnit 2.6.4. On Debian or Ubuntu:\n    \
             sudo apt-get install nunit-console libnunit-framework2.6.3-cil\n\
             Elsewhere:\n    \
             nuget install NUnit -Version 2.6.4 -OutputDirectory \"{0}\"\n    \
             nuget install NUnit.Runners -Version 2.6.4 -OutputDirectory \"{0}\"",
            cache.display()
        )
    })
}

fn find_or_install<T>(
    find: impl Fn() -> Option<T>,
    install: impl FnOnce() -> Result<()>,
) -> Result<T> {
    if let Some(found) = find() {
        return Ok(found);
    }
    install()?;
    find().context("the installation finished, but left nothing usable")
}

pub fn cache_folder(tool: &str) -> Result<PathBuf> {
    let cache = dirs::cache_dir().context("this user has no cache folder")?;
    Ok(cache.join("gridwright").join(tool))
}

fn quiet_output(shell: &Shell, program: &Path, argument: &str) -> Option<String> {
    cmd!(shell, "{program} {argument}").ignore_stderr().read().ok()
}

fn accept_dotnet(shell: &Shell, candidate: &Path) -> Option<PathBuf> {
    // Each line reads `8.0.408 [ROOT/sdk]`.
    quiet_output(shell, candidate, "--list-sdks")?.lines().find_map(|line| {
        let (version, sdks) = line.split_once(" [")?;
        let root = Path::new(sdks.strip_suffix(']')?).parent()?;
        let has_pack = root.join("packs/NETStandard.Library.Ref").exists();
        (has_pack && first_version(version)? >= (8, 0)).then(|| root.join("dotnet"))
    })
}

fn accept_mono(shell: &Shell, candidate: &Path) -> Option<PathBuf> {
    let version = first_version(&quiet_output(shell, candidate, "--version")?)?;
    (version >= (6, 12)).then(|| candidate.to_owned())
}

fn accept_rust_with_source(shell: &Shell, candidate: &Path) -> Option<PathBuf> {
    let query = cmd!(shell, "{candidate} --print sysroot").ignore_stderr();
    let sysroot = PathBuf::from(without_cargo_libraries(query).read().ok()?);
    sysroot.join("lib/rustlib/src/rust/library").exists().then_some(sysroot)
}

fn accept_any(_: &Shell, candidate: &Path) -> Option<PathBuf> {
    which::which(candidate).ok()
}

fn first_version(text: &str) -> Option<(u32, u32)> {
    text.split_whitespace().find_map(|word| {
        let mut numbers = word.split('.').map(str::parse);
        Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
    })
}

fn nunit_files_under(folders: &[impl AsRef<Path>]) -> Option<Vec<PathBuf>> {
    let find = |name: &str| {
        let mut entries = folders.iter().flat_map(WalkDir::new).flatten();
        let file =
            entries.find(|entry| entry.file_type().is_file() && entry.file_name() == name)?;
        Some(file.into_path())
    };
    NUNIT_FILES.into_iter().map(find).collect()
}

/// Unpacking needs no root, and does not pull in Debian's old Mono as installing would.
fn unpack_debian_nunit(shell: &Shell, cache: &Path) -> Result<()> {
    let downloads = shell.create_temp_dir()?;
    let _inside = shell.push_dir(downloads.path());
    let download = cmd!(shell, "apt-get -qq download {NUNIT_DEBIAN_PACKAGES...}");
    if download.run().is_err() {
        // A fresh container has no package lists.
        cmd!(shell, "apt-get -qq update").run()?;
        download.run()?;
    }
    shell.create_dir(cache)?;
    for package in shell.read_dir(".")? {
        cmd!(shell, "dpkg-deb --extract {package} {cache}").run()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::first_version;

    #[test]
    fn reads_versions_as_numbers() {
        assert_eq!(first_version("Mono JIT compiler version 6.8.0.105 (Debian)"), Some((6, 8)));
        assert_eq!(first_version("10.0.100-rc.1"), Some((10, 0)));
        assert_eq!(first_version("command not found."), None);
    }
}
