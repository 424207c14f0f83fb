//! The JSON Schema of a pack file, drawn from the same tables that read one. It stays out of the wasm.

use crate::content::pack::Pack;
use crate::stored::{Field, Stored};
use serde_json::{Value, json};

pub fn pack_file() -> Value {
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Six Twenties pack",
        "type": "object",
        "required": ["six-twenties", "pack"],
        "properties": { "six-twenties": { "const": crate::save::FORMAT }, "pack": Pack::default().schema(&Field::WHOLE) },
    })
}

pub fn record(fields: &[Field], values: Vec<&dyn Stored>) -> Value {
    let property = |(field, value): (&Field, &dyn Stored)| {
        let mut schema = value.schema(field);
        if !field.doc.is_empty() {
            schema["description"] = field.doc.trim().into();
        }
        (field.name.to_string(), schema)
    };
    let required: Vec<&str> = fields.iter().map(|field| field.name).filter(|name| *name == "id").collect();
    let properties: serde_json::Map<String, Value> = fields.iter().zip(values).map(property).collect();
    json!({ "type": "object", "additionalProperties": false, "required": required, "properties": properties })
}
