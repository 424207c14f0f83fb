//! Keeps `docs/pack.schema.json` true to the types. `UPDATE_SCHEMA=1 cargo test`
//! rewrites it.

use super::envelope::FORMAT;
use crate::content::pack::Pack;
use std::{env, fs};

const FILE: &str = "docs/pack.schema.json";

/// A pack of content for Six Twenties.
#[derive(schemars::JsonSchema)]
#[schemars(title = "A Six Twenties pack")]
#[expect(dead_code, reason = "only its schema is wanted")]
struct PackFile {
    #[schemars(rename = "six-twenties", range(min = 1, max = FORMAT))]
    format: i64,
    pack: Pack,
}

#[test]
fn the_published_schema_is_current() {
    let schema = serde_json::to_string_pretty(&schemars::schema_for!(PackFile)).unwrap() + "\n";
    if env::var_os("UPDATE_SCHEMA").is_some() {
        fs::write(FILE, &schema).unwrap();
    }
    assert!(
        fs::read_to_string(FILE).unwrap() == schema,
        "{FILE} is out of date"
    );
}
