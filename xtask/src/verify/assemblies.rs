//! Compiles an installed package and a game assembly by assembly, as Unity would.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;
use xshell::Shell;

use crate::runtimes::Runtimes;
use crate::ship::metas;

const STAND_IN: &str = "tests/csharp/UnityStandIn";
const TILEMAP_MODULE: &str = "com.unity.modules.tilemap";

/// What Unity is compiling for.
#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    Editor,
    /// A player with this platform symbol, in a project without the Tilemap module.
    LeanPlayer(&'static str),
}

/// The fields of an asmdef that are modelled here. Any other is refused.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Definition {
    name: String,
    references: Vec<String>,
    include_platforms: Vec<String>,
    allow_unsafe_code: bool,
    version_defines: Vec<VersionDefine>,
}

#[derive(Deserialize)]
struct VersionDefine {
    name: String,
    define: String,
}

/// One build's folder of assemblies.
pub struct Assemblies<'a> {
    runtimes: &'a Runtimes<'a>,
    build: Build,
    folder: PathBuf,
    /// The names of those compiled so far, the engine's first.
    names: Vec<String>,
}

impl<'a> Assemblies<'a> {
    /// Compiles the engine's stand-in, then each asmdef after those that it references.
    pub fn of_package(
        shell: &Shell,
        runtimes: &'a Runtimes<'a>,
        build: Build,
        package: &Path,
        folder: &Path,
    ) -> Result<Self> {
        let mut assemblies =
            Self { runtimes, build, folder: shell.create_dir(folder)?, names: Vec::new() };
        assemblies.compile_engine()?;

        let mut waiting = Vec::new();
        for file in files_ending(package, ".asmdef")? {
            let definition: Definition = serde_json::from_str(&shell.read_file(&file)?)?;
            if build == Build::Editor || definition.include_platforms != ["Editor"] {
                let folder = file.parent().context("an asmdef has no folder")?;
                waiting.push((definition, files_ending(folder, ".cs")?));
            }
        }
        while !waiting.is_empty() {
            let ready = waiting.iter().position(|(definition, _)| {
                definition.references.iter().all(|name| assemblies.names.contains(name))
            });
            let (definition, sources) = waiting.remove(ready.context("a reference is missing")?);
            assemblies.compile(&definition, &sources, "library")?;
        }
        Ok(assemblies)
    }

    /// Compiles the game's own scripts, which come last and see every asmdef, into a program.
    pub fn add_game(&mut self, sources: &[PathBuf]) -> Result<PathBuf> {
        let name = "Assembly-CSharp".to_owned();
        let references = self.names[1..].to_vec();
        self.compile(&Definition { name, references, ..Definition::default() }, sources, "exe")
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.dll"))
    }

    fn compile_engine(&mut self) -> Result<PathBuf> {
        let stand_in = crate::repository().join(STAND_IN);
        let mut sources = files_ending(&stand_in, ".cs")?;
        if self.build != Build::Editor {
            let absent = ["Editor", "Tilemaps"].map(|folder| stand_in.join(folder));
            sources.retain(|file| !absent.iter().any(|folder| file.starts_with(folder)));
        }
        let name = "UnityEngine".to_owned();
        let engine = Definition { name, allow_unsafe_code: true, ..Definition::default() };
        self.compile(&engine, &sources, "library")
    }

    fn compile(&mut self, unit: &Definition, sources: &[PathBuf], kind: &str) -> Result<PathBuf> {
        let mut symbols = vec![];
        match self.build {
            Build::Editor => {
                symbols.extend(["UNITY_EDITOR", "UNITY_EDITOR_LINUX"]);
                let met = unit.version_defines.iter().filter(|rule| rule.name == TILEMAP_MODULE);
                symbols.extend(met.map(|rule| rule.define.as_str()));
            }
            Build::LeanPlayer(platform) => symbols.extend([platform, "ENABLE_IL2CPP"]),
        }
        let references = self.names.first().into_iter().chain(&unit.references);
        let standard = self.in_sdk("packs/NETStandard.Library.Ref", "ref/netstandard2.1")?;
        let references = references.map(|name| self.file(name));
        let output = self.file(&unit.name);
        self.runtimes
            .dotnet()
            .arg(self.in_sdk("sdk", "Roslyn/bincore/csc.dll")?)
            .args(["-nologo", "-noconfig", "-nostdlib", "-langversion:9.0", "-warnaserror"])
            .arg(if unit.allow_unsafe_code { "-unsafe+" } else { "-unsafe-" })
            .arg(format!("-target:{kind}"))
            .arg(format!("-define:{}", symbols.join(";")))
            .arg(format!("-out:{}", output.display()))
            .arg(format!("-reference:{}", standard.join("netstandard.dll").display()))
            .args(references.map(|file| format!("-reference:{}", file.display())))
            .args(sources)
            .quiet()
            .run()
            .with_context(|| format!("{} does not compile", unit.name))?;
        self.names.push(unit.name.clone());
        Ok(output)
    }

    /// `PARENT/<a version>/CHILD` in the .NET installation.
    fn in_sdk(&self, parent: &str, child: &str) -> Result<PathBuf> {
        let versions = std::fs::read_dir(self.runtimes.dotnet_root().join(parent))?;
        let candidates = versions.flatten().map(|version| version.path().join(child));
        candidates.filter(|path| path.exists()).max().with_context(|| format!(".NET lacks {child}"))
    }
}

/// The files that Unity sees under `folder`, which excludes those under a name that ends in `~`.
pub fn files_ending(folder: &Path, ending: &str) -> Result<Vec<PathBuf>> {
    let entries = metas::entries(folder)?.into_iter();
    let seen = entries.filter(|(name, _)| name.ends_with(ending) && !name.contains("~/"));
    Ok(seen.map(|(_, path)| path).collect())
}
