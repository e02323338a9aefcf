//! The `.meta` file that Unity needs beside each file and folder of a package.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use uuid::Uuid;
use walkdir::WalkDir;

use super::platform::{Import, Platform};

/// Keeps these GUIDs apart from those of other packages with the same file names.
const GUID_NAMESPACE: Uuid = uuid::uuid!("6f0c1d52-93ab-4e77-8b0e-5a41c7d2e9f3");

/// Writes the missing metas and removes the orphaned ones. An existing one is never changed.
pub fn update(package: &Path) -> Result<()> {
    let survey = Survey::of(package)?;
    for asset in &survey.bare_assets {
        let text = meta_text(asset, package.join(asset).is_dir());
        fs::write(package.join(format!("{asset}.meta")), text)?;
        println!("Wrote {asset}.meta");
    }
    for meta in &survey.orphans {
        fs::remove_file(package.join(meta))?;
        println!("Removed {meta}");
    }
    check(package)
}

pub fn check(package: &Path) -> Result<()> {
    let survey = Survey::of(package)?;
    ensure!(
        survey == Survey::default(),
        "The metas are wrong: {survey:#?}\nDelete any with a bad GUID, and run `cargo xtask metas`."
    );
    Ok(())
}

/// All under `root` but hidden files, parents first, each with its `/`-separated relative path.
pub fn entries(root: &Path) -> Result<Vec<(String, PathBuf)>> {
    let walk = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
    walk.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| {
            let path = entry?.into_path();
            Ok((path.strip_prefix(root)?.to_string_lossy().replace('\\', "/"), path))
        })
        .collect()
}

#[derive(Debug, Default, PartialEq)]
struct Survey {
    bare_assets: Vec<String>,
    orphans: Vec<String>,
    bad_guids: Vec<String>,
}

impl Survey {
    fn of(package: &Path) -> Result<Self> {
        let mut survey = Self::default();
        let mut owners = HashMap::new();
        for (name, path) in entries(package)? {
            // Unity skips a folder that ends in `~`, but a sample's metas are imported with it.
            let needs_meta = |asset: &str| !asset.ends_with('~') && package.join(asset).exists();
            match name.strip_suffix(".meta") {
                Some(asset) if !needs_meta(asset) => survey.orphans.push(name),
                Some(_) => match guid_in(&fs::read_to_string(path)?) {
                    None => survey.bad_guids.push(format!("{name} has none")),
                    Some(guid) => {
                        let clash = owners.insert(guid, name.clone());
                        survey.bad_guids.extend(clash.map(|other| format!("{name} has {other}'s")));
                    }
                },
                None if needs_meta(&name) && !path.with_added_extension("meta").exists() => {
                    survey.bare_assets.push(name);
                }
                None => {}
            }
        }
        Ok(survey)
    }
}

fn guid_in(meta: &str) -> Option<Uuid> {
    meta.lines().find_map(|line| line.strip_prefix("guid: "))?.parse().ok()
}

fn meta_text(asset: &str, is_folder: bool) -> String {
    let guid = Uuid::new_v5(&GUID_NAMESPACE, asset.as_bytes()).simple();
    let plugin = Platform::value_variants().iter().find(|platform| platform.file() == asset);
    let (importer, settings) = match (plugin, asset.rsplit('.').next()) {
        (Some(platform), _) => ("PluginImporter", plugin_settings(&platform.import())),
        _ if is_folder => ("folderAsset: yes\nDefaultImporter", String::new()),
        _ if asset == "package.json" => ("PackageManifestImporter", String::new()),
        (_, Some("cs")) => ("MonoImporter", SCRIPT_SETTINGS.to_owned()),
        (_, Some("asmdef")) => ("AssemblyDefinitionImporter", String::new()),
        (_, Some("md" | "txt" | "json" | "xml")) => ("TextScriptImporter", String::new()),
        _ => ("DefaultImporter", String::new()),
    };
    format!(
        "fileFormatVersion: 2\nguid: {guid}\n{importer}:\n  externalObjects: {{}}\n{settings}  \
         userData:\n  assetBundleName:\n  assetBundleVariant:\n"
    )
}

const SCRIPT_SETTINGS: &str = "  serializedVersion: 2
  defaultReferences: []
  executionOrder: 0
  icon: {instanceID: 0}
";

/// With "Any" off, a platform that is not listed is off too.
fn plugin_settings(&Import { player, cpu, editor_os, constraint }: &Import) -> String {
    let entry = |platform: &str, enabled: bool, settings: &[(&str, &str)]| {
        let lines: String =
            settings.iter().map(|(key, value)| format!("\n        {key}: {value}")).collect();
        format!(
            "  - first:\n      {platform}\n    second:\n      enabled: {}\n      settings:{}\n",
            u8::from(enabled),
            if lines.is_empty() { " {}" } else { &lines }
        )
    };
    let editor =
        [("CPU", cpu), ("DefaultValueInitialized", "true"), ("OS", editor_os.unwrap_or("AnyOS"))];
    let constraints = constraint.map_or(" []".to_owned(), |symbol| format!("\n  - {symbol}"));
    let general = format!(
        "  serializedVersion: 2
  iconMap: {{}}
  executionOrder: {{}}
  defineConstraints:{constraints}
  isPreloaded: 0
  isOverridable: 0
  isExplicitlyReferenced: 0
  validateReferences: 1
  platformData:
"
    );
    general
        + &entry("Any:", false, &[])
        + &entry("Editor: Editor", editor_os.is_some(), &editor)
        + &entry(player, true, &[("CPU", cpu)])
}

#[cfg(test)]
mod tests {
    use xshell::Shell;

    use super::*;
    use crate::ship::PACKAGE;

    #[test]
    fn the_package_has_exactly_its_metas() -> Result<()> {
        check(&crate::repository().join(PACKAGE))
    }

    #[test]
    fn finds_and_mends_missing_and_orphaned_metas_and_refuses_a_shared_guid() -> Result<()> {
        let shell = Shell::new()?;
        let folder = shell.create_temp_dir()?;
        let package = folder.path();
        shell.change_dir(package);
        for file in ["Samples~/A/A.cs", "Gone.cs.meta", ".DS_Store"] {
            shell.write_file(file, "")?;
        }
        let survey = Survey::of(package)?;
        assert_eq!(survey.bare_assets, ["Samples~/A", "Samples~/A/A.cs"]);
        assert_eq!(survey.orphans, ["Gone.cs.meta"]);
        update(package)?;

        shell.write_file("B.cs", "")?;
        shell.copy_file("Samples~/A/A.cs.meta", "B.cs.meta")?;
        assert!(update(package).is_err_and(|error| error.to_string().contains("has B.cs.meta's")));
        Ok(())
    }

    #[test]
    fn before_unity_6_3_only_one_linux_plugin_is_seen() {
        let metas = Platform::value_variants().iter().map(|it| (it, meta_text(it.file(), false)));
        for (&platform, meta) in metas {
            let constraints = match platform {
                Platform::LinuxArm64 => "  defineConstraints:\n  - UNITY_6000_3_OR_NEWER\n  is",
                _ => "  defineConstraints: []\n",
            };
            assert!(meta.contains(constraints), "{meta}");
        }
    }

    #[test]
    fn a_plugin_is_on_for_one_player_and_only_for_its_own_editor() {
        for platform in Platform::value_variants() {
            let editors = usize::from(Platform::EDITORS.contains(platform));
            let meta = meta_text(platform.file(), false);
            assert_eq!(meta.matches("enabled: 1").count(), 1 + editors, "{meta}");
            assert_eq!(meta.matches("OS: AnyOS").count(), 1 - editors, "{meta}");
        }
    }
}
