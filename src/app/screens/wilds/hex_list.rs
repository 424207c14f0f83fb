//! The map as a list, for the keyboard or for use beside a paper map.

use super::signs::Swatch;
use crate::app::components::wilds::hex_summary;
use crate::app::prelude::*;
use crate::app::state::dialog::WildsDialog;
use six_twenties::rules::hex::HexNumber;
use six_twenties::units::fold;

const AT_A_TIME: i64 = 24;

#[component]
pub fn HexList() -> impl IntoView {
    let (game, router, preferences) = (use_game(), use_router(), use_preferences());
    let (typed, only_in_play) = (router.text("q", ""), router.yes("noted", false));
    let shown = router.number("shown", AT_A_TIME);
    let limit = move || shown.get().max(1) as usize;
    // With one more than is shown, if there are more.
    let hexes = game.select(move |campaign| {
        let (region, audience, only_in_play) =
            (&campaign.region, preferences.audience(), only_in_play.get());
        let typed = fold(&typed.get());
        let digits = typed.replace(|letter: char| !letter.is_ascii_digit(), "");
        let is_asked_for = |hex: &HexNumber| {
            let is_numbered =
                || hex.to_string().starts_with(&digits) || hex.0.to_string() == digits;
            fold(&region.hex(*hex).place.name).contains(&typed)
                || (!digits.is_empty() && is_numbered())
        };
        let is_in_play = |hex: &HexNumber| {
            audience.sees_in_play(region.hex(*hex))
                || !region.hex(*hex).place.name.is_empty()
                || region.groups.iter().any(|group| group.hex == *hex)
        };
        let wanted = region
            .numbers()
            .filter(|hex| !only_in_play || is_in_play(hex))
            .filter(|hex| audience.knows(region, *hex))
            .filter(is_asked_for);
        Vec::from_iter(wanted.take(limit() + 1))
    });
    let rows = move || Vec::from_iter(hexes.get().into_iter().take(limit()));
    let has_more = move || hexes.read().len() > limit();
    view! {
        <div class="stack">
            <div class="fields">
                <Field label=t!(wilds.column_row_in_0312)>
                    <Input value=typed live=true />
                </Field>
                <Toggle label=t!(wilds.only_hexes_in_play) value=only_in_play />
            </div>
            <ul class="list">
                <For each=rows key=|number| number.0 let:number>
                    <HexRow number />
                </For>
            </ul>
            <Show when=has_more>
                <Button on:click=move |_| _ = shown.set(limit() as i64 + 2 * AT_A_TIME)>
                    {t!(common.show_more)}
                </Button>
            </Show>
        </div>
    }
}

#[component]
fn HexRow(number: HexNumber) -> impl IntoView {
    let (game, dialogs, preferences) = (use_game(), use_dialogs(), use_preferences());
    let terrain = game.select(move |campaign| campaign.region.hex(number).terrain);
    let summary =
        game.select(move |campaign| hex_summary(&campaign.region, number, preferences.audience()));
    view! {
        <li>
            <button type="button" class="whole" on:click=move |_| dialogs.open(WildsDialog::Hex(number))>
                <Swatch terrain />
                <Caption title=hex_title(number) detail=move || summary.get() />
            </button>
        </li>
    }
}
