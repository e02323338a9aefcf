//! Finds the C# tools, and installs missing ones into a per-user cache.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

/// A program that conda-forge can supply when the user's own is missing or unsuitable.
pub struct Program {
    name: &'static str,
    conda_package: &'static str,
    /// Where conda puts the executable on Unix and on Windows.
    conda_folders: &'static [&'static str],
    requirement: &'static str,
    /// Returns the executable to run, if the candidate is suitable.
    accept: fn(&Shell, &Path) -> Option<PathBuf>,
}

pub const DOTNET: Program = Program {
    name: "dotnet",
    conda_package: "dotnet-sdk=8.0.408",
    conda_folders: &["lib/dotnet", "dotnet"],
    requirement: "the .NET 8 SDK (SDK 10 alone lacks the .NET Standard 2.1 reference pack)",
    accept: accept_dotnet,
};

pub const MONO: Program = Program {
    name: "mono",
    conda_package: "mono=6.12.0.199",
    conda_folders: &["bin", "Library/bin"],
    requirement: "Mono 6.12 or later (6.8 cannot run code that uses ReadOnlySpan)",
    accept: accept_mono,
};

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
        let Self { name, conda_package, requirement, .. } = self;
        let prefix = cache_folder(name)?;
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
            Ok(cmd!(shell, "{conda} create -q -y -p {prefix} -c conda-forge {conda_package}")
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

fn cache_folder(tool: &str) -> Result<PathBuf> {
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
