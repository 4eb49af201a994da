//! Runs bindgen over a library's headers.

use std::collections::HashSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::headers::Package;
use crate::model::{Api, Item, Kind, Type, Value};
use crate::outline::{Define, Outline};
use crate::vendors::Library;
use crate::{names, parse};

/// Marks the variable through which clang evaluates a macro, casts and all.
const PROBE: &str = "kernarg_macro_";

/// Reads `library`, whose headers are in `folders`.
pub fn read(library: &Library, folders: &[PathBuf]) -> Result<(Api, Outline)> {
    let mut outline = Outline::default();
    for header in library.headers {
        let bytes = (folders
            .iter()
            .find_map(|folder| std::fs::read(folder.join(header)).ok()))
        .with_context(|| {
            let Package { name, version, .. } = &library.packages[0];
            format!("no {header} is in {folders:?}: install an SDK as new as {name} {version}")
        })?;
        outline.add(header, &String::from_utf8_lossy(&bytes));
    }
    let defines: Vec<_> = (outline.defines.iter())
        .filter_map(|define| Some((define, (library.constant_type)(define, &outline)?)))
        .collect();

    let mut source = library.includes();
    let integers = defines.iter().filter(|(d, ty)| literal(d, ty).is_none());
    for (Define { name, .. }, _) in integers {
        writeln!(
            source,
            "#ifdef {name}\nconst long long {PROBE}{name} = (long long)({name});\n#endif"
        )?;
    }
    let mut api = Api::default();
    let mut known = HashSet::new();
    for macros in library.views {
        let items = bindgen(library, &source, &["-std=gnu11"], macros, folders)?;
        let new = items.into_iter().filter(|i| known.insert(i.name.clone()));
        api.items.extend(new);
    }
    if library.has_cpp {
        let language = ["-xc++", "-std=c++11"];
        let mut items = bindgen(library, &library.includes(), &language, &[], folders)?;
        items.retain(|item| matches!(item.kind, Kind::Function(_)) && !known.contains(&item.name));
        api.items.extend(items);
    }
    let constants: Vec<_> = defines
        .iter()
        .filter_map(|(d, ty)| constant(&api, d, ty))
        .collect();
    api.items.retain(|item| !item.name.starts_with(PROBE));
    api.items.extend(constants);

    names::tidy(&mut api, &outline);
    (library.adjust)(&mut api);
    Ok((api, outline))
}

/// The constant for a macro of type `ty` that is text or a real number.
fn literal(define: &Define, ty: &str) -> Option<Kind> {
    if matches!(ty, "f32" | "f64") {
        let value = define.text.trim_end_matches('f').parse().ok()?;
        return Some(Kind::Constant(Type::named(ty), Value::Real(value)));
    }
    let text = define.text.strip_prefix('"')?.strip_suffix('"')?;
    let text = Value::Text(text.to_owned());
    Some(Kind::Constant(Type::named("&str"), text))
}

fn constant(api: &Api, define: &Define, ty: &str) -> Option<Item> {
    let kind = if let Some(kind) = literal(define, ty) {
        kind
    } else {
        let Kind::Constant(_, value) = &api.get(&format!("{PROBE}{}", define.name))?.kind else {
            return None;
        };
        let ty = match define.cast() {
            Some("void*") => Type::Pointer {
                mutable: true,
                to: Box::new(Type::named("c_void")),
            },
            Some("intptr_t") => Type::named("isize"),
            // A cast to this only widens a flag.
            Some("cl_bitfield") | None => Type::named(ty),
            Some(cast) => Type::named(cast),
        };
        Kind::Constant(ty, value.clone())
    };
    Some(Item::new(&define.name, kind))
}

fn bindgen(
    library: &Library,
    source: &str,
    language: &[&str],
    macros: &[&str],
    folders: &[PathBuf],
) -> Result<Vec<Item>> {
    // One target and our own C library, so that the machine leaves no trace in the output.
    let ours = Path::new(env!("CARGO_MANIFEST_DIR")).join("include");
    let folders = [ours.join("libc"), ours.join("graphics")]
        .into_iter()
        .chain(folders.to_vec());
    let builder = bindgen::builder()
        .header_contents("kernarg.h", source)
        .detect_include_paths(false)
        .clang_args(["--target=x86_64-unknown-linux-gnu", "-nostdinc", "-w"])
        .clang_args(language)
        .clang_args(["-U__SSE__", "-U__SSE2__", "-U__MMX__"])
        .clang_args(folders.map(|folder| format!("-I{}", folder.display())))
        .clang_args(macros.iter().map(|definition| format!("-D{definition}")))
        .allowlist_var(format!("{PROBE}.*|{}", library.nameless_values))
        .allowlist_type(library.types)
        .allowlist_function(library.functions)
        .default_enum_style(bindgen::EnumVariation::ModuleConsts)
        .anon_fields_prefix(names::NAMELESS_MEMBER)
        .prepend_enum_name(false)
        .generate_comments(false)
        .layout_tests(false)
        .formatter(bindgen::Formatter::None);
    let output = builder
        .generate()
        .context("clang cannot parse the headers")?;
    parse::items(&output.to_string())
}
