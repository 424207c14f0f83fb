//! The build script: gathers the app's English phrases and pairs each with its Italian.
//!
//! A phrase that is missing, unused or has other placeholders in Italian fails the build. With
//! `SIX_TWENTIES_DRAFT` set it stays English instead, so that a screen can be tried before it is translated.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const ITALIAN: &str = "src/app/i18n/italian.json";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed=SIX_TWENTIES_DRAFT");
    if env::var_os("CARGO_FEATURE_APP").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=src/app");
    // The site build needs the relocations to cut the wasm in two.
    println!("cargo::rustc-link-arg-bins=--emit-relocs");
    let mut phrases = BTreeSet::new();
    gather(Path::new("src/app"), &mut phrases)?;
    let italian: BTreeMap<String, String> = serde_json::from_str(&fs::read_to_string(ITALIAN)?)?;
    if env::var_os("SIX_TWENTIES_DRAFT").is_none() {
        report_faults(&phrases, &italian);
    }
    let (mut english, mut translated) = (Vec::new(), Vec::new());
    for phrase in &phrases {
        let (names, plain) = (placeholders(phrase), without_context(phrase));
        english.push(numbered(plain, &names));
        translated.push(numbered(
            italian.get(phrase).map_or(plain, String::as_str),
            &names,
        ));
    }
    let names: Vec<String> = phrases
        .iter()
        .map(|phrase| format!("&{:?}", placeholders(phrase)))
        .collect();
    let mut code = format!(
        "static KEYS: &[&str] = &{:?};\nstatic PLACEHOLDERS: &[&[&str]] = &[{}];\n",
        Vec::from_iter(&phrases),
        names.join(", ")
    );
    // The site build moves each section to a file of its own, so a player downloads one language.
    for (language, phrases) in [("en", english.join("\n")), ("it", translated.join("\n"))] {
        let (name, length, bytes) = (
            language.to_uppercase(),
            phrases.len(),
            phrases.as_bytes().escape_ascii(),
        );
        writeln!(
            code,
            "#[unsafe(link_section = \"phrases-{language}\")] static _{name}: [u8; {length}] = *b\"{bytes}\";"
        )?;
    }
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("catalogue.rs"),
        code,
    )?)
}

/// `Save@verb` and `Save@throw` read alike in English, and differ in Italian.
fn without_context(phrase: &str) -> &str {
    phrase.split('@').next().unwrap_or(phrase)
}

fn gather(folder: &Path, phrases: &mut BTreeSet<String>) -> Result<(), Box<dyn Error>> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            gather(&path, phrases)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(&path)?;
            let code: Vec<&str> = source
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"))
                .collect();
            let code = code.join("\n");
            let opening = if folder.ends_with("names") {
                ":"
            } else {
                "t!("
            };
            for (at, _) in code.match_indices(opening) {
                let ends_a_longer_name =
                    opening != ":" && code[..at].ends_with(char::is_alphabetic);
                if let Some(rest) = code[at + opening.len()..].trim_start().strip_prefix('"')
                    && !ends_a_longer_name
                {
                    phrases.extend(rest.split('"').next().map(String::from));
                }
            }
        }
    }
    Ok(())
}

/// Each name once, in the order in which they first come.
fn placeholders(phrase: &str) -> Vec<&str> {
    let mut seen = BTreeSet::new();
    let names = phrase
        .split('{')
        .skip(1)
        .filter_map(|rest| rest.split(['}', ':']).next());
    names.filter(|name| seen.insert(*name)).collect()
}

/// With numbers for the names, which then stay out of the wasm.
fn numbered(phrase: &str, names: &[&str]) -> String {
    let mut phrase = phrase.to_string();
    for (place, name) in names.iter().enumerate() {
        for end in ['}', ':'] {
            phrase = phrase.replace(&format!("{{{name}{end}"), &format!("{{{place}{end}"));
        }
    }
    phrase
}

fn report_faults(phrases: &BTreeSet<String>, italian: &BTreeMap<String, String>) {
    let names = |phrase| BTreeSet::from_iter(placeholders(phrase));
    for phrase in phrases {
        match italian.get(phrase) {
            None => println!("cargo::error={ITALIAN} lacks {phrase:?}"),
            Some(text) if names(text) != names(phrase) || text.contains('\n') => {
                println!(
                    "cargo::error={ITALIAN} has other placeholders or a line break in {phrase:?}"
                );
            }
            Some(_) => {}
        }
    }
    for unused in italian.keys().filter(|phrase| !phrases.contains(*phrase)) {
        println!("cargo::error={ITALIAN} has an unused phrase: {unused:?}");
    }
}
