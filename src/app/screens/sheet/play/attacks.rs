//! Choosing a weapon and a target, and rolling the attack.

use super::aim::Aim;
use super::weapon::{AttackWorking, WeaponNotes};
use crate::app::components::character::{EdgeHint, Readying};
use crate::app::components::effects::condition_title;
use crate::app::components::library::Warnings;
use crate::app::components::reference::{AttackSummary, Strip};
use crate::app::prelude::*;
use crate::app::state::dialog::PlayDialog;
use six_twenties::campaign::condition::Condition;
use six_twenties::campaign::gear::Wielding;
use six_twenties::content::monster::Monster;

#[component]
pub fn AttackCard(character: Signal<Arc<Character>>, aim: Aim) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let who = character.read_untracked().id;
    let unarmed = move || {
        view! {
            <Button icon=Icon::Add on:click=move |_| dialogs.open(PlayDialog::NewWeapon(who))>
                {t!(sheet.add_a_weapon)}
            </Button>
        }
    };
    view! {
        <Card title=t!(common.attack_noun)>
            <Given value=move || aim.wielding.get() fallback=unarmed let:wielding>
                <WeaponChips character aim />
                <div class="buttons strike">
                    <Button icon=Icon::Dice primary=true on:click=move |_| game.dispatch(aim.strike(wielding.get()))>
                        {t!(common.roll_the_attack)}
                    </Button>
                    <Button
                        icon=Icon::Edit
                        attr:aria-label=t!(sheet.edit_weapons)
                        on:click=move |_| dialogs.open(PlayDialog::Weapons(who))
                    >
                        {t!(common.edit)}
                    </Button>
                </div>
                <Given value=move || character.read().gear(wielding.get().gear).ok().cloned() let:gear>
                    <Readying who gear />
                </Given>
            </Given>
        </Card>
    }
}

#[component]
fn WeaponChips(character: Signal<Arc<Character>>, aim: Aim) -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let choose = move |wielding: Wielding| {
        let place = aim
            .wieldings
            .read()
            .iter()
            .position(|each| *each == wielding);
        router.put("weapon", &place.unwrap_or(0));
        let character = character.get();
        if character.changes_ac_in_hand(wielding.gear) {
            game.dispatch(Command::Edit {
                who: character.id,
                edit: Edit::InHand(wielding.gear),
            });
        }
    };
    let name = move |wielding: Wielding| {
        let character = character.get();
        let name = wielding_name(&character, wielding);
        match character.extra_attacks(wielding, &game.rules()) {
            0 => name,
            extra => join!("{0} ×{1}", name, attack_rate(extra)),
        }
    };
    let key = |wielding: &Wielding| {
        let shot = wielding.shot.unwrap_or(wielding.gear);
        format!("{} {} {shot}", wielding.gear, wielding.at_range)
    };
    view! {
        <div class="row">
            <Each each=move || aim.wieldings.get() key let:wielding>
                <Chip
                    pressed=move || aim.wielding.get() == Some(wielding.get())
                    on:click=move |_| choose(wielding.get())
                >
                    {move || name(wielding.get())}
                </Chip>
            </Each>
        </div>
    }
}

/// Whom the attack is aimed at, and what each face of the d20 would do.
#[component]
pub fn TargetCard(character: Signal<Arc<Character>>, aim: Aim) -> impl IntoView {
    view! {
        <Given value=move || aim.wielding.get() let:wielding>
            <Card title=t!(common.target)>
                <TargetFields aim />
                <Outcomes character aim wielding />
            </Card>
        </Given>
    }
}

#[component]
fn TargetFields(aim: Aim) -> impl IntoView {
    let (game, router, dialogs) = (use_game(), use_router(), use_dialogs());
    let has_monster = move || aim.monster.read().is_some();
    let awaits_monster = move || !has_monster() && !aim.monster_id.get().is_empty();
    let asks_armour =
        move || !has_monster() && aim.ac.get().is_some() && game.rules().criticals.heeds_armour();
    let typed_ac = move || {
        let start = Signal::derive(move || game.rules().ac_style.show(13));
        view! { <OptionalStepper label=t!(sheet.target_ac) value=aim.ac range=MODIFIER start /> }
    };
    let untarget = move |_| router.replace(router.link().with("ac", &"").with("monster", &""));
    view! {
        <div class="fields">
            <Given value=move || aim.monster.get() fallback=typed_ac let:monster>
                <Caption title=move || text(&monster.read().name) detail=move || defences(&monster.read()) />
            </Given>
            <Stepper label=t!(common.situational) value=aim.situational range=MODIFIER />
            <Show when=move || aim.asks_size.get()>
                <Toggle label=t!(play.large_foe) value=aim.large class:wide=true />
            </Show>
            <Show when=asks_armour>
                <EnumSegments label=t!(common.targets_armour) value=aim.armour />
                <Toggle label=t!(sheet.helmet_monster) value=aim.helmet class:wide=true />
            </Show>
        </div>
        <div class="buttons">
            <Button
                icon=Icon::Library
                attr:aria-label=t!(sheet.aim_monster_from_library)
                on:click=move |_| dialogs.open(PlayDialog::Target)
            >
                {t!(sheet.aim_monster)}
            </Button>
            <Show when=move || aim.target.read().ac.is_some()>
                <Button on:click=untarget>{t!(common.no_target)}</Button>
            </Show>
        </div>
        <Show when=awaits_monster>
            <PackStatus />
        </Show>
        <Given value=move || aim.monster.get() let:monster>
            <Warnings monster />
        </Given>
    }
}

fn defences(monster: &Monster) -> String {
    join!(
        "{0} · {1}",
        t!(common.ac_value, ac = armour_class(monster.ac)),
        monster.armour
    )
}

#[component]
fn Outcomes(
    character: Signal<Arc<Character>>,
    aim: Aim,
    wielding: Signal<Wielding>,
) -> impl IntoView {
    let game = use_game();
    let rules = Signal::derive(move || game.rules());
    let attack = Memo::new(move |_| {
        let (character, situational) = (character.get(), aim.situational.get());
        aim.with_foe(|foe| character.attack_on(foe, wielding.get(), situational, &rules.get()))
    });
    let as_proficiency = Memo::new(move |_| character.read().game.proficiency);
    let command = Signal::derive(move || aim.strike(wielding.get()));
    let counted = move || {
        let character = character.get();
        let line = |condition: &Condition| {
            let summary = modifiers_summary(&condition.modifiers);
            view! { <p class="hint">{join!("{0}: {1}", condition_title(condition), summary)}</p> }
        };
        let conditions = character.life.conditions.iter();
        let telling = conditions.filter(|each| each.modifiers.changes_attacks());
        telling.map(line).collect_view()
    };
    let refusal = move || {
        attack
            .get()
            .err()
            .map(|refusal| view! { <Alert message=text(&refusal) /> })
    };
    view! {
        <Given value=move || attack.get().ok() let:attack>
            <AttackSummary attack as_proficiency />
            <Strip attack target=aim.target rules command with_roll=false />
            <EdgeHint character />
            {counted}
            <WeaponNotes character aim wielding />
            <AttackWorking character aim wielding />
        </Given>
        {refusal}
    }
}
