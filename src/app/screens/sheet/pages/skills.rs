//! Percentile skills: checks, and spreading each level's points.

use crate::app::components::library::FocusField;
use crate::app::components::sheet::class_model_at;
use crate::app::prelude::*;
use crate::app::state::dialog::SheetDialog;
use num_traits::One;
use six_twenties::rules::skills::{CEILING, Skill, SkillDie};
use six_twenties::units::Level;

#[component]
pub fn SkillsPage(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, who) = (use_game(), character.read_untracked().id);
    let first_unspent = Memo::new(move |_| {
        character
            .read()
            .levels_to_spend(&game.rules())
            .first()
            .copied()
    });
    let spread = move |_| game.dispatch(Command::SpreadPoints { who });
    view! {
        <div class="stack">
            <Show when=move || first_unspent.get().is_some()>
                <Notice message=t!(sheet.skill_points_spread)>
                    <Button on:click=spread>{t!(sheet.spread_them_me)}</Button>
                </Notice>
            </Show>
            <div class="columns">
                <Checks character />
                <div class="stack">
                    <Allocation character first_unspent />
                    <Fold title=t!(sheet.choose_focus_skills)>
                        <FocusField value=class_model_at(character, Character::skilled_place) />
                    </Fold>
                </div>
            </div>
        </div>
    }
}

#[component]
fn Checks(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let situation = use_router().number("skill-modifier", 0);
    let modifier =
        Signal::derive(move || situation.get().clamp(*MODIFIER.start(), *MODIFIER.end()));
    let own = Memo::new(move |_| {
        let (character, rules) = (character.get(), game.rules());
        let is_own = |&skill: &Skill| {
            character.listed_chance(skill, &rules).is_some()
                || character.skill_check(skill, 0, &rules).die == SkillDie::Six
        };
        Vec::from_iter(Skill::VARIANTS.iter().copied().filter(is_own))
    });
    let anyones = Signal::derive(move || {
        let is_anyones = |skill: &Skill| !skill.is_advanced() && !own.read().contains(skill);
        Vec::from_iter(Skill::VARIANTS.iter().copied().filter(is_anyones))
    });
    let has_own = move || {
        let class = character.read().skilled().class;
        !class.focus.is_empty() || class.keeps_thief_table()
    };
    let others = move || view! { <CheckList character skills=anyones modifier /> };
    view! {
        <Card title=t!(sheet.checks)>
            <Stepper label=t!(sheet.situational_percent) value=situation range=MODIFIER units=PER_CENT />
            <CheckList character skills=own modifier />
            <Show when=has_own fallback=others>
                <Fold title=t!(sheet.anyone_can_try_these)>{others()}</Fold>
            </Show>
        </Card>
    }
}

#[component]
fn CheckList(
    character: Signal<Arc<Character>>,
    #[prop(into)] skills: Signal<Vec<Skill>>,
    modifier: Signal<i64>,
) -> impl IntoView {
    view! {
        <ul class="list">
            <Each each=move || skills.get() key=|skill: &Skill| skill.id() let:skill>
                <CheckRow character skill=skill.get_untracked() modifier />
            </Each>
        </ul>
    }
}

#[component]
fn CheckRow(
    character: Signal<Arc<Character>>,
    skill: Skill,
    modifier: Signal<i64>,
) -> impl IntoView {
    let (game, dialogs, who) = (use_game(), use_dialogs(), character.read_untracked().id);
    let listed_chance = Memo::new(move |_| character.read().listed_chance(skill, &game.rules()));
    let check = Memo::new(move |_| {
        character
            .read()
            .skill_check(skill, modifier.get(), &game.rules())
    });
    let title = move || {
        listed_chance
            .get()
            .map_or(text(&skill), |chance| join!("{0} {1}%", skill, chance))
    };
    let detail = move || {
        let check = check.get();
        let odds = check.chance();
        let odds = if odds.is_one() {
            t!(sheet.cannot_fail)
        } else {
            t!(sheet.true_chance, chance = chance(&odds))
        };
        join!("{0} ≥ {1} · {2}", check.die, check.target, odds)
    };
    let roll = move |_| {
        game.dispatch(Command::CheckSkill {
            who,
            skill,
            modifier: modifier.get(),
        })
    };
    let adjust = move |_| dialogs.open(SheetDialog::Adjust { who, skill });
    view! {
        <li>
            <button type="button" class="whole" on:click=roll>
                <Glyph icon=Icon::Dice />
                <Caption title detail />
            </button>
            <Show when=move || listed_chance.get().is_some()>
                <IconButton
                    icon=Icon::Edit
                    word=t!(sheet.adjust)
                    label=t!(sheet.adjust_skill, skill)
                    on:click=adjust
                />
            </Show>
        </li>
    }
}

/// Spreads the points of one level.
#[component]
fn Allocation(
    character: Signal<Arc<Character>>,
    first_unspent: Memo<Option<Level>>,
) -> impl IntoView {
    let (game, asked) = (use_game(), use_router().optional("level"));
    let level = Memo::new(move |_| {
        let highest = character.read().skilled().level;
        let wanted = asked.get().map(Level).or(first_unspent.get());
        wanted.unwrap_or(highest).min(highest).max(Level::FIRST)
    });
    let chosen = Model::new(
        move || level.get().0,
        move |level| _ = asked.set(Some(level)),
    );
    let highest = Memo::new(move |_| character.read().skilled().level.0.max(1));
    let skills = Memo::new(move |_| character.read().improvable_at(level.get()));
    let allowance = Memo::new(move |_| character.read().allowance(level.get(), &game.rules()));
    let left = move || {
        join!(
            "{0} / {1}",
            character.read().unspent(level.get(), &game.rules()),
            allowance.get().pool
        )
    };
    view! {
        <Show when=move || !skills.read().is_empty()>
            <Card title=t!(sheet.skill_points)>
                <Afresh key=move || highest.get().to_string()>
                    <Stepper label=t!(sheet.points_of_level) value=chosen range=1..=highest.get_untracked() />
                </Afresh>
                <div class="tiles">
                    <PlainTile label=t!(sheet.left_to_spread) value=left />
                    <PlainTile label=t!(common.cap_on_one) value=move || text(&allowance.get().cap) />
                    <Show when=move || game.rules().skill_ceiling>
                        <PlainTile label=t!(sheet.ceiling) value=join!("{0}%", CEILING) />
                    </Show>
                </div>
                <div class="fields">
                    <Afresh key=move || level.get().0.to_string()>
                        <Each each=move || skills.get() key=|skill: &Skill| skill.id() let:skill>
                            <PointsField character skill=skill.get_untracked() level />
                        </Each>
                    </Afresh>
                </div>
            </Card>
        </Show>
    }
}

#[component]
fn PointsField(
    character: Signal<Arc<Character>>,
    skill: Skill,
    level: Memo<Level>,
) -> impl IntoView {
    let (game, router, who) = (use_game(), use_router(), character.read_untracked().id);
    let allot = move |points| {
        let level = level.get();
        // The level stays in view when its last point is spent.
        router.put("level", &level);
        game.write(Command::Allot {
            who,
            skill,
            level,
            points,
        })
    };
    let value = Model::refusable(
        move || character.read().practice(skill).points_at(level.get()),
        allot,
    );
    let now = move || {
        t!(
            sheet.now_chance_percent,
            chance = character
                .read()
                .listed_chance(skill, &game.rules())
                .unwrap_or(0)
        )
    };
    view! {
        <div class="allotment">
            <Stepper label=text(&skill) value range=0..=999 units=PER_CENT />
            <small>{now}</small>
        </div>
    }
}
