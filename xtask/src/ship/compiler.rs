//! Compiles the library as it ships, for any platform.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fat_macho::FatWriter;
use memchr::memmem;
use xshell::{Cmd, Shell, cmd};

use super::platform::Platform;
use crate::{rust, tools};

/// The oldest that Rust's standard library runs on.
pub const GLIBC_FLOOR: &str = "2.17";
/// The oldest that Unity 2021.3 builds for.
const ANDROID_API: u32 = 22;

/// A Rust toolchain that can build a given set of platforms.
pub struct Compiler<'a> {
    shell: &'a Shell,
    sysroot: PathBuf,
    builds_std: bool,
}

impl<'a> Compiler<'a> {
    /// The user's toolchain if it has every target; otherwise one with the source of `std`.
    pub fn for_platforms(shell: &'a Shell, platforms: &[Platform]) -> Result<Self> {
        let sysroot = PathBuf::from(cmd!(shell, "rustc --print sysroot").read()?);
        let missing: Vec<&str> = (platforms.iter().flat_map(|platform| platform.rust_targets()))
            .filter(|target| !sysroot.join("lib/rustlib").join(target).exists())
            .copied()
            .collect();
        // The prebuilt `std` for WebAssembly unwinds, and uses features that Unity's linker lacks.
        let needs_own_std = platforms.contains(&Platform::Webgl);
        if missing.is_empty() && !needs_own_std {
            return Ok(Self { shell, sysroot, builds_std: false });
        }
        let sysroot = tools::RUST_WITH_SOURCE.find_or_install(shell).with_context(|| {
            if needs_own_std {
                "WebGL needs `rustup component add rust-src`".to_owned()
            } else {
                format!("Run `rustup target add {}`", missing.join(" "))
            }
        })?;
        Ok(Self { shell, sysroot, builds_std: true })
    }

    /// The bytes of the platform's plugin.
    pub fn build(&self, platform: Platform) -> Result<Vec<u8>> {
        let mut slices = (platform.rust_targets().iter())
            .map(|target| self.build_target(platform, target))
            .collect::<Result<Vec<_>>>()?;
        if slices.len() == 1 {
            return Ok(slices.remove(0));
        }
        let mut universal = FatWriter::new();
        for slice in slices {
            universal.add(slice)?;
        }
        let mut bytes = Vec::new();
        universal.write_to(&mut bytes)?;
        Ok(bytes)
    }

    fn build_target(&self, platform: Platform, target: &str) -> Result<Vec<u8>> {
        let folder = &self.build_folder(platform);
        let local_paths = self.local_paths()?;
        let mut flags = platform_flags(platform, target)?;
        for (path, neutral) in &local_paths {
            flags.push(format!("--remap-path-prefix={}={neutral}", path.display()));
        }
        // Link-time optimisation needs the one crate type.
        let is_static = matches!(platform, Platform::Ios | Platform::Webgl);
        self.cargo_rustc(platform, target)?
            .args(["--package", "gridwright", "--lib", "--locked", "--profile", "plugin"])
            .args(["--features", rust::PLUGIN_FEATURES, "--target-dir", folder])
            .args(["--crate-type", if is_static { "staticlib" } else { "cdylib" }])
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
            .env("MACOSX_DEPLOYMENT_TARGET", "11.0")
            .env("IPHONEOS_DEPLOYMENT_TARGET", "12.0")
            .run()?;

        let file = format!("{folder}/{target}/plugin/{}", platform.file_name());
        let bytes = self.shell.read_binary_file(&file)?;
        for (path, _) in local_paths {
            let folder = path.join("");
            let found = memmem::find(&bytes, folder.as_os_str().as_encoded_bytes());
            ensure!(found.is_none(), "{file} gives away the path {}", path.display());
        }
        Ok(bytes)
    }

    /// The toolchain, and the linker of the host's own target, also decide how build scripts are
    /// compiled. Builds that differ in either would undo each other in one folder.
    fn build_folder(&self, platform: Platform) -> String {
        let toolchain = if self.builds_std { "own-std" } else { "prebuilt-std" };
        format!("target/plugins/{toolchain}{}", if platform.is_host() { "-host" } else { "" })
    }

    fn cargo_rustc(&self, platform: Platform, target: &str) -> Result<Cmd<'a>> {
        let bin = self.sysroot.join("bin");
        let is_linux = matches!(platform, Platform::Linux | Platform::LinuxArm64);
        // Zig links against an old glibc, and for macOS without Apple's SDK.
        let cargo = if is_linux || (platform == Platform::Macos && !platform.is_host()) {
            let zig = tools::Zig::find_or_install(self.shell)?;
            self.shell.cmd(zig.cargo_zigbuild).env("CARGO_ZIGBUILD_ZIG_PATH", zig.zig)
        } else {
            self.shell.cmd(bin.join("cargo"))
        };
        let target = if is_linux { format!("{target}.{GLIBC_FLOOR}") } else { target.to_owned() };
        let cargo = tools::without_cargo_libraries(cargo)
            .args(["rustc", "--target", &target])
            .env("CARGO", bin.join("cargo"))
            .env("PATH", tools::path_with(&bin)?);
        Ok(if self.builds_std {
            // With no features, `std` leaves out the code that prints backtraces.
            let features = if platform == Platform::Webgl { "" } else { "panic-unwind" };
            (cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std,panic_abort"))
                .arg(format!("-Zbuild-std-features={features}"))
        } else {
            cargo
        })
    }

    /// The folders whose names would end up in panic messages, each with its stand-in.
    fn local_paths(&self) -> Result<[(PathBuf, &'static str); 3]> {
        let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
        let cargo_home = cargo_home.or_else(|| Some(dirs::home_dir()?.join(".cargo")));
        let registry = cargo_home.context("this user has no home folder")?.join("registry");
        Ok([
            (self.shell.current_dir(), "gridwright"),
            (registry, "registry"),
            (self.sysroot.clone(), "rust"),
        ])
    }
}

fn platform_flags(platform: Platform, target: &str) -> Result<Vec<String>> {
    let flags: &[&str] = match platform {
        // Players need not have the Visual C++ runtime.
        Platform::Windows if target.ends_with("msvc") => &["-Ctarget-feature=+crt-static"],
        Platform::Windows => {
            if !platform.is_host() {
                tools::mingw()?;
            }
            &["-Clink-arg=-Wl,--no-insert-timestamp"]
        }
        Platform::Macos => &[
            "-Clink-arg=-Wl,-install_name,@rpath/libgridwright.dylib",
            // Room for a signature's load command, which Zig does not leave.
            "-Clink-arg=-Wl,-headerpad,0x1000",
        ],
        Platform::AndroidArm64 => return android_flags("aarch64-linux-android"),
        Platform::AndroidArmv7 => return android_flags("armv7a-linux-androideabi"),
        Platform::Webgl => &["-Ctarget-cpu=mvp", "-Cpanic=abort"],
        Platform::Linux | Platform::LinuxArm64 | Platform::Ios => &[],
    };
    Ok(flags.iter().map(|&flag| flag.to_owned()).collect())
}

fn android_flags(clang_target: &str) -> Result<Vec<String>> {
    let ndk = ["ANDROID_NDK_ROOT", "ANDROID_NDK_HOME"].into_iter().find_map(env::var_os).context(
        "Android needs the NDK, r23 or later. Set ANDROID_NDK_ROOT to its folder, \
         which Unity shows under Preferences > External Tools",
    )?;
    let host = if cfg!(target_os = "macos") { "darwin" } else { env::consts::OS };
    let clang = Path::new(&ndk).join(format!("toolchains/llvm/prebuilt/{host}-x86_64/bin/clang"));
    let clang = which::which(&clang)
        .with_context(|| format!("{} is missing; is that folder an NDK?", clang.display()))?;
    Ok(vec![
        format!("-Clinker={}", clang.display()),
        format!("-Clink-arg=--target={clang_target}{ANDROID_API}"),
        "-Clink-arg=-Wl,-z,max-page-size=16384".to_owned(),
    ])
}
