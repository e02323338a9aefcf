//! Packs the Unity package as a tarball for the Package Manager and as a zip for Assets.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Deserialize;
use xshell::Shell;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::platform::Platform;
use super::{PACKAGE, metas, plugins};

/// The one folder in the tarball, as the Package Manager expects it.
pub const TARBALL_ROOT: &str = "package";
pub const ZIP_ROOT: &str = "Assets/Plugins/Gridwright";
const OUTPUT: &str = "target/package-unity";

pub struct Archives {
    /// The folder that both hold.
    pub contents: PathBuf,
    pub tarball: PathBuf,
    pub zip: PathBuf,
}

#[derive(Deserialize)]
pub struct Manifest {
    name: String,
    version: String,
    pub samples: Vec<Sample>,
}

#[derive(Deserialize)]
pub struct Sample {
    pub path: String,
}

impl Manifest {
    pub fn of(package: &Path) -> Result<Self> {
        Ok(serde_json::from_slice(&fs::read(package.join("package.json"))?)?)
    }
}

/// Packs the committed plugins and the `requested` ones. A stale plugin is never packed.
pub fn write(shell: &Shell, requested: &[Platform]) -> Result<Archives> {
    shell.remove_path(OUTPUT)?;
    let output = shell.create_dir(OUTPUT)?;
    let contents = output.join(TARBALL_ROOT);
    for (name, path) in metas::entries(&shell.current_dir().join(PACKAGE))? {
        if path.is_file() {
            shell.write_file(contents.join(name), fs::read(path)?)?;
        }
    }

    let mut to_build = requested.to_vec();
    for stale in plugins::stale(shell, &contents)?.into_iter().filter(|p| !requested.contains(p)) {
        if stale.is_host() {
            to_build.push(stale);
        } else {
            shell.remove_path(contents.join(stale.file()))?;
            eprintln!("warning: {stale:?} is left out, as its plugin is stale; --with builds it.");
        }
    }
    plugins::build_into(shell, &contents, &to_build)?;

    let Manifest { name, version, .. } = Manifest::of(&contents)?;
    let tarball = output.join(format!("{name}-{version}.tgz"));
    let zip = output.join(format!("Gridwright-{version}.zip"));
    write_tarball(&contents, &tarball)?;
    write_zip(&contents, &zip)?;
    println!("Wrote {}\nWrote {}", tarball.display(), zip.display());
    Ok(Archives { contents, tarball, zip })
}

fn write_tarball(contents: &Path, file: &Path) -> Result<()> {
    let mut tarball = tar::Builder::new(GzEncoder::new(File::create(file)?, Compression::best()));
    tarball.mode(tar::HeaderMode::Deterministic);
    tarball.append_dir_all(TARBALL_ROOT, contents)?;
    tarball.into_inner()?.finish()?;
    Ok(())
}

fn write_zip(contents: &Path, file: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(file)?);
    for (name, path) in metas::entries(contents)? {
        let name = format!("{ZIP_ROOT}/{name}");
        if path.is_dir() {
            zip.add_directory(name, SimpleFileOptions::default())?;
        } else {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(&fs::read(path)?)?;
        }
    }
    zip.finish()?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manifest_lists_every_sample() -> Result<()> {
        let package = crate::repository().join(PACKAGE);
        let samples = Manifest::of(&package)?.samples;
        let mut listed: Vec<_> = samples.iter().map(|sample| package.join(&sample.path)).collect();
        listed.sort();
        let mut folders = Shell::new()?.read_dir(package.join("Samples~"))?;
        folders.retain(|path| path.is_dir());
        assert_eq!(listed, folders);
        Ok(())
    }

    #[test]
    fn the_package_has_the_version_and_the_licence_of_the_crate() -> Result<()> {
        let root = crate::repository();
        let crates = cargo_metadata::MetadataCommand::new().current_dir(root).no_deps().exec()?;
        let version = crates.root_package().map(|library| library.version.to_string());
        assert_eq!(Some(Manifest::of(&root.join(PACKAGE))?.version), version);
        let licence = fs::read_to_string(root.join(PACKAGE).join("LICENSE.md"))?;
        assert_eq!(licence, fs::read_to_string(root.join("LICENSE"))?);
        Ok(())
    }
}
