//! Generates the C header and the C# imports into `OUT_DIR`, both from `src/ffi`.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/ffi");
    println!("cargo::rerun-if-changed=cbindgen.toml");
    let out = PathBuf::from(env::var("OUT_DIR")?);

    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file("cbindgen.toml")?)
        .with_src("src/ffi/mod.rs")
        .generate()?
        .write_to_file(out.join("gridwright.h"));

    let mut sources: Vec<PathBuf> =
        fs::read_dir("src/ffi")?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<_>>()?;
    sources.sort();
    sources
        .iter()
        .fold(csbindgen::Builder::default(), csbindgen::Builder::input_extern_file)
        .csharp_namespace("Gridwright.Native")
        .csharp_dll_name("gridwright")
        .csharp_dll_name_if("(UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR", "__Internal")
        .csharp_use_function_pointer(false)
        .csharp_generate_const_filter(|name| name.starts_with("GW_"))
        .generate_csharp_file(out.join("NativeMethods.g.cs"))
}
