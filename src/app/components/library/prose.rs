//! A pack's text: paragraphs, bold lead-ins and tables, with every roll in it tappable.

use crate::app::i18n::language;
use crate::app::prelude::*;
use six_twenties::dice::prose::pieces;
use six_twenties::units::Language;

/// For `lang`: pack text that has no translation is English, whatever the interface is.
pub(super) fn language_of(words: &Words) -> Option<&'static str> {
    (!words.is_translated()).then_some("en")
}

/// Running text, in which each roll is a button.
#[component]
pub fn WithRolls(#[prop(into)] content: TextProp) -> impl IntoView {
    let game = use_game();
    let content = Memo::new(move |_| content.get().to_string());
    let draw = move |(piece, is_roll): (&str, bool)| {
        if !is_roll {
            return piece.to_string().into_any();
        }
        let dice = piece.to_string();
        let roll = move |_| {
            game.dispatch(Command::Roll {
                notation: dice.clone(),
            })
        };
        view! { <button type="button" class="inline-roll" on:click=roll>{piece.to_string()}</button> }
            .into_any()
    };
    move || pieces(&content.get()).into_iter().map(draw).collect_view()
}

/// A full translation runs longer than its English, or very little shorter.
fn is_summarised(words: &Words) -> bool {
    words.is_translated() && words.italian.len() * 4 < words.english.len() * 3
}

/// Under an Italian summary, the whole English text is folded.
#[component]
pub fn Prose(#[prop(into)] words: Signal<Words>) -> impl IntoView {
    let english = Signal::derive(move || Words::from(words.get().english));
    view! {
        <Passage words />
        <Show when=move || language() == Language::Italian && words.with(is_summarised)>
            <Fold title=t!(library.full_text_in_english)>
                <Passage words=english />
            </Fold>
        </Show>
    }
}

#[component]
fn Passage(words: Signal<Words>) -> impl IntoView {
    let content = Memo::new(move |_| text(&words.get()));
    let blocks = move || {
        let content = content.get();
        let lines = Vec::from_iter(content.split('\n').filter(|line| !line.is_empty()));
        let blocks = lines.chunk_by(|one, next| one.contains(" | ") && next.contains(" | "));
        blocks.map(block).collect_view()
    };
    view! { <div class="prose" lang=move || words.with(language_of)>{blocks}</div> }
}

fn block(lines: &[&str]) -> AnyView {
    match lines {
        [] => ().into_any(),
        [line] => paragraph(line),
        [head, rows @ ..] => table(head, rows),
    }
}

fn paragraph(line: &str) -> AnyView {
    let (lead, content) = match line
        .strip_prefix("**")
        .and_then(|rest| rest.split_once("**"))
    {
        Some((lead, rest)) => (Some(lead.to_string()), rest.to_string()),
        None => (None, line.to_string()),
    };
    view! {
        <p>
            {lead.map(|lead| view! { <b>{lead}</b> })}
            <WithRolls content />
        </p>
    }
    .into_any()
}

fn table(head: &str, rows: &[&str]) -> AnyView {
    let cells = |line: &str| Vec::from_iter(line.split(" | ").map(String::from)).into_iter();
    let heading = |content: String| view! { <th><WithRolls content /></th> };
    let cell = |content: String| view! { <td><WithRolls content /></td> };
    let headings = cells(head).map(heading).collect_view();
    let rows = rows.iter().map(|line| cells(line).map(cell).collect_view());
    let rows = rows.map(|cells| view! { <tr>{cells}</tr> }).collect_view();
    view! {
        <table>
            <thead>
                <tr>{headings}</tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
    }
    .into_any()
}

/// Labels with their values, leaving out the blank ones.
#[component]
pub fn Facts(#[prop(into)] facts: Signal<Vec<(String, String)>>) -> impl IntoView {
    let known = move || Vec::from_iter(facts.get().into_iter().filter(|fact| !fact.1.is_empty()));
    view! {
        <dl class="facts">
            <Each each=known key=|fact: &(String, String)| fact.0.clone() let:fact>
                <div>
                    <dt>{fact.get_untracked().0}</dt>
                    <dd><WithRolls content=move || fact.get().1 /></dd>
                </div>
            </Each>
        </dl>
    }
}
