//! Everything that has happened, latest first, and the campaign's notes.

mod filter;
mod markdown;
mod writing;

use crate::app::components::table::{ENTRIES_AT_A_TIME, LogEntries, PlayersEye, TablePage};
use crate::app::platform::files;
use crate::app::prelude::*;
use filter::Filter;
use markdown::{log_as_markdown, notes_as_markdown};
use six_twenties::campaign::log::entry::LogEntry;
use six_twenties::campaign::state::Campaign;
use six_twenties::units::fold;
use strum::IntoStaticStr;
use writing::{Notes, WriteLine};

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Page {
    Log,
    Notes,
}

#[component]
pub fn LogScreen() -> impl IntoView {
    let (game, router, preferences) = (use_game(), use_router(), use_preferences());
    let (page, words) = (router.choice("view", Page::Log), router.text("q", ""));
    let line = Model::draft(String::new());
    let options = vec![t!(log.what_happened), t!(log.campaign_notes)];
    let export = move |_| {
        let notes = notes_as_markdown(&game.save().campaign, preferences.audience());
        files::download("six-twenties-notes.md", &notes)
    };
    view! {
        <TablePage title=t!(common.log)>
            <div class="row">
                <Segments label=t!(wilds.view) options value=by_place(page) class:unlabelled=true />
                <PlayersEye />
            </div>
            <Show when=move || page.get() == Page::Notes fallback=move || view! { <History words line /> }>
                <WordsFilter words />
                <Notes words />
                <Button icon=Icon::Download on:click=export>{t!(log.export_as_markdown)}</Button>
            </Show>
        </TablePage>
    }
}

#[component]
fn WordsFilter(words: Model<String>) -> impl IntoView {
    view! {
        <Field label=t!(log.with_the_words)>
            <Input value=words kind="search" exact=true live=true />
        </Field>
    }
}

#[component]
fn History(words: Model<String>, line: Model<String>) -> impl IntoView {
    let (game, router, preferences) = (use_game(), use_router(), use_preferences());
    let subject = game.select(move |campaign| subject_of(&router.link(), campaign));
    let filter = Memo::new(move |_| Filter {
        audience: preferences.audience(),
        subject: subject.get(),
        words: fold(&words.get()),
    });
    let wanted = Callback::new(move |entry: Arc<LogEntry>| filter.read().admits(&entry));
    let export = move |_| {
        files::download(
            "six-twenties-log.md",
            &log_as_markdown(&game.save().campaign, &filter.get()),
        )
    };
    view! {
        <WriteLine line />
        <div class="fields">
            <SubjectSelect subject />
            <WordsFilter words />
        </div>
        <LogEntries wanted at_first=ENTRIES_AT_A_TIME />
        <Button icon=Icon::Download on:click=export>{t!(log.export_as_markdown)}</Button>
    }
}

/// The character that the address names, by name or by id.
fn subject_of(link: &Link, campaign: &Campaign) -> Option<Id> {
    let named = campaign
        .characters
        .iter()
        .find(|each| link.get("who") == Some(&each.name));
    named.map(|each| each.id).or(link.id("who"))
}

#[component]
fn SubjectSelect(subject: Memo<Option<Id>>) -> impl IntoView {
    let router = use_router();
    let choices = use_game().select(|campaign| {
        let characters = campaign
            .characters
            .iter()
            .map(|each| (Some(each.id), character_name(each)));
        Vec::from_iter([(None, t!(log.everyone))].into_iter().chain(characters))
    });
    let options = move || Vec::from_iter(choices.get().into_iter().map(|(_, name)| name));
    let value = Model::new(
        move || {
            choices
                .read()
                .iter()
                .position(|(id, _)| *id == subject.get())
                .unwrap_or(0)
        },
        move |place: usize| {
            let id = choices.read().get(place).and_then(|(id, _)| *id);
            router.put("who", &id.map(|id| id.to_string()).unwrap_or_default());
        },
    );
    view! { <Select label=t!(log.about) options value /> }
}
