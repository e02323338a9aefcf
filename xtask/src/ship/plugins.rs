//! Puts plugins into a package, and tells whether those in one come from the present source.

use std::path::Path;

use anyhow::{Result, ensure};
use memchr::memmem;
use xshell::Shell;

use super::compiler::Compiler;
pub use super::compiler::GLIBC_FLOOR;
use super::platform::Platform;
use super::{metas, signing};
use crate::rust;

/// Builds the plugins into `package`, and writes the metas that it then lacks.
pub fn build_into(shell: &Shell, package: &Path, platforms: &[Platform]) -> Result<()> {
    let compiler = Compiler::for_platforms(shell, platforms)?;
    for &platform in platforms {
        let bytes = compiler.build(platform)?;
        if platform == Platform::Macos {
            signing::require_room(&bytes)?;
        }
        shell.write_file(package.join(platform.file()), &bytes)?;
        println!("Wrote {} ({} KB)", platform.file(), bytes.len() / 1000);
    }
    metas::update(&shell.current_dir().join(package))
}

/// The editor platforms whose plugin in `package` is missing or from other source.
pub fn stale(shell: &Shell, package: &Path) -> Result<Vec<Platform>> {
    let hash = rust::source_hash(shell)?;
    let is_stale = |platform: &Platform| {
        let bytes = shell.read_binary_file(package.join(platform.file())).unwrap_or_default();
        !is_built_from(&hash, *platform, &bytes)
    };
    Ok(Platform::EDITORS.into_iter().filter(is_stale).collect())
}

pub fn require_current(shell: &Shell, package: &Path) -> Result<()> {
    let stale = stale(shell, package)?;
    ensure!(
        stale.is_empty(),
        "The plugins for {stale:?} in {} are missing or from other source. \
         Run `cargo xtask plugins` and commit them.",
        package.display()
    );
    signing::require_room(&shell.read_binary_file(package.join(Platform::Macos.file()))?)
}

/// Searches the file, since a library for another system cannot be asked.
fn is_built_from(hash: &str, platform: Platform, plugin: &[u8]) -> bool {
    memmem::find_iter(plugin, hash).count() >= platform.rust_targets().len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_architecture_of_a_plugin_must_carry_the_hash() {
        assert!(is_built_from("abc", Platform::Linux, b"..abc.."));
        assert!(!is_built_from("abc", Platform::Linux, b"..abd.."));
        assert!(!is_built_from("abc", Platform::Macos, b"abc..abd"));
        assert!(is_built_from("abc", Platform::Macos, b"abc..abc"));
    }
}
