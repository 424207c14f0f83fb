//! What each remedy would give this character, and raising the dead.

use crate::app::prelude::*;
use six_twenties::rules::recovery::Raising;

pub fn comparison(character: &Character) -> Node {
    let (rules, id) = (rules(), character.id);
    let mut lines = Vec::new();
    let mut compare = |label: Text, raising: Raising| {
        if let Ok(odds) = character.gain_from_raising(raising, &rules) {
            lines.push(vec![
                label,
                decimal(&odds.mean()),
                chance(&odds.chance(&|gain| gain > 0)),
                chance(&odds.chance(&|gain| gain < 0)),
            ]);
        }
    };
    if rules.raising_rerolls {
        compare(t!("Raised, 5th-level spell"), Raising::FifthLevel);
        compare(t!("Raised, 7th-level spell"), Raising::SeventhLevel);
    }
    if rules.training {
        compare(t!("Intensive training"), Raising::SeventhLevel);
    }
    let restored = character.gain_from_restoration(&rules);
    lines.push(vec![
        t!("Restoration"),
        text(&restored),
        if restored > 0 { "100%" } else { "0%" }.into(),
        "0%".into(),
    ]);
    let raise = || {
        let spells = Raising::VARIANTS.iter().map(|raising| {
            button(t!("Raise: {0}", *raising)).does(Command::Raise {
                target: id,
                raising: *raising,
            })
        });
        buttons()
            .when(character.hit_points.drain() > 0, || {
                button(t!("Restoration")).does(Command::Restoration { target: id })
            })
            .kids(spells)
    };
    stack()
        .kid(table(
            &[
                t!("Remedy"),
                t!("Mean change of maximum"),
                t!("Better"),
                t!("Worse"),
            ],
            lines,
        ))
        .when(character.dead, raise)
}
