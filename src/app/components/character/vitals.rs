//! Hit points, and the buttons that change them.

use crate::app::components::table::ConditionBadge;
use crate::app::prelude::*;
use crate::app::state::dialog::PlayDialog;
use six_twenties::campaign::condition::Condition;
use six_twenties::rules::hit_points::Layer;
use six_twenties::rules::proficiency::Edge;

#[component]
pub fn Vitals(
    character: Signal<Arc<Character>>,
    /// Further badges.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let current = Memo::new(move |_| character.read().hit_points.current);
    let maximum = Memo::new(move |_| character.read().maximum(&game.rules()));
    let open = move |dialog: fn(Id) -> PlayDialog| dialogs.open(dialog(character.get().id));
    view! {
        <section class="card vitals" aria-label=t!(common.hit_points)>
            <div class="row">
                <div class="hit-points">
                    <b data-hp="current">{move || text(&current.get())}</b>
                    <span>"/"</span>
                    <MaximumButton character />
                </div>
                <ConditionBadges character>{children.map(|children| children())}</ConditionBadges>
            </div>
            <Gauge part=current whole=maximum />
            <div class="buttons tight">
                <Button icon=Icon::Damage on:click=move |_| open(PlayDialog::Damage)>{t!(common.damage)}</Button>
                <Button icon=Icon::Heal on:click=move |_| open(PlayDialog::Heal)>{t!(sheet.heal)}</Button>
                <Show when=move || game.rules().losses>
                    <Button icon=Icon::Drain on:click=move |_| open(PlayDialog::Drain)>{t!(sheet.drain)}</Button>
                </Show>
            </div>
        </section>
    }
}

/// The maximum HP, which opens the ledger.
#[component]
fn MaximumButton(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let maximum = Memo::new(move |_| character.read().maximum(&game.rules()));
    view! {
        <button
            type="button"
            class="maximum"
            aria-label=move || t!(sheet.maximum_hp_show_why, maximum = maximum.get())
            on:click=move |_| dialogs.open(PlayDialog::Ledger(character.get().id))
        >
            <span data-hp="maximum">{move || text(&maximum.get())}</span>
            " "
            <small>{t!(common.hp)}</small>
        </button>
    }
}

/// For a row with little room.
#[component]
pub fn DamageAndHeal(character: Signal<Arc<Character>>) -> impl IntoView {
    let dialogs = use_dialogs();
    let change = move |icon: Icon, verb: String, dialog: fn(Id) -> PlayDialog| {
        let word = verb.clone();
        let label = move || join!("{0}: {1}", verb, character_name(&character.read()));
        let open = move |_| dialogs.open(dialog(character.get().id));
        view! { <IconButton icon word label class:boxed=true on:click=open /> }
    };
    view! {
        {change(Icon::Damage, t!(common.damage), PlayDialog::Damage)}
        {change(Icon::Heal, t!(sheet.heal), PlayDialog::Heal)}
    }
}

#[component]
pub fn ConditionBadges(
    character: Signal<Arc<Character>>,
    /// Further badges.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let is_dead = Memo::new(move |_| character.read().dead);
    let troubles = Memo::new(move |_| troubles(&character.read()));
    let dead = || view! { <span class="badge"><Glyph icon=Icon::Dead />{t!(common.dead)}</span> };
    let badge = |trouble: String| view! { <span class="badge">{trouble}</span> };
    view! {
        <span class="badges">
            {move || is_dead.get().then(dead)}
            {move || troubles.get().into_iter().map(badge).collect_view()}
            <Each
                each=move || character.read().life.conditions.clone()
                key=|condition: &Condition| condition.id
                let:condition
            >
                <ConditionBadge condition />
            </Each>
            {children.map(|children| children())}
        </span>
    }
}

/// Nothing, until a class has the XP for another level.
#[component]
pub fn LevelBadge(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    move || {
        let character = character.get();
        let due = character.levels_due(&game.rules());
        let name = |place: &usize| Some(text(&character.classes().nth(*place)?.name));
        let names = Vec::from_iter(due.iter().filter_map(name));
        let words = if character.other_classes.is_empty() {
            t!(play.may_level)
        } else {
            t!(play.may_level_as, classes = listed(&names, ", "))
        };
        (!due.is_empty() && !character.dead)
            .then(|| view! { <span class="badge plain">{words}</span> })
    }
}

/// Drain shows even when it has not yet moved the maximum.
fn troubles(character: &Character) -> Vec<String> {
    let ledger = &character.hit_points;
    let any = |layer: Layer| ledger.total(layer) > 0;
    let states = [
        (character.edge != Edge::Normal).then(|| text(&character.edge)),
        any(Layer::Drain).then(|| t!(sheet.drained_drain_percent, drain = ledger.drain())),
        any(Layer::Wasting)
            .then(|| t!(sheet.wasting_amount, amount = ledger.total(Layer::Wasting))),
        any(Layer::Wound).then(|| t!(common.wound)),
        (any(Layer::FlatCurse) || any(Layer::PercentCurse)).then(|| t!(common.curse)),
        character.spellbook.silenced.then(|| t!(common.silenced)),
        character.spellbook.bound.then(|| t!(sheet.bound)),
    ];
    let afflictions = character.life.afflictions.iter().map(affliction_name);
    states.into_iter().flatten().chain(afflictions).collect()
}
