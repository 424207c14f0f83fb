//! The page of a caster: points, spells, rest, and the way of casting.

use super::casting::{Setup, caster_model};
use super::spellbook::Spellbook;
use crate::app::components::character::StatTile;
use crate::app::components::effects::WithPacksOf;
use crate::app::components::reference::rules_model;
use crate::app::prelude::*;
use crate::app::state::dialog::{PlayDialog, SheetDialog};
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::stat::Stat;
use six_twenties::content::class::Casting;
use six_twenties::units::Span;

#[component]
pub fn MagicPage(character: Signal<Arc<Character>>) -> impl IntoView {
    let (dialogs, who) = (use_dialogs(), character.read_untracked().id);
    let class = caster_model(character);
    let casting = part!(class.casting);
    let no_magic = move || {
        view! {
            <div class="stack">
                <p class="hint">{t!(sheet.character_casts_no_spells)}</p>
                <EnumSelect label=t!(common.casts_by) value=casting />
            </div>
        }
    };
    view! {
        <Show when=move || character.read().casting() != Casting::None fallback=no_magic>
            <div class="columns filled">
                <div class="stack spellbook">
                    <Show when=move || character.read().casting().uses_points()>
                        <Pool character />
                    </Show>
                    <Show when=move || character.read().casting() == Casting::Prepared>
                        <Figures character />
                    </Show>
                    <Spellbook character />
                    <div class="buttons">
                        <Button icon=Icon::Library on:click=move |_| dialogs.open(SheetDialog::Learn(who))>
                            {t!(sheet.learn_a_spell)}
                        </Button>
                        <Button icon=Icon::Edit on:click=move |_| dialogs.open(SheetDialog::NewSpell(who))>
                            {t!(sheet.write_one)}
                        </Button>
                    </div>
                </div>
                <div class="stack">
                    <Recovery character />
                    <Setup character class />
                    <WithPacksOf user=Some(Fighter::Character(who)) />
                </div>
            </div>
        </Show>
    }
}

#[component]
fn Pool(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, dialogs, who) = (use_game(), use_dialogs(), character.read_untracked().id);
    let points = Memo::new(move |_| character.read().points(&game.rules()));
    let (left, pool) = (move || points.get().0, move || points.get().1);
    let explain = move |_| dialogs.open(PlayDialog::Working(who, Stat::SpellPoints));
    view! {
        <div class="stack">
            <div class="tiles">
                <Tile label=t!(common.spell_points) value=move || join!("{0} / {1}", left(), pool()) on:click=explain />
                <Show when=move || character.read().casting() == Casting::Points>
                    <StatTile label=t!(common.highest_spell_level) character stat=Stat::HighestSpell />
                </Show>
            </div>
            <Gauge part=left whole=pool />
            <Show when=move || pool() == 0>
                <p class="hint">{t!(sheet.tap_points_type_pool)}</p>
            </Show>
        </div>
    }
}

/// Of a caster of prepared spells.
#[component]
fn Figures(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, dialogs, who) = (use_game(), use_dialogs(), character.read_untracked().id);
    let prepared = move || {
        let character = character.get();
        t!(
            magic.some_of_most,
            some = character.spellbook.memorised.len(),
            most = character.stat(Stat::MostPrepared, &game.rules())
        )
    };
    let explain = move |_| dialogs.open(PlayDialog::Working(who, Stat::MostPrepared));
    view! {
        <div class="tiles">
            <StatTile label=t!(magic.spell_attack) character stat=Stat::SpellAttack />
            <StatTile label=t!(magic.spell_dc) character stat=Stat::SpellDc />
            <Show when=move || character.read().prepares()>
                <Tile label=t!(magic.prepared) value=prepared on:click=explain />
            </Show>
        </div>
    }
}

#[component]
fn Recovery(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, rules) = (use_game(), rules_model());
    let now = game.select(|campaign| campaign.time);
    let is_hourly = move || character.read().recovers_hourly(&game.rules());
    let must_wait = move || character.read().must_wait_a_day(now.get());
    let advice = move || {
        if is_hourly() {
            t!(
                sheet.points_return_each_hour[points],
                points = character.read().caster().level
            )
        } else if must_wait() {
            t!(sheet.sleep_refills_pool_once)
        } else {
            t!(sheet.eight_hours_rest_renews)
        }
    };
    let pass = move |span| game.dispatch(Command::Advance { span });
    let hourly_recovery = part!(rules.hourly_recovery);
    view! {
        <Card title=t!(common.recovery)>
            <p class="hint">{move || listed(&[date(now.get()), advice()], " · ")}</p>
            <div class="buttons">
                <Show when=is_hourly>
                    <Button on:click=move |_| pass(Span::HOUR)>{t!(sheet.an_hour_passes)}</Button>
                </Show>
                <Button icon=Icon::Sleep on:click=move |_| game.dispatch(Command::Sleep)>{t!(sheet.rest_8_hours)}</Button>
                <Show when=move || character.read().can_meditate(&game.rules())>
                    <Button on:click=move |_| game.dispatch(Command::Meditate)>{t!(sheet.meditate_3_hours)}</Button>
                </Show>
                <Show when=must_wait>
                    <Button on:click=move |_| pass(Span::DAY)>{t!(sheet.a_day_passes)}</Button>
                </Show>
            </div>
            <Show when=move || character.read().casting() == Casting::Prepared>
                <p class="hint">{t!(magic.pips_hint)}</p>
            </Show>
            <Show when=move || character.read().could_recover_hourly()>
                <Toggle label=t!(common.sorcerers_recover_hour) value=hourly_recovery />
            </Show>
        </Card>
    }
}
