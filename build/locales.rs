//! Writes the Rust that stands for the files of `locales/`, so that a language needs none of its own.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

/// The first release's languages keep their names, and their texts can be had without a browser.
const RELEASED: [(&str, &str); 3] = [("en", "English"), ("zh-Hans", "Chinese"), ("nb", "Norwegian")];

/// The forms of each word, in the order of the keys. `assets/js/words.js` sorts them alike.
type Texts = BTreeMap<String, Vec<String>>;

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
    fs::write(format!("{folder}/words.rs"), words(&languages))?;
    Ok(fs::write(format!("{folder}/languages.rs"), list(&languages))?)
}

fn read(path: &Path) -> Result<Texts, Box<dyn Error>> {
    let mut texts = Texts::new();
    for (key, text) in serde_json::from_str::<BTreeMap<String, String>>(
        fs::read_to_string(path)?.trim_start_matches('\u{feff}'),
    )? {
        let plain =
            text.replace("{{count}}", "{0}").replace(", number}}", "}").replace("{{", "{").replace("}}", "}");
        texts.entry(key.split('_').next().unwrap_or_default().into()).or_default().push(plain);
    }
    Ok(texts)
}

fn words(languages: &BTreeMap<String, Texts>) -> String {
    let names = languages["en"].keys().cloned().collect::<Vec<_>>().join(", ");
    let mut code = format!("#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum Word {{ {names} }}\n");
    for (tag, name) in RELEASED {
        let texts: Vec<_> = languages[tag].values().map(|forms| forms.join("|")).collect();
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
        languages.iter().map(|(tag, texts)| (tag, &texts["LanguageName"][0])).unzip();
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum Language {{ {} }}\n\
         impl Language {{ pub const ALL: [Self; {count}] = [Self::{}]; }}\n\
         const TAGS: [&str; {count}] = {tags:?};\n\
         const NAMES: [&str; {count}] = {names:?};\n",
        variants.join(", "),
        variants.join(", Self::"),
    )
}
