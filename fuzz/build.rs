//! Writes a caller for each export and a maker for each struct in the header, so none is missed.

use std::fmt::Write;
use std::{env, fs};

use regex::Regex;

const HEADER: &str = "../include/gridwright.h";
/// These have makers of their own, which know what the numbers mean.
const BY_HAND: [&str; 2] = ["gw_cell", "gw_box"];

/// A parameter or a field.
struct Item<'a> {
    kind: &'a str,
    name: &'a str,
    is_pointer: bool,
    is_const: bool,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={HEADER}");
    let header = fs::read_to_string(HEADER)?;
    let header = Regex::new(r"(?s)/\*.*?\*/|//[^\n]*")?.replace_all(&header, "");
    let mut code = String::new();
    for found in Regex::new(r"typedef struct (\w+) \{([^}]*)\}")?.captures_iter(&header) {
        let (_, [name, body]) = found.extract();
        if !BY_HAND.contains(&name) && !is_handle(&header, name) {
            let fields = items(body, ';');
            let (draws, names) = (draws(&header, &fields, name), names(&fields));
            writeln!(
                code,
                "fn {name}(a: &mut Arguments) -> {name} {{ {draws} {name} {{ {names} }} }}"
            )?;
        }
    }
    code += "pub const EXPORTS: &[(&str, fn(&mut Arguments) -> gw_status)] = &[\n";
    for found in Regex::new(r"gw_status (\w+)\(([^)]*)\);")?.captures_iter(&header) {
        let (_, [name, list]) = found.extract();
        let parameters = items(list, ',');
        let (draws, names) = (draws(&header, &parameters, name), names(&parameters));
        let created =
            parameters.iter().find(|item| item.is_pointer && is_handle(&header, item.kind));
        let keep = created.map_or(String::new(), |Item { kind, name, .. }| {
            format!("if status == GW_OK {{ a.keep({kind:?}, unsafe {{ *{name} }}.id); }}")
        });
        let call = format!("let status = a.call(|| unsafe {{ {name}({names}) }});");
        writeln!(code, "({name:?}, |a| {{ {draws} {call} {keep} status }}),")?;
    }
    code += "];\npub const DESTROYERS: &[(&str, fn(u64) -> gw_status)] = &[\n";
    for found in Regex::new(r"(\w+_destroy)\(struct (\w+)")?.captures_iter(&header) {
        let (_, [name, kind]) = found.extract();
        writeln!(code, "({kind:?}, |id| {name}({kind} {{ id }})),")?;
    }
    Ok(fs::write(env::var("OUT_DIR")? + "/exports.rs", code + "];\n")?)
}

fn items(list: &str, separator: char) -> Vec<Item<'_>> {
    // `void`, and what follows the last separator, are not two words.
    let items = list.split(separator).filter_map(|text| {
        let (kind, name) = text.trim().rsplit_once([' ', '*'])?;
        let kind = kind.split_whitespace().last()?;
        Some(Item { kind, name, is_pointer: text.contains('*'), is_const: text.contains("const ") })
    });
    items.collect()
}

fn names(items: &[Item]) -> String {
    items.iter().map(|item| format!("{},", item.name)).collect()
}

fn is_handle(header: &str, kind: &str) -> bool {
    header.contains(&format!("{kind}_destroy("))
}

/// Statements that draw each item. A buffer has exactly the length that follows it, or else the
/// greatest of the counts, so that a sanitizer sees one item too many.
fn draws(header: &str, items: &[Item], owner: &str) -> String {
    let is_length = |item: &&Item| item.kind == "size_t" && !item.is_pointer;
    let mut code = String::from("let most = 1;");
    let counts_bytes = items.iter().any(|item| item.name == "bytes");
    for &Item { name, .. } in items.iter().filter(is_length) {
        code += &format!("let {name} = a.length({:?});", if counts_bytes { "size" } else { name });
        if name.ends_with("count") {
            code += &format!("let most = {name}.max(most);");
        }
    }
    for (place, item) in items.iter().enumerate().filter(|(_, item)| !is_length(item)) {
        let Item { kind, name, .. } = *item;
        let length = items.get(place + 1).filter(is_length).map_or("most", |next| next.name);
        let value = match kind {
            "void" => "0_u8".into(),
            "float" => "a.float()".into(),
            "uint32_t" if name == "size" => format!("a.size_of::<{owner}>()"),
            _ if is_handle(header, kind) => format!("{kind} {{ id: a.handle({kind:?}) }}"),
            _ if header.contains(&format!("struct {kind} ")) => format!("{kind}(a)"),
            _ if kind.starts_with("gw_") => format!("a.choice({}) as _", choices(header, kind)),
            _ => format!("a.integer({name:?}) as _"),
        };
        let length =
            if kind.ends_with("_options") || kind.ends_with("_layout") { "1" } else { length };
        code += &match item {
            Item { is_pointer: false, .. } => format!("let {name} = {value};"),
            Item { kind: "void", .. } => {
                format!("let {name} = a.buffer({length}, |_| 0_u8).cast();")
            }
            Item { name: "bytes", is_const: true, .. } => {
                format!("let ({name}, {length}) = a.save();")
            }
            Item { is_const: true, .. } => format!("let {name} = a.buffer({length}, |a| {value});"),
            _ => format!("let {name} = a.buffer({length}, |_| bytemuck::Zeroable::zeroed());"),
        };
    }
    code
}

/// How many constants there are for an enumeration.
fn choices(header: &str, kind: &str) -> usize {
    header.matches(&format!("#define {}_", kind.to_uppercase())).count().max(2)
}
