//! A format 1 event was a tag with a list of values.

use crate::campaign::log::event::Event;
use crate::units::{self, Span, Words};
use serde::Deserialize;
use serde_json::{Map, Value, json};

/// The names that each tag's values now have, in order.
const FIELDS: &[(&str, &str)] = &[
    ("rolled", "purpose notation total kept dropped"),
    ("test-passed", "total comparison target"),
    ("test-failed", "total comparison target"),
    ("roll-saved", "notation"),
    ("roll-forgotten", "notation"),
    ("consulted", "table result"),
    ("took-class", "class"),
    ("starts-with-hit-points", "hit_points"),
    ("starts-with-gold", "gold"),
    ("took-kit", "paid"),
    ("named", "name"),
    ("saved", "save total needed"),
    ("failed-save", "save total needed"),
    ("damaged", "amount left"),
    ("healed", "amount current"),
    ("wasted", "lost hardship maximum"),
    ("wasted-to-the-bone", "lost hardship maximum"),
    ("drained", "points total maximum"),
    ("wounded", "cap maximum"),
    ("wound-changes-nothing", "cap maximum"),
    ("cursed", "amount maximum"),
    ("cursed-by-percent", "percent maximum"),
    ("cured", "layer maximum"),
    ("drain-restored", "points maximum"),
    ("raised", "base before"),
    ("earned", "xp total"),
    ("may-level", "level"),
    ("paid", "fee way length"),
    ("training-ends", "way"),
    ("abandoned", "way"),
    ("levelled", "level gain maximum"),
    ("improved", "total base"),
    ("not-improved", "total base"),
    ("missed", "weapon reaches"),
    ("hit", "weapon reaches"),
    ("hit-up-to", "weapon reaches"),
    ("threshold", "threshold"),
    ("dealt", "damage"),
    ("target-stunned", "rounds"),
    ("target-wounded", "cap"),
    ("stunned", "rounds"),
    ("loses-levels", "levels"),
    ("bought", "item count paid"),
    ("took", "item count"),
    ("sold", "item count price"),
    ("dropped", "item"),
    ("equipped", "item"),
    ("put-away", "item"),
    ("used-one", "item left"),
    ("shot", "left"),
    ("banked", "carried at_home"),
    ("lit", "item left"),
    ("succeeded", "stat"),
    ("failed", "stat"),
    ("passed", "trial total target"),
    ("fell-short", "trial total target"),
    ("scored", "trial total"),
    ("allotted", "skill points level"),
    ("skill-points", "points"),
    ("turned", "hit_dice"),
    ("destroyed-undead", "hit_dice"),
    ("paid-wage", "retainer paid"),
    ("learnt", "spell"),
    ("unlearnt", "spell"),
    ("memorised", "spell"),
    ("forgot", "spell"),
    ("memorised-again", "count"),
    ("cast", "spell"),
    ("cast-through", "spell power"),
    ("points-left", "left pool"),
    ("lasts", "span"),
    ("time-passed", "span"),
    ("takes-up", "activity"),
    ("afflicted", "hardship"),
    ("afflicted-until-rest", "hardship"),
    ("affliction-ends", "hardship"),
    ("effect-begins", "name"),
    ("effect-ends", "name"),
    ("light-goes-out", "name"),
    ("marches", "place"),
    ("takes-share", "share"),
    ("treasure", "worth"),
    ("treasure-item", "item"),
    ("joins-the-fight", "monster number"),
    ("leaves-the-fight", "monster"),
    ("surprised", "side"),
    ("not-surprised", "side"),
    ("reacts", "reaction"),
    ("round", "round"),
    ("fight-ends", "xp"),
    ("mapped", "width height"),
    ("hex-edited", "hex"),
    ("stocked", "hex lairs"),
    ("stocked-region", "hexes lairs"),
    ("lair-made", "monster"),
    ("lair-removed", "monster"),
    ("lair-rerolled", "monster part"),
    ("lair-edited", "monster"),
    ("lair-placed", "monster hex"),
    ("lair-shelved", "monster"),
    ("lair-cleared", "monster"),
    ("secured", "hex"),
    ("arrives", "hex terrain"),
    ("sets-out", "hex"),
    ("regrouped", "groups"),
    ("travels", "hex terrain to_go"),
    ("trudges", "hex"),
    ("finds-nothing", "hex target"),
    ("finds-lair", "monster sign"),
    ("meets", "monster number"),
    ("camps", "span"),
    ("eats", "rations left"),
    ("drinks", "full_skins"),
    ("given-ration", "giver"),
    ("stays-wild", "monster target"),
    ("tames", "companion"),
    ("teaches", "companion trick length"),
    ("learns-trick", "companion trick"),
    ("releases", "companion"),
    ("feeds", "cost companion"),
    ("cannot-feed", "companion"),
    ("grows-up", "companion"),
    ("dies-of-age", "companion"),
    ("campaign-named", "name"),
    ("campaign-deleted", "characters"),
    ("brewed", "kind name"),
    ("unbrewed", "name"),
    ("pack-added", "name entries"),
];

pub fn upgrade(what: &str, values: &[Value]) -> Event {
    let typed = if what == "changed" {
        changed(values)
    } else {
        named(what, values)
    };
    let read = typed.and_then(|event| units::json::read(&event.to_string()).ok());
    read.unwrap_or_else(|| Event::Other {
        what: what.into(),
        details: values.iter().map(detail).collect(),
    })
}

fn named(what: &str, values: &[Value]) -> Option<Value> {
    let Some((_, names)) = FIELDS.iter().find(|(tag, _)| *tag == what) else {
        return values.is_empty().then(|| what.into());
    };
    let field = |(name, value): (&str, &Value)| {
        let value = match name {
            "hex" => value.as_str()?.parse::<i64>().ok()?.into(),
            "length" => value.as_i64()?.checked_mul(Span::DAY.0)?.into(),
            "trial" => trial(value)?,
            _ => plain(value),
        };
        Some((name.into(), value))
    };
    let fields: Map<String, Value> = names
        .split(' ')
        .zip(values)
        .map(field)
        .collect::<Option<_>>()?;
    Some(json!({ what: fields }))
}

/// A choice was written as `{"term": "kind/id"}`.
fn term(value: &Value) -> Option<(&str, &str)> {
    value["term"].as_str()?.split_once('/')
}

/// Without the tag that said what sort of value it is.
fn plain(value: &Value) -> Value {
    let tagged = value.as_object().and_then(|tagged| tagged.values().next());
    term(value).map_or_else(|| tagged.unwrap_or(value).clone(), |(_, id)| id.into())
}

fn detail(value: &Value) -> Words {
    let value = plain(value);
    Words::deserialize(&value).unwrap_or_else(|_| value.to_string().into())
}

fn trial(value: &Value) -> Option<Value> {
    Some(match term(value)? {
        ("purpose", _) => "plain".into(),
        (kind, id) => json!({ kind: id }),
    })
}

/// One tag served for every entry of the sheet.
fn changed(values: &[Value]) -> Option<Value> {
    let [field, from, to] = values else {
        return None;
    };
    let (from, to) = (plain(from), plain(to));
    let own = |tag: &str| Some(json!({ tag: { "from": from, "to": to } }));
    let figure = match term(field)? {
        ("field", "name") => return own("renamed"),
        ("field", "class") => return own("class-renamed"),
        ("field", "armour") => return own("armour-changed"),
        ("stat", "ac") => return own("armour-class-changed"),
        ("field", "hit-die") => {
            let sides = |die: &Value| die.as_str()?.parse::<i64>().ok();
            return Some(
                json!({ "hit-die-changed": { "from": sides(&from)?, "to": sides(&to)? } }),
            );
        }
        ("field", "full") => "full-hit-points".into(),
        ("field", "current") => "current-hit-points".into(),
        ("ability", ability) => json!({ "score": ability }),
        ("stat", stat) => json!({ "stat": stat }),
        ("coin", coin) => json!({ "coins": coin }),
        (_, figure) => figure.into(),
    };
    Some(json!({ "changed": { "figure": figure, "from": from, "to": to } }))
}
