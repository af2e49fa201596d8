//! Declares the words and languages of `locales/`, and sets two flags.
//!
//! - `cfg(page)`: this is compiled for a browser. Native builds leave the browser code out, so `cargo test`
//!   does not have to compile Leptos.
//! - `cfg(split)`: `scripts/build` will cut the wasm into parts that load on demand.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("words.rs"), declare_words()?)?;
    fs::write(out.join("languages.rs"), declare_languages()?)?;

    println!("cargo::rerun-if-env-changed=TESSERA_SPLIT");
    println!("cargo::rustc-check-cfg=cfg(page, split)");
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        println!("cargo::rustc-cfg=page");
        // The data lies above the stack, and below 1 MiB each address in the code is a byte shorter.
        println!("cargo::rustc-link-arg-bins=-zstack-size=786432");
        if env::var_os("TESSERA_SPLIT").is_some() {
            println!("cargo::rustc-cfg=split");
            println!("cargo::rustc-link-arg-bins=--emit-relocs");
        }
    }
    Ok(())
}

fn read_locale(path: &Path) -> Result<BTreeMap<String, String>, Box<dyn Error>> {
    let json = fs::read_to_string(path)?;
    serde_json::from_str(json.trim_start_matches('\u{feff}'))
        .map_err(|problem| format!("{}: {problem}", path.display()).into())
}

/// One variant for each English key, in their sorted order. The plural forms of a word, such as `MoveCount_one`, share theirs.
fn declare_words() -> Result<String, Box<dyn Error>> {
    let english = read_locale(Path::new("locales/en.json"))?;
    let words: BTreeSet<&str> = english.keys().filter_map(|key| key.split('_').next()).collect();
    let keys = Vec::from_iter(words);
    Ok(format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum Word {{ {variants} }}\n\
         const WORD_COUNT: usize = {count};\n",
        count = keys.len(),
        variants = keys.join(", "),
    ))
}

/// One variant for each file: `zh-Hans.json` gives `ZhHans`.
fn declare_languages() -> Result<String, Box<dyn Error>> {
    let mut languages = BTreeMap::new();
    for file in fs::read_dir("locales")? {
        let file = file?;
        if let Some(tag) = file.file_name().to_string_lossy().strip_suffix(".json") {
            let name = read_locale(&file.path())?.remove("LanguageName");
            languages.insert(tag.to_owned(), name.ok_or(format!("locales/{tag}.json has no LanguageName"))?);
        }
    }
    let variants: Vec<_> =
        languages.keys().map(|tag| tag[..1].to_uppercase() + &tag[1..].replace('-', "")).collect();
    Ok(format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum Language {{ {} }}\n\
         impl Language {{ pub const ALL: [Self; {}] = [Self::{}]; }}\n\
         const TAGS: &[&str] = &{:?};\n\
         const NAMES: &[&str] = &{:?};\n",
        variants.join(", "),
        variants.len(),
        variants.join(", Self::"),
        languages.keys(),
        languages.values(),
    ))
}
