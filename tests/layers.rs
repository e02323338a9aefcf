//! Imports run one way, in the order that the manual gives.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

#[test]
fn each_module_imports_only_those_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let table = page.lines().skip_while(|line| !line.starts_with("| `"));
    let order: Vec<_> = table.map_while(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    let rank = |module: &str| order.iter().position(|&listed| listed == module);

    let source = root.join("src");
    for entry in WalkDir::new(&source).into_iter().map(Result::unwrap) {
        let path = entry.path().strip_prefix(&source).unwrap();
        let module =
            path.iter().next().unwrap_or_default().to_str().unwrap().trim_end_matches(".rs");
        if entry.file_type().is_file() && module != "lib" {
            let own = rank(module).unwrap_or_else(|| panic!("the manual does not list `{module}`"));
            for import in fs::read_to_string(entry.path()).unwrap().split("crate::").skip(1) {
                let name = import.split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
                // What the crate's root offers stands above nothing but the C layer.
                let used = rank(name).unwrap_or(order.len() - 1);
                assert!(used <= own, "{} imports `{name}`", path.display());
            }
        }
    }
}
