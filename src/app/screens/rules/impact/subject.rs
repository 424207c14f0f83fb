//! Whom a rule's figures are worked out for.

use crate::app::prelude::*;
use six_twenties::rules::house_rules::HouseRules;

/// Whether a rule has anything to say about a character.
type Suits = fn(&Character, &HouseRules) -> bool;

/// The campaign's living characters, or else the example ones.
#[derive(Clone, Copy)]
pub struct Subjects(StoredValue<Vec<Arc<Character>>>);

#[derive(Clone, PartialEq)]
pub struct Party {
    pub characters: Vec<Arc<Character>>,
    pub are_examples: bool,
}

impl Subjects {
    pub fn new(examples: Vec<Arc<Character>>) -> Self {
        Subjects(StoredValue::new(examples))
    }

    pub fn suiting(self, suits: Suits) -> Memo<Party> {
        use_game().select(move |campaign| {
            let among = |all: &[Arc<Character>]| {
                Vec::from_iter(
                    all.iter()
                        .filter(|each| !each.dead && suits(each, &campaign.rules))
                        .cloned(),
                )
            };
            match among(&campaign.characters) {
                own if own.is_empty() => Party {
                    characters: among(&self.0.read_value()),
                    are_examples: true,
                },
                characters => Party {
                    characters,
                    are_examples: false,
                },
            }
        })
    }
}

#[component]
pub fn ExampleNote(party: Memo<Party>) -> impl IntoView {
    view! {
        <Show when=move || party.read().are_examples>
            <p class="hint">{t!(impact.example_party)}</p>
        </Show>
    }
}

/// Lets one of them be picked, and draws its children for that one.
#[component]
pub fn OneOf<Draw, View>(subjects: Subjects, suits: Suits, children: Draw) -> impl IntoView
where
    Draw: Fn(Signal<Arc<Character>>) -> View + Send + Sync + 'static,
    View: IntoView + 'static,
{
    let (router, party) = (use_router(), subjects.suiting(suits));
    let chosen = Memo::new(move |_| {
        let (wanted, all) = (router.link().id("who"), &party.read().characters);
        all.iter()
            .find(|each| Some(each.id) == wanted)
            .or(all.first())
            .cloned()
    });
    view! {
        <ExampleNote party />
        <div class="row">
            <Each each=move || party.get().characters key={|each: &Arc<Character>| each.id} let:character>
                <Chip
                    pressed=move || chosen.get().is_some_and(|chosen| chosen.id == character.get().id)
                    on:click=move |_| router.put("who", &character.get().id)
                >
                    {move || character_name(&character.get())}
                </Chip>
            </Each>
        </div>
        <Given value=move || chosen.get() children />
    }
}

/// Draws what can be worked out, or says why it cannot.
pub fn or_why_not<View: IntoView + 'static>(
    draw: impl Fn() -> Result<View, Refusal> + Send + Sync + 'static,
) -> AnyView {
    redrawn(move || match draw() {
        Ok(view) => view.into_any(),
        Err(refusal) => view! { <Alert message=text(&refusal) /> }.into_any(),
    })
}
