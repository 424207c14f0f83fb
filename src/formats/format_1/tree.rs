//! Edits to JSON that pass over whatever has the wrong shape, and so leave it
//! for the reader to name.

use serde_json::Value;

/// The fields that hold a choice, or a list of them.
const CHOICES: &str = "ac_style activity armour broken_terrains casting change components \
    criticals critical_effect dense_terrains dry_terrains focus hardship harmed_only_by kind \
    kinds layer lists powers prime progression race reach settlement side skill spell_list stat \
    state supply surprised terrain terrains tie topic unit way weapon";

/// Gives ids to the things that had none. They are far smaller than any that is
/// drawn at random, and the same each time that one save is migrated.
#[derive(Default)]
pub struct Numbering(u64);

impl Numbering {
    pub fn next(&mut self) -> u64 {
        self.0 += 1;
        self.0
    }

    /// Gives an id to each element of the list at this pointer.
    pub fn number(&mut self, parent: &mut Value, pointer: &str) {
        for element in each(parent, pointer) {
            put(element, "id", self.next());
        }
    }
}

pub fn each<'a>(
    parent: &'a mut Value,
    pointer: &str,
) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    parent
        .pointer_mut(pointer)
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn take(parent: &mut Value, key: &str) -> Option<Value> {
    parent.as_object_mut()?.remove(key)
}

pub fn put(parent: &mut Value, key: &str, value: impl Into<Value>) {
    if let Some(fields) = parent.as_object_mut() {
        fields.insert(key.into(), value.into());
    }
}

pub fn rename(parent: &mut Value, old: &str, new: &str) {
    if let Some(value) = take(parent, old) {
        put(parent, new, value);
    }
}

/// Format 1 took a choice in any letter case, and with spaces around it.
pub fn tidy_choices(value: &mut Value) {
    match value {
        Value::Array(elements) => elements.iter_mut().for_each(tidy_choices),
        Value::Object(fields) => {
            for (key, field) in fields {
                if !field.is_number()
                    && CHOICES.split_ascii_whitespace().any(|choice| choice == key)
                {
                    lower(field);
                }
                tidy_choices(field);
            }
        }
        _ => {}
    }
}

fn lower(value: &mut Value) {
    match value {
        Value::String(text) => *text = text.trim().to_ascii_lowercase(),
        Value::Array(elements) => elements.iter_mut().for_each(lower),
        _ => {}
    }
}
