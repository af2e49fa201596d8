//! Compiles the files of `locales/`: into the Rust that names their words, and into what the page fetches.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

/// The first release's languages keep their names, and their texts can be had without a browser.
const RELEASED: [(&str, &str); 3] = [("en", "English"), ("zh-Hans", "Chinese"), ("nb", "Norwegian")];

/// What `assets/js/boot.js` needs by name.
const EARLY: [&str; 6] = ["Direction", "Start", "Reload", "FailedLoad", "FailedWasm", "FailedCrash"];

/// For each word its plural forms by name, or one form with no name. Values are `{0}`, and numbers `{#0}`.
type Texts = BTreeMap<String, BTreeMap<String, String>>;

pub fn declare() -> Result<(), Box<dyn Error>> {
    let mut languages = BTreeMap::new();
    for file in fs::read_dir("locales")? {
        let path = file?.path();
        let tag = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if path.extension().is_some_and(|ending| ending == "json") {
            languages.insert(tag, read(&path).map_err(|problem| format!("{}: {problem}", path.display()))?);
        }
    }
    let english = &languages["en"];
    for (tag, texts) in &languages {
        if let Some(key) = english
            .keys()
            .chain(texts.keys())
            .find(|&key| english.contains_key(key) != texts.contains_key(key))
        {
            return Err(format!("{key} is in only one of locales/en.json and locales/{tag}.json").into());
        }
    }
    let folder = env::var("OUT_DIR")?;
    // Beside the wasm, where `scripts/lib/finish-site.sh` finds them.
    let site = Path::new(&folder).join("../../../locales");
    fs::create_dir_all(&site)?;
    for (tag, texts) in &languages {
        fs::write(site.join(format!("{tag}.json")), for_the_page(texts))?;
    }
    fs::write(format!("{folder}/words.rs"), words(&languages))?;
    Ok(fs::write(format!("{folder}/languages.rs"), list(&languages))?)
}

fn read(path: &Path) -> Result<Texts, Box<dyn Error>> {
    let mut texts = Texts::new();
    for (key, text) in serde_json::from_str::<BTreeMap<String, String>>(
        fs::read_to_string(path)?.trim_start_matches('\u{feff}'),
    )? {
        let counted = text.replace("{{count}}", "{#0}");
        let marked = (0..4)
            .fold(counted, |text, at| text.replace(&format!("{{{{{at}, number}}}}"), &format!("{{#{at}}}")));
        let (word, form) = key.split_once('_').unwrap_or((&key, ""));
        texts
            .entry(word.into())
            .or_default()
            .insert(form.into(), marked.replace("{{", "{").replace("}}", "}"));
    }
    Ok(texts)
}

fn joined(texts: &Texts) -> Vec<String> {
    texts.values().map(|forms| forms.values().cloned().collect::<Vec<_>>().join("|")).collect()
}

/// Without its keys, which are a quarter of a file after gzip.
fn for_the_page(texts: &Texts) -> String {
    let mut file =
        serde_json::json!({ "forms": texts["MoveCount"].keys().collect::<Vec<_>>(), "texts": joined(texts) });
    EARLY.into_iter().for_each(|word| file[word] = texts[word][""].clone().into());
    file.to_string()
}

fn words(languages: &BTreeMap<String, Texts>) -> String {
    let names = languages["en"].keys().cloned().collect::<Vec<_>>().join(", ");
    let mut code = format!("#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum Word {{ {names} }}\n");
    for (tag, name) in RELEASED {
        let texts: Vec<_> = joined(&languages[tag]).iter().map(|text| text.replace("{#", "{")).collect();
        let text = format!("pub fn text(word: Word) -> &'static str {{ {texts:?}[word as usize] }}");
        code += &format!("pub mod {} {{ pub use super::Word; {text} }}\n", name.to_lowercase());
    }
    code
}

fn list(languages: &BTreeMap<String, Texts>) -> String {
    let variant = |tag: &String| match RELEASED.iter().find(|released| released.0 == tag) {
        Some((_, name)) => (*name).to_owned(),
        None => tag[..1].to_uppercase() + &tag[1..].replace('-', ""),
    };
    let (variants, count): (Vec<_>, _) = (languages.keys().map(variant).collect(), languages.len());
    let (tags, names): (Vec<_>, Vec<_>) =
        languages.iter().map(|(tag, texts)| (tag, &texts["LanguageName"][""])).unzip();
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum Language {{ {} }}\n\
         impl Language {{ pub const ALL: [Self; {count}] = [Self::{}]; }}\n\
         const TAGS: [&str; {count}] = {tags:?};\n\
         const NAMES: [&str; {count}] = {names:?};\n",
        variants.join(", "),
        variants.join(", Self::"),
    )
}
