//! The previews of an arriving character, and of the end of an evening.

use super::changes::{figure, summary, topic_name};
use crate::app::components::reference::Handout;
use crate::app::prelude::*;
use six_twenties::campaign::evening::Evening;
use six_twenties::formats::exchange::{Conflict, Figure, Merge, Pick, Standing, evening_command};
use six_twenties::units::GameTime;

const PICKS: [Pick; 3] = [Pick::Mine, Pick::Theirs, Pick::Both];

/// An arriving character, with the answers that have been given about it.
#[derive(Clone, Copy)]
struct Arrival {
    character: Signal<Arc<Character>>,
    picks: RwSignal<Vec<Option<Pick>>>,
    /// None if it is not known here.
    merge: Memo<Option<Merge>>,
}

impl Arrival {
    fn new(character: Arc<Character>, left: GameTime) -> Self {
        let (game, character) = (use_game(), Signal::stored(character));
        let picks = RwSignal::new(Vec::new());
        let merge = Memo::new(move |_| {
            let (arrival, picks) = (character.get(), picks.get());
            game.with_copies(|campaign, copies| Merge::of(&arrival, left, campaign, copies, &picks))
        });
        Arrival {
            character,
            picks,
            merge,
        }
    }

    fn pick(self, place: usize) -> Option<Pick> {
        self.picks.read().get(place).copied().flatten()
    }

    fn is_answered(self) -> bool {
        let asked = (self.merge.read().as_ref()).map_or(0, |merge| merge.conflicts.len());
        (0..asked).all(|place| self.pick(place).is_some())
    }
}

/// Gives a function that runs a command, keeps a copy of each character that it
/// took in, and shows the party.
fn use_accept(left: GameTime) -> impl Fn(Command, Vec<Arc<Character>>) + Copy + Send + Sync {
    let (game, router) = (use_game(), use_router());
    move |command, taken| {
        game.dispatch_then(command, move || {
            for each in &taken {
                game.with_copies(|campaign, copies| copies.receive(each, left, campaign));
            }
            router.go(Route::Characters);
        });
    }
}

#[component]
pub fn CharacterOffer(character: Arc<Character>, left: GameTime) -> impl IntoView {
    let (game, toasts, accept) = (use_game(), use_toasts(), use_accept(left));
    let arrival = Arrival::new(character, left);
    let Arrival {
        character, merge, ..
    } = arrival;
    let known = game.select(move |campaign| campaign.same_person(&character.get()).cloned());
    let has_news = move || merge.get().is_some_and(|it| it.standing != Standing::Seen);
    let import = move |replacing| {
        let command = Command::ImportCharacter {
            character: character.get(),
            left,
            replacing,
        };
        accept(command, vec![character.get()]);
    };
    let take = move |_| match merge.get().filter(|_| arrival.is_answered()) {
        Some(merge) => accept(game.with(|it| merge.command(it)), vec![character.get()]),
        None => toasts.refuse(&t!(merge.answer_first)),
    };
    view! {
        <ul class="list">
            <CharacterRow label=t!(data.arriving) character />
            <Given value=move || known.get() let:character>
                <CharacterRow label=t!(data.already_here) character />
            </Given>
        </ul>
        <Findings arrival />
        <Show when=has_news>
            <Button primary=true on:click=take>{t!(merge.merge)}</Button>
        </Show>
        <Show
            when=move || known.read().is_some()
            fallback=move || view! {
                <Button primary=true on:click=move |_| import(None)>{t!(data.add_party)}</Button>
            }
        >
            <div class="buttons">
                <Button on:click=move |_| import(known.get().map(|known| known.id))>
                    {t!(data.replace_one)}
                </Button>
                <Button on:click=move |_| import(None)>{t!(data.keep_both)}</Button>
            </div>
        </Show>
    }
}

#[component]
fn CharacterRow(label: String, character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let title = move || join!("{0}: {1}", label, character_name(&character.get()));
    let detail = move || {
        let character = character.get();
        let hit_points = t!(
            common.current_maximum_hp,
            current = character.hit_points.current,
            maximum = character.maximum(&game.rules())
        );
        let xp = t!(common.xp_value, xp = character.xp);
        listed(&[calling(&character), hit_points, xp], " · ")
    };
    view! { <li><Caption title detail /></li> }
}

/// The outcome comes after the questions, since it grows as they are answered.
#[component]
fn Findings(arrival: Arrival) -> impl IntoView {
    let questions = |merge: Merge| {
        let ask = |(place, conflict): (usize, &Conflict)| {
            (
                place,
                topic_name(&conflict.topic, &merge.character),
                conflict.clone(),
            )
        };
        Vec::from_iter(merge.conflicts.iter().enumerate().map(ask))
    };
    let questions = Memo::new(move |_| arrival.merge.get().map(questions).unwrap_or_default());
    let reason = move |merge: Merge| match merge.standing {
        Standing::Unrelated => t!(merge.no_common_copy),
        _ => t!(merge.changed_on_both),
    };
    let outcome = move |merge: Merge| match summary(&merge) {
        _ if merge.standing == Standing::Seen => t!(merge.seen),
        changes if !changes.is_empty() => t!(merge.will_change, changes),
        _ if arrival.is_answered() => t!(merge.nothing_changes),
        _ => t!(merge.nothing_else),
    };
    view! {
        <Given value=move || arrival.merge.get() let:merge>
            <Show when=move || !questions.read().is_empty()>
                <p class="hint">{move || reason(merge.get())}</p>
            </Show>
            <Each each=move || questions.get() key=|question| question.0 let:question>
                <Question arrival question />
            </Each>
            <p class="merge-outcome" role="status">{move || outcome(merge.get())}</p>
        </Given>
    }
}

#[component]
fn Question(arrival: Arrival, question: Signal<(usize, String, Conflict)>) -> impl IntoView {
    let place = question.get_untracked().0;
    let options = Signal::derive(move || {
        let Conflict {
            topic,
            mine,
            theirs,
            both,
        } = question.get().2;
        let mut options = if mine == theirs {
            vec![t!(merge.mine), t!(merge.theirs)]
        } else {
            vec![
                join!("{0}: {1}", t!(merge.mine), figure(&topic, &mine)),
                join!("{0}: {1}", t!(merge.theirs), figure(&topic, &theirs)),
            ]
        };
        let sum = |sum| {
            join!(
                "{0}: {1}",
                t!(merge.both),
                figure(&topic, &Figure::Number(sum))
            )
        };
        options.extend(both.map(sum));
        options
    });
    let value = Model::new(
        // Until it is answered, no option is pressed.
        move || {
            let pick = arrival.pick(place);
            PICKS.iter().take_while(|each| Some(**each) != pick).count()
        },
        move |option| {
            arrival.picks.update(|picks| {
                picks.resize(picks.len().max(place + 1), None);
                picks[place] = PICKS.get(option).copied();
            });
        },
    );
    view! { <Segments label=move || question.get().1 options value /> }
}

#[component]
pub fn EveningOffer(evening: Arc<Evening>) -> impl IntoView {
    let (game, toasts, time) = (use_game(), use_toasts(), evening.time);
    let accept = use_accept(time);
    let is_known = |each: &Arc<Character>| game.with(|it| it.same_person(each).is_some());
    let (known, others): (Vec<_>, Vec<_>) =
        untrack(|| evening.characters.iter().cloned().partition(is_known));
    let arrivals = Vec::from_iter(known.into_iter().map(|each| Arrival::new(each, time)));
    let section = |&arrival: &Arrival| {
        view! {
            <h3>{character_name(&arrival.character.get_untracked())}</h3>
            <Findings arrival />
        }
    };
    let sections = arrivals.iter().map(section).collect_view();
    let names = Vec::from_iter(others.iter().map(|each| character_name(each)));
    let wanted = Model::draft(Vec::<usize>::new());
    let strangers = (!names.is_empty())
        .then(|| view! { <Picks label=t!(merge.add_others) options=names value=wanted /> });

    let (arrivals, others) = (StoredValue::new(arrivals), StoredValue::new(others));
    let rules = Signal::stored(evening.rules.clone());
    let newcomers = move || {
        let other = |place: usize| others.read_value().get(place).cloned();
        Vec::from_iter(wanted.get().into_iter().filter_map(other))
    };
    let command = Memo::new(move |_| {
        let merges = arrivals.get_value().into_iter();
        let merges = Vec::from_iter(merges.filter_map(|each| each.merge.get()));
        game.with(|campaign| evening_command(&evening, &merges, &newcomers(), campaign))
    });
    let is_current =
        Memo::new(move |_| matches!(*command.read(), Some(Command::Merge { rules: Some(_), .. })));
    let take = move |_| {
        let arrivals = arrivals.get_value();
        match command.get() {
            None => toasts.refuse(&t!(merge.nothing_to_take)),
            Some(command) if arrivals.iter().all(|each| each.is_answered()) => {
                let known = arrivals.iter().map(|each| each.character.get());
                accept(command, known.chain(newcomers()).collect());
            }
            Some(_) => toasts.refuse(&t!(merge.answer_first)),
        }
    };
    view! {
        <p>{join!("{0} · {1}", t!(merge.end_of_evening), date(time))}</p>
        {sections}
        {strangers}
        <Show when=move || is_current.get()>
            <p>{move || t!(merge.date_becomes, date = date(time))}</p>
            <Show when=move || rules.get() != game.rules()>
                <Fold title=t!(merge.rules_change)>
                    <Handout rules />
                </Fold>
            </Show>
        </Show>
        <Button primary=true on:click=take>{t!(merge.take_changes)}</Button>
    }
}
