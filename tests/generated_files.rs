//! The committed header and C# imports are those that the build generates.

use std::fs;
use std::path::Path;

fn assert_current(folder: &str, name: &str) {
    // A checkout on Windows may have changed the line endings.
    let read = |folder: &Path| fs::read_to_string(folder.join(name)).unwrap().replace("\r\n", "\n");
    let committed = read(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let generated = read(Path::new(env!("OUT_DIR")));
    assert!(committed == generated, "{folder}/{name} is out of date; run `cargo xtask generate`");
}

#[test]
fn the_header_is_current() {
    assert_current("include", "gridwright.h");
}

#[test]
fn the_csharp_imports_are_current() {
    assert_current("unity-bindings/Runtime", "NativeMethods.g.cs");
}
