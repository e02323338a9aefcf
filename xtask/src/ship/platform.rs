//! The platforms that have a plugin: what Rust builds for each, and how Unity imports it.

use std::env::consts::OS;

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Platform {
    Windows,
    Macos,
    Linux,
    LinuxArm64,
    AndroidArm64,
    AndroidArmv7,
    Ios,
    Webgl,
}

/// The values of a plugin's import settings, as Unity spells them.
pub struct Import {
    pub player: &'static str,
    pub cpu: &'static str,
    pub editor_os: Option<&'static str>,
    /// A scripting symbol without which Unity ignores the plugin.
    pub constraint: Option<&'static str>,
}

impl Platform {
    /// Their plugins are committed, because an install from a git URL has no build step.
    pub const EDITORS: [Self; 3] = [Self::Windows, Self::Macos, Self::Linux];

    pub fn is_host(self) -> bool {
        matches!(
            (self, OS),
            (Self::Windows, "windows") | (Self::Macos, "macos") | (Self::Linux, "linux")
        )
    }

    /// The plugin's path in the package. PluginLoader.cs names the same files.
    pub fn file(self) -> &'static str {
        match self {
            Self::Windows => "Plugins/Windows/x86_64/gridwright.dll",
            Self::Macos => "Plugins/macOS/libgridwright.dylib",
            Self::Linux => "Plugins/Linux/x86_64/libgridwright.so",
            Self::LinuxArm64 => "Plugins/Linux/arm64/libgridwright.so",
            Self::AndroidArm64 => "Plugins/Android/arm64-v8a/libgridwright.so",
            Self::AndroidArmv7 => "Plugins/Android/armeabi-v7a/libgridwright.so",
            Self::Ios => "Plugins/iOS/libgridwright.a",
            Self::Webgl => "Plugins/WebGL/libgridwright.a",
        }
    }

    pub fn file_name(self) -> &'static str {
        self.file().rsplit('/').next().unwrap_or_default()
    }

    pub fn rust_targets(self) -> &'static [&'static str] {
        match self {
            Self::Windows if cfg!(target_env = "msvc") => &["x86_64-pc-windows-msvc"],
            Self::Windows => &["x86_64-pc-windows-gnu"],
            Self::Macos => &["x86_64-apple-darwin", "aarch64-apple-darwin"],
            Self::Linux => &["x86_64-unknown-linux-gnu"],
            Self::LinuxArm64 => &["aarch64-unknown-linux-gnu"],
            Self::AndroidArm64 => &["aarch64-linux-android"],
            Self::AndroidArmv7 => &["armv7-linux-androideabi"],
            Self::Ios => &["aarch64-apple-ios"],
            Self::Webgl => &["wasm32-unknown-emscripten"],
        }
    }

    pub fn import(self) -> Import {
        let (player, cpu, editor_os) = match self {
            Self::Windows => ("Standalone: Win64", "x86_64", Some("Windows")),
            Self::Macos => ("Standalone: OSXUniversal", "AnyCPU", Some("OSX")),
            Self::Linux => ("Standalone: Linux64", "x86_64", Some("Linux")),
            Self::LinuxArm64 => ("Standalone: Linux64", "ARM64", None),
            Self::AndroidArm64 => ("Android: Android", "ARM64", None),
            Self::AndroidArmv7 => ("Android: Android", "ARMv7", None),
            Self::Ios => ("iPhone: iOS", "ARM64", None),
            Self::Webgl => ("WebGL: WebGL", "AnyCPU", None),
        };
        // Earlier versions take two Linux plugins of one name for a collision, whatever their CPU.
        let constraint = (self == Self::LinuxArm64).then_some("UNITY_6000_3_OR_NEWER");
        Import { player, cpu, editor_os, constraint }
    }
}
