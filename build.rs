//! Writes the C header, the C# imports and the hash of the source into `OUT_DIR`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// All that decides what a built library does.
const SOURCES: [&str; 4] = ["Cargo.lock", "Cargo.toml", "build.rs", "src"];

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result {
    for input in SOURCES.iter().chain(&["cbindgen.toml"]) {
        println!("cargo::rerun-if-changed={input}");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("source-hash"), source_hash()?)?;
    write_header(&out)?;
    write_csharp_imports(&out)
}

/// The same on every system, whatever its line ends and path separator.
fn source_hash() -> Result<String> {
    let mut hash = Sha256::new();
    for source in SOURCES {
        for file in files_under(source)? {
            let name = file.to_string_lossy().replace('\\', "/");
            let text = fs::read_to_string(&file)?.replace("\r\n", "\n");
            hash.update(format!("{name}\0{text}\0"));
        }
    }
    Ok(hex::encode(hash.finalize()))
}

/// In a fixed order, and without the strays that editors and file managers leave.
fn files_under(root: &str) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(root).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|end| end == "rs" || end == "toml" || end == "lock") {
            files.push(path);
        }
    }
    Ok(files)
}

fn write_header(out: &Path) -> Result {
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file("cbindgen.toml")?)
        .with_src("src/ffi/mod.rs")
        .generate()?
        .write_to_file(out.join("gridwright.h"));
    Ok(())
}

fn write_csharp_imports(out: &Path) -> Result {
    files_under("src/ffi")?
        .iter()
        .fold(csbindgen::Builder::default(), csbindgen::Builder::input_extern_file)
        .csharp_namespace("Gridwright.Native")
        .csharp_dll_name("gridwright")
        .csharp_dll_name_if("(UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR", "__Internal")
        .csharp_use_function_pointer(false)
        .csharp_generate_const_filter(|name| name.starts_with("GW_"))
        .generate_csharp_file(out.join("NativeMethods.g.cs"))
}
