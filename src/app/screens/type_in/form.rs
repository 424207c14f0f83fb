//! What the parts of the form share, and its one kind of typed field.

use super::draft::{self, Blank, Draft, Reading};
use crate::app::prelude::*;
use six_twenties::campaign::stat::Stat;
use six_twenties::content::game::Game as Edition;
use six_twenties::rules::house_rules::ArmourClassStyle;
use six_twenties::units::{Ability, Level};

#[derive(Clone, Copy)]
pub struct Form {
    game: Game,
    pub draft: Model<Draft>,
    pub edition: Memo<Arc<Edition>>,
    pub reading: Memo<Reading>,
    /// As far as the form could be read.
    pub character: Memo<Result<Arc<Character>, Refusal>>,
}

impl Form {
    pub fn new() -> Self {
        let (game, draft) = (use_game(), draft::kept());
        let id = Memo::new(move |_| {
            draft
                .get()
                .game
                .unwrap_or_else(|| game.rules().game.clone())
        });
        let edition = Memo::new(move |_| game.library().game(&id.get()).unwrap_or_default());
        let reading = Memo::new(move |_| draft.get().read(&edition.get()));
        let character = Memo::new(move |_| {
            reading
                .get()
                .paper
                .character(&game.library(), &game.rules())
                .map(Arc::new)
        });
        Form {
            game,
            draft,
            edition,
            reading,
            character,
        }
    }

    pub fn style(self) -> ArmourClassStyle {
        self.reading.read().paper.style
    }

    pub fn label(self, blank: Blank) -> String {
        match blank {
            Blank::Name => t!(common.name),
            Blank::Class => t!(common.class),
            Blank::Race => t!(common.race),
            Blank::Level => t!(common.level_label),
            Blank::Xp => t!(common.xp),
            Blank::Score(ability) | Blank::Modifier(ability) => text(&ability),
            Blank::FullHitPoints => t!(common.full_hp),
            Blank::CurrentHitPoints => t!(common.current_hp),
            Blank::ArmourClass => t!(common.armour_class),
            Blank::Attack if self.style() == ArmourClassStyle::Descending => "THAC0".into(),
            Blank::Attack if self.edition.read().proficiency => t!(characters.proficiency_bonus),
            Blank::Attack => t!(characters.attack_bonus),
            Blank::Gold => t!(common.gold),
            Blank::Save(save) => text(&save),
            Blank::Weapon(_) => t!(common.weapon),
            Blank::Damage(_) => t!(common.damage),
            Blank::ToHit(_) => t!(characters.to_hit),
        }
    }

    pub fn fault(self, blank: Blank) -> Option<String> {
        let faults = self.reading.get().faults;
        let (_, fault) = faults.into_iter().find(|(each, _)| *each == blank)?;
        Some(join!("{0}: {1}", self.label(blank), fault))
    }

    /// What the character gets if the field is left blank.
    fn worked_out(self, blank: Blank) -> Option<String> {
        let (character, rules) = (self.character.get().ok()?, self.game.rules());
        let derived = |stat| character.derived(stat, &rules);
        let attack_with = |number| {
            // A row with nothing in it makes no weapon.
            let paper = self.reading.get().paper;
            let numbers = self
                .draft
                .get()
                .weapons
                .into_iter()
                .map(|(number, _)| number);
            let mut written = numbers
                .zip(&paper.weapons)
                .filter(|(_, weapon)| weapon.is_written());
            let place = written.position(|(each, _)| each == number)?;
            let mut wieldings = character.wieldings();
            wieldings.dedup_by_key(|wielding| wielding.gear);
            character.attack(*wieldings.get(place)?, 0, &rules).ok()
        };
        Some(match blank {
            Blank::Level => text(&Level::FIRST),
            Blank::Xp => listed(
                &Vec::from_iter(character.careers().iter().map(|career| text(&career.xp))),
                "/",
            ),
            Blank::Score(ability) => text(&character.scores[ability]),
            Blank::Modifier(ability) => signed(derived(Stat::of_ability(ability))),
            Blank::CurrentHitPoints => self.draft.get().text(Blank::FullHitPoints),
            Blank::ArmourClass => grouped(self.style().show(derived(Stat::ArmourClass))),
            Blank::Attack => match self.style() {
                style @ ArmourClassStyle::Descending => {
                    grouped(style.show(derived(Stat::LevelBonus)))
                }
                style => signed(style.show(derived(Stat::LevelBonus))),
            },
            Blank::Gold => grouped(0),
            Blank::Save(save) if save.ability().is_some() => {
                signed(derived(Stat::of_save_kind(save)))
            }
            Blank::Save(save) => grouped(derived(Stat::of_save_kind(save))),
            Blank::Damage(number) => attack_with(number)?.damage?.to_string(),
            Blank::ToHit(number) => {
                let attack = attack_with(number)?;
                signed(
                    attack.personal_bonus
                        + if character.game.proficiency {
                            attack.level_bonus
                        } else {
                            0
                        },
                )
            }
            Blank::Name | Blank::Class | Blank::Race | Blank::FullHitPoints | Blank::Weapon(_) => {
                return None;
            }
        })
    }

    /// A phone's keypad has no slash and no minus.
    fn needs_only_digits(self, blank: Blank) -> bool {
        let edition = self.edition.get();
        match blank {
            Blank::Level | Blank::Xp => !self.draft.get().text(Blank::Class).contains('/'),
            Blank::Score(Ability::Strength) => !edition.has_exceptional_strength(),
            Blank::ArmourClass => self.style() != ArmourClassStyle::Descending,
            Blank::Save(save) => save.ability().is_none(),
            Blank::Score(_)
            | Blank::FullHitPoints
            | Blank::CurrentHitPoints
            | Blank::Attack
            | Blank::Gold => true,
            _ => false,
        }
    }
}

/// It writes at every keystroke, so the preview has settled before a button is tapped.
#[component]
pub fn BlankField(
    form: Form,
    blank: Blank,
    /// The id of a list of suggestions.
    #[prop(optional)]
    list: Option<&'static str>,
) -> impl IntoView {
    let typed = Memo::new(move |_| form.draft.get().text(blank));
    let fault = Memo::new(move |_| form.fault(blank));
    let write = move |event| {
        let text = event_target_value(&event);
        // A field that is being removed can still report a change.
        if typed.try_get().is_some_and(|old| old != text) {
            form.draft.update(|draft| draft.write(blank, text));
        }
    };
    view! {
        <Field label=move || form.label(blank)>
            <input
                type="text"
                autocomplete="off"
                spellcheck="false"
                maxlength="200"
                list=list
                autocapitalize=matches!(blank, Blank::Damage(_)).then_some("none")
                inputmode=move || form.needs_only_digits(blank).then_some("numeric")
                placeholder=move || form.worked_out(blank)
                prop:value=typed
                aria-invalid=move || fault.read().as_ref().map(|_| "true")
                title=fault
                on:input=write
                on:change=write
            />
        </Field>
    }
}
