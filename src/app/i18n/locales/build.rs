//! Checks that the languages agree, and runs leptos_i18n's generator on them.

mod phrases;

use leptos_i18n_parser::parse_locales::locale::BuildersKeys;
use leptos_i18n_parser::parse_locales::options::{Config, ParseOptions};
use leptos_i18n_parser::parse_locales::parse_locales;
use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=en.json");
    println!("cargo::rerun-if-changed=it.json");
    report_differences(&phrases::read("en.json")?, &phrases::read("it.json")?);

    let config = Config::new("en")?
        .add_locale("it")?
        .locales_path(".")
        .parse_options(ParseOptions::new().interpolate_display(true));
    let mut parsed = parse_locales(None, config)?;
    for error in parsed.diag.errors().iter() {
        println!("cargo::error={error}");
    }
    let BuildersKeys::Locales { locales, .. } = &parsed.builder_keys else {
        return Err("each language must be one file".into());
    };

    // The wasm finds a string by its place, so it must never meet the file of another build.
    let strings = Vec::from_iter(locales.iter().map(|locale| &locale.strings));
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(strings);
    let file_of = |language: &str| format!("{language}-{hash:016x}.json");
    let files = BTreeMap::from_iter(locales.iter().map(|locale| {
        let strings = Vec::from_iter(locale.strings.iter().map(|string| &**string));
        (file_of(&locale.name.name), strings)
    }));
    parsed.cfg.translations_uri = Some(file_of("{locale}").into());

    let code = leptos_i18n_codegen::gen_code(&parsed, None, false, None, false)?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("i18n.rs"), code.to_string())?;
    Ok(fs::write(
        out.join("files.json"),
        serde_json::to_vec(&files)?,
    )?)
}

/// leptos_i18n would only warn of a missing key, and lets placeholders differ.
fn report_differences(english: &phrases::Phrases, italian: &phrases::Phrases) {
    for key in BTreeSet::from_iter(english.keys().chain(italian.keys())) {
        match (english.get(key), italian.get(key)) {
            (None, _) => println!("cargo::error=en.json lacks {key}"),
            (_, None) => println!("cargo::error=it.json lacks {key}"),
            (Some(one), Some(other)) if placeholders(one) != placeholders(other) => {
                println!("cargo::error={key} has other placeholders in it.json than in en.json");
            }
            _ => {}
        }
    }
}

fn placeholders(phrase: &str) -> BTreeSet<&str> {
    let openings = phrase.split("{{").skip(1);
    openings
        .filter_map(|rest| Some(rest.split_once("}}")?.0.trim()))
        .collect()
}
