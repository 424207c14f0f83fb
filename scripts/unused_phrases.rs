//! The build script: fails a release of the app that has a phrase which nothing uses.
//!
//! Other builds let it pass, so that a phrase can be written before its screen.

#[path = "../src/app/i18n/locales/phrases.rs"]
mod phrases;

use std::collections::BTreeSet;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=scripts/unused_phrases.rs");
    if env::var_os("CARGO_FEATURE_APP").is_none() {
        return Ok(());
    }
    // The site build needs the relocations to cut the wasm in two.
    println!("cargo::rustc-link-arg-bins=--emit-relocs");
    if env::var("PROFILE")? != "release" {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=src/app");
    let mut used = BTreeSet::new();
    gather(Path::new("src/app"), &mut used)?;
    for key in phrases::read("src/app/i18n/locales/en.json")?.keys() {
        // Whatever follows the area and the name is a plural form.
        let key = Vec::from_iter(key.split('.').take(2)).join(".");
        if !used.contains(&key) {
            println!("cargo::error=nothing uses the phrase {key}");
        }
    }
    Ok(())
}

/// Keys come after `t!(`, or after a variant's colon in `names!`.
fn gather(folder: &Path, used: &mut BTreeSet<String>) -> Result<(), Box<dyn Error>> {
    let openings: &[&str] = if folder.ends_with("names") {
        &["t!(", ":"]
    } else {
        &["t!("]
    };
    let in_key = |letter: char| letter.is_alphanumeric() || "_.".contains(letter);
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            gather(&path, used)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(&path)?;
            let lines = source.lines().map(str::trim);
            let code: String = lines.filter(|line| !line.starts_with("//")).collect();
            for rest in openings
                .iter()
                .flat_map(|opening| code.split(opening).skip(1))
            {
                used.insert(
                    rest.trim_start()
                        .chars()
                        .take_while(|&letter| in_key(letter))
                        .collect(),
                );
            }
        }
    }
    Ok(())
}
