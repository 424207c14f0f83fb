//! Derived numbers: the working on a tap, and a field to overrule it.

use crate::app::prelude::*;
use crate::app::state::dialog::PlayDialog;
use six_twenties::campaign::stat::Stat;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::units::{ArmourClass, PERCENT};

/// A number as this stat writes it.
pub fn stat_figure(stat: Stat, number: i64) -> String {
    match stat {
        Stat::ArmourClass => armour_class(ArmourClass(number)),
        Stat::LevelBonus => level_bonus(number),
        Stat::Bonus(bonus) => bonus_figure(bonus, number),
        Stat::ExtraAttacks => attack_rate(number),
        Stat::Initiative
        | Stat::XpBonus
        | Stat::AbilitySave(_)
        | Stat::Check(_)
        | Stat::SpellAttack => signed(number),
        _ if stat.ability().is_some() => signed(number),
        _ => text(&number),
    }
}

/// As [`stat_figure`], in this character's game. Proficiency is never a THAC0.
pub fn figure_on(character: &Character, stat: Stat, number: i64) -> String {
    if stat == Stat::LevelBonus && character.game.proficiency {
        signed(number)
    } else {
        stat_figure(stat, number)
    }
}

pub fn level_bonus_name(character: &Character) -> String {
    if character.game.proficiency {
        t!(play.proficiency)
    } else {
        level_bonus_label()
    }
}

fn current_figure(character: &Character, stat: Stat, rules: &HouseRules) -> String {
    figure_on(character, stat, character.stat(stat, rules))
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
        _ => current_figure(&character.read(), stat, &game.rules()),
    };
    let explain = move |_| dialogs.open(PlayDialog::Working(character.get().id, stat));
    view! { <Tile label value on:click=explain /> }
}

/// For stats whose own tap makes a roll.
#[component]
pub fn Workings(character: Signal<Arc<Character>>, stats: Vec<Stat>) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let working = move |stat: Stat| {
        let figure = move || current_figure(&character.read(), stat, &game.rules());
        let explain = move |_| dialogs.open(PlayDialog::Working(character.get().id, stat));
        view! {
            <button type="button" class="chip" on:click=explain>
                {move || join!("{0}: {1}", stat_name(&character.get(), stat), figure())}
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
    let is_proficiency = Memo::new(move |_| character.read().game.proficiency);
    let (value, range) = match stat {
        Stat::ExtraAttacks => return view! { <RateSelect label value=typed /> }.into_any(),
        Stat::ArmourClass => (in_style(typed), stat.range()),
        Stat::LevelBonus => {
            let styled = in_style(typed);
            let model = move || if is_proficiency.get() { typed } else { styled };
            let value = Model::refusable(move || model().get(), move |new| model().set(new));
            (value, stat.range())
        }
        Stat::Death | Stat::Wands | Stat::Paralysis | Stat::Breath | Stat::Spells => {
            (typed, 0..=99)
        }
        _ => (typed, stat.range()),
    };
    let units = match stat {
        Stat::NextXp | Stat::OtherNextXp(_) => EXPERIENCE,
        Stat::XpBonus => PER_CENT,
        Stat::Bonus(_) if range == PERCENT => PER_CENT,
        Stat::Movement => FEET,
        _ => &[],
    };
    view! { <NumberField label value range units /> }.into_any()
}

/// Extra attacks, as the rates that a book gives.
#[component]
fn RateSelect(label: TextProp, value: Model<i64>) -> impl IntoView {
    let options = Vec::from_iter(Stat::ExtraAttacks.range().map(attack_rate));
    let value = value.part(
        |extra| *extra as usize,
        |extra, place| *extra = place as i64,
    );
    view! { <Select label options value /> }
}

#[component]
pub fn ArmourFields(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let armour = game.field(character, Character::armour_type, Edit::Armour);
    let helmet = game.field(character, Character::has_helmet, Edit::Helmet);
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
