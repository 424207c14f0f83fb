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
    let english: Vec<&str> = phrases
        .iter()
        .map(|phrase| without_context(phrase))
        .collect();
    let translated: Vec<&str> = phrases
        .iter()
        .map(|phrase| {
            italian
                .get(phrase)
                .map_or(without_context(phrase), String::as_str)
        })
        .collect();
    let mut code = format!(
        "static KEYS: &[&str] = &{:?};\n",
        phrases.iter().collect::<Vec<_>>()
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

fn placeholders(phrase: &str) -> BTreeSet<char> {
    phrase
        .split('{')
        .skip(1)
        .filter_map(|rest| rest.chars().next())
        .collect()
}

fn report_faults(phrases: &BTreeSet<String>, italian: &BTreeMap<String, String>) {
    for phrase in phrases {
        match italian.get(phrase) {
            None => println!("cargo::error={ITALIAN} lacks {phrase:?}"),
            Some(text) if placeholders(text) != placeholders(phrase) || text.contains('\n') => {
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
