//! Derived numbers: the working on a tap, and a field to overrule it.

use crate::app::prelude::*;
use crate::app::state::dialog::PlayDialog;
use six_twenties::campaign::stat::Stat;
use six_twenties::units::ArmourClass;

/// A number as this stat writes it.
pub fn stat_figure(stat: Stat, number: i64) -> String {
    match stat {
        Stat::ArmourClass => armour_class(ArmourClass(number)),
        Stat::LevelBonus => level_bonus(number),
        Stat::Initiative | Stat::XpBonus => signed(number),
        _ if stat.ability().is_some() => signed(number),
        _ => text(&number),
    }
}

#[component]
pub fn StatTile(
    #[prop(into)] label: TextProp,
    character: Signal<Arc<Character>>,
    stat: Stat,
) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let value = move || match stat {
        Stat::ArmourClass => armour_class(character.read().armour_class(&game.rules())),
        _ => stat_figure(stat, character.read().stat(stat, &game.rules())),
    };
    let explain = move |_| dialogs.open(PlayDialog::Working(character.get().id, stat));
    view! { <Tile label value on:click=explain /> }
}

/// For stats whose own tap makes a roll.
#[component]
pub fn Workings(character: Signal<Arc<Character>>, stats: Vec<Stat>) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let working = move |stat: Stat| {
        let figure = move || stat_figure(stat, character.read().stat(stat, &game.rules()));
        let explain = move |_| dialogs.open(PlayDialog::Working(character.get().id, stat));
        view! {
            <button type="button" class="chip" on:click=explain>
                {move || join!("{0}: {1}", stat, figure())}
            </button>
        }
    };
    view! {
        <Fold title=t!(sheet.working)>
            <div class="row">{stats.into_iter().map(working).collect_view()}</div>
        </Fold>
    }
}

/// Typing in the field overrules the working.
#[component]
pub fn StatField(
    #[prop(into)] label: TextProp,
    character: Signal<Arc<Character>>,
    stat: Stat,
) -> impl IntoView {
    let game = use_game();
    let typed = game.field(
        character,
        move |character| character.stat(stat, &game.rules()),
        move |number| Edit::Overrule {
            stat,
            number: Some(number),
        },
    );
    let (value, range) = match stat {
        Stat::ArmourClass | Stat::LevelBonus => (in_style(typed), stat.range()),
        Stat::Death | Stat::Wands | Stat::Paralysis | Stat::Breath | Stat::Spells => {
            (typed, 0..=99)
        }
        _ => (typed, stat.range()),
    };
    let units = match stat {
        Stat::NextXp => EXPERIENCE,
        Stat::XpBonus => PER_CENT,
        Stat::Movement => FEET,
        _ => &[],
    };
    view! { <NumberField label value range units /> }
}

#[component]
pub fn ArmourFields(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let armour = game.field(character, |character| character.armour, Edit::Armour);
    let helmet = game.field(character, |character| character.helmet, Edit::Helmet);
    view! {
        <div class="fields wide">
            <EnumSegments label=t!(common.armour) value=armour />
            <Toggle label=t!(common.helmet) value=helmet />
        </div>
    }
}

/// Tiles for AC and the critical range. Its children are further tiles.
#[component]
pub fn Defence(
    character: Signal<Arc<Character>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let critted_on = move || critical_range(character.read().target(&game.rules()).critical_from);
    let explain = move |_| dialogs.open(PlayDialog::CriticalRange(character.get().id));
    view! {
        <div class="tiles">
            <StatTile label=t!(common.ac) character stat=Stat::ArmourClass />
            <Tile label=t!(common.critted_on) value=critted_on on:click=explain />
            {children.map(|children| children())}
        </div>
    }
}
