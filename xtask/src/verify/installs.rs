//! Installs Gridwright in each way that a user can, outside the checkout, and plays with it.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use flate2::read::GzDecoder;
use memchr::memmem;
use xshell::{Cmd, Shell, cmd};
use zip::ZipArchive;

use super::assemblies::{Assemblies, Build, files_ending};
use crate::runtimes::Runtimes;
use crate::ship::archives::{self, Manifest, TARBALL_ROOT, ZIP_ROOT};
use crate::ship::platform::Platform;
use crate::ship::{PACKAGE, metas, plugins};
use crate::{repository, tools};

const GAME_FOLDERS: [&str; 2] = ["tests/csharp/Game", "tests/install"];
const GAME_PRINTS: &str = "built 7 pieces of wall; the way round costs 100; 0 handles are left";
const RUST_PROGRAM_PRINTS: &str = "5 cells cost 40";

pub fn try_each(shell: &Shell) -> Result<()> {
    let runtimes = Runtimes::find(shell)?;
    let archives = archives::write(shell, &[])?;
    let outside = shell.create_temp_dir()?;
    let [tarball, zip, clone] = ["tarball", "zip", "clone"].map(|name| outside.path().join(name));
    tar::Archive::new(GzDecoder::new(File::open(archives.tarball)?)).unpack(&tarball)?;
    ZipArchive::new(File::open(archives.zip)?)?.extract(&zip)?;
    let url = format!("file://{}", repository().display());
    // As on Windows, where git would rewrite the line ends of whatever it took for text.
    cmd!(shell, "git clone --quiet --config core.autocrlf=true {url} {clone}").run()?;

    for (project, package) in [(&tarball, TARBALL_ROOT), (&zip, ZIP_ROOT), (&clone, PACKAGE)] {
        let install =
            Install { shell, runtimes: &runtimes, project, package: project.join(package) };
        metas::check(&install.package)?;
        plugins::require_current(shell, &install.package)?;
        install.play()?;
        if project == &tarball {
            install.compile_static_players()?;
        }
    }
    run_rust_program(shell, &outside.path().join("rust"), &url)
}

struct Install<'a> {
    shell: &'a Shell,
    runtimes: &'a Runtimes<'a>,
    project: &'a Path,
    package: PathBuf,
}

impl Install<'_> {
    /// Imports every sample, and runs the game with no plugin, a wrong one, and the package's.
    fn play(&self) -> Result<()> {
        let shell = self.shell;
        let samples = Manifest::of(&self.package)?.samples;
        let samples = samples.iter().map(|sample| self.package.join(&sample.path));
        let mut scripts = Vec::new();
        for folder in samples.chain(GAME_FOLDERS.map(|folder| repository().join(folder))) {
            scripts.extend(files_ending(&folder, ".cs")?);
        }
        let game = self.compile(Build::Editor, "Editor")?.add_game(&scripts)?;
        let config = repository().join("benches/csharp/Gridwright.Benchmarks.runtimeconfig.json");
        shell.copy_file(config, game.with_extension("runtimeconfig.json"))?;

        let plugin = Platform::Linux.file();
        let loaded = game.with_file_name(Platform::Linux.file_name());
        self.expect(&game, &format!("could not load {plugin}, its native library for Linux"))?;
        let older = repository().join("tests/install/older_library.c");
        let include = repository().join("include");
        cmd!(shell, "cc -shared -fPIC -I {include} {older} -o {loaded}").quiet().run()?;
        self.expect(&game, &format!("{plugin}, its native library for Linux, lacks a function"))?;
        shell.copy_file(self.package.join(plugin), loaded)?;
        self.expect(&game, GAME_PRINTS)?;
        println!("{}, on Mono and on .NET: {GAME_PRINTS}", self.package.display());
        Ok(())
    }

    fn compile_static_players(&self) -> Result<()> {
        for symbol in ["UNITY_IOS", "UNITY_WEBGL"] {
            let assemblies = self.compile(Build::LeanPlayer(symbol), symbol)?;
            let bytes = self.shell.read_binary_file(assemblies.file("Gridwright"))?;
            let is_static = memmem::find(&bytes, b"__Internal").is_some();
            ensure!(is_static, "with {symbol}, the scripts do not import from __Internal");
            println!("With {symbol} and no Tilemap module, it compiles and imports __Internal.");
        }
        Ok(())
    }

    fn compile(&self, build: Build, name: &str) -> Result<Assemblies<'_>> {
        let folder = self.project.join("Library").join(name);
        Assemblies::of_package(self.shell, self.runtimes, build, &self.package, &folder)
    }

    fn expect(&self, game: &Path, text: &str) -> Result<()> {
        for runtime in [self.runtimes.mono()?, self.runtimes.dotnet()] {
            expect_output(tools::without_cargo_libraries(runtime.arg(game)), text)?;
        }
        Ok(())
    }
}

fn run_rust_program(shell: &Shell, folder: &Path, url: &str) -> Result<()> {
    let commit = cmd!(shell, "git rev-parse HEAD").read()?;
    cmd!(shell, "cargo new --quiet --vcs none --name walker {folder}").run()?;
    shell.copy_file("tests/install/walker.rs", folder.join("src/main.rs"))?;
    let _inside = shell.push_dir(folder);
    cmd!(shell, "cargo add --quiet gridwright --git {url} --rev {commit}").run()?;
    let cache = repository().join("target/verify/rust");
    expect_output(cmd!(shell, "cargo run --quiet --target-dir {cache}"), RUST_PROGRAM_PRINTS)?;
    println!("A Rust program, by git URL: {RUST_PROGRAM_PRINTS}");
    Ok(())
}

fn expect_output(program: Cmd, text: &str) -> Result<()> {
    let output = program.read()?;
    ensure!(output.contains(text), "`{program}` should print\n{text}\nbut printed\n{output}");
    Ok(())
}
