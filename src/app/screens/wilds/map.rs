//! The map's screen.

use super::domains::Domains;
use super::drawing::HexMap;
use super::groups::Groups;
use super::hex_list::HexList;
use super::palette::Palette;
use super::preparations::Preparations;
use super::signs::MapKey;
use super::watch::{LairsHere, NextWatch};
use crate::app::components::table::{PlayersEye, TablePage};
use crate::app::components::wilds::NewMapForm;
use crate::app::prelude::*;
use crate::app::state::dialog::WildsDialog;
use six_twenties::engine::{Brush, Paint};
use six_twenties::rules::wilderness::Terrain;
use strum::IntoStaticStr;

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Mode {
    Map,
    List,
    Paint,
}

#[component]
pub fn MapScreen() -> impl IntoView {
    let game = use_game();
    let switched_off = || view! { <Notice message=t!(common.rule_switched_off) /> };
    view! {
        <TablePage title=t!(wilds.hex_map)>
            <Show when=move || game.rules().exploring fallback=switched_off>
                <WithPacks>
                    <Wilds />
                </WithPacks>
            </Show>
        </TablePage>
    }
}

#[component]
fn Wilds() -> impl IntoView {
    let preferences = use_preferences();
    let has_map = use_game().select(|campaign| campaign.region.has_map());
    let new_map = || {
        view! {
            <Card title=t!(wilds.a_new_map)>
                <NewMapForm />
            </Card>
        }
    };
    view! {
        <div class="wilds">
            <Show when=move || has_map.get() fallback=new_map>
                <Atlas />
            </Show>
            <div class="stack">
                <Groups />
                <Domains />
                <Show when=move || preferences.audience().sees_preparations()>
                    <Preparations />
                </Show>
                <p class="hint">
                    {t!(wilds.these_procedures_ours_terrains)}
                    <a href=Route::Section("wilderness".into()).href()>{t!(common.see_the_rules)}</a>
                </p>
            </div>
        </div>
    }
}

/// The region as a map, as a list, or ready to be painted.
#[component]
fn Atlas() -> impl IntoView {
    let (game, dialogs, preferences) = (use_game(), use_dialogs(), use_preferences());
    let may_paint = move || preferences.audience().sees_preparations();
    let mode = use_router().choice("view", Mode::Map).part(
        move |&asked| {
            if asked == Mode::Paint && !may_paint() {
                Mode::Map
            } else {
                asked
            }
        },
        |asked, mode| *asked = mode,
    );
    let options = Signal::derive(move || {
        Vec::from_iter(
            [t!(common.map), t!(wilds.list)]
                .into_iter()
                .chain(may_paint().then(|| t!(wilds.paint))),
        )
    });
    let brush = Model::draft(Brush {
        paint: Paint::Terrain(Terrain::Woods),
        reach: 0,
    });
    let on_tap = Callback::new(move |hex| match mode.get() {
        Mode::Paint => {
            _ = game.write(Command::Paint {
                hex,
                brush: game.with(|campaign| brush.get().on(&campaign.region, hex)),
            })
        }
        _ => dialogs.open(WildsDialog::Hex(hex)),
    });
    view! {
        <div class="stack">
            <div class="row">
                <Segments label=t!(wilds.view) options value=by_place(mode) class:unlabelled=true />
                <PlayersEye />
            </div>
            <Show when=move || mode.get() != Mode::Paint>
                <NextWatch />
            </Show>
            <Show when=move || mode.get() != Mode::List fallback=|| view! { <LairsHere /> <HexList /> }>
                <HexMap on_tap />
                <Show when=move || mode.get() == Mode::Paint fallback=|| view! { <LairsHere /> <MapKey /> }>
                    <Palette brush />
                </Show>
            </Show>
        </div>
    }
}
