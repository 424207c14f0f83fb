//! The one way in: paste, pick a file or scan, look over the preview, and accept.

mod source;

use crate::app::components::data::{Arrival, FilePicker, ImportOffer, ScanButton};
use crate::app::components::paste::{FoundryPreview, StatBlocksPreview, TablePreview};
use crate::app::prelude::*;
use six_twenties::formats::paste::{PasteError, Pasted, recognise};
use source::{SourceField, use_source};

/// The kinds that can be taken for each other, by their names in the address.
const KINDS: [(&str, Pasted); 2] = [("table", Pasted::Table), ("monsters", Pasted::StatBlocks)];

#[component]
pub fn PasteScreen() -> impl IntoView {
    let (game, router, source) = (use_game(), use_router(), use_source());
    let said = router.text("as", "");
    let guess = Memo::new(move |_| {
        let pasted = recognise(&source.get())?;
        if let Pasted::Export(export) = &pasted {
            export.check_fits_beside(&untrack(|| game.save()))?;
        }
        Ok::<_, PasteError>(pasted)
    });
    let kind = Memo::new(move |_| {
        let said = KINDS.into_iter().find(|(name, _)| *name == said.get());
        match (guess.get(), said) {
            (Err(PasteError::Empty), Some((_, Pasted::Table))) => Ok(Pasted::Table),
            (
                Ok(Pasted::Table | Pasted::StatBlocks) | Err(PasteError::Unknown),
                Some((_, said)),
            ) => Ok(said),
            (guess, _) => guess,
        }
    });
    let is_in_doubt = move || {
        matches!(
            *guess.read(),
            Ok(Pasted::Table | Pasted::StatBlocks) | Err(PasteError::Unknown)
        )
    };
    let choice = Model::new(
        move || {
            KINDS
                .iter()
                .take_while(|(_, each)| kind.read().as_ref() != Ok(each))
                .count()
        },
        move |place: usize| _ = said.set(KINDS[place].0.into()),
    );

    // An empty field is no fault until a preview of it is asked for.
    let is_asked = RwSignal::new(false);
    let is_awaited =
        Memo::new(move |_| is_asked.get() || router.link().to_string().contains("text="));
    let ask = move |_| match kind.get() {
        Ok(Pasted::Address(link)) => router.go(link),
        _ => is_asked.set(true),
    };
    let preview = move || match kind.get() {
        Err(PasteError::Empty) if !is_awaited.get() => ().into_any(),
        Err(refusal) => view! { <Alert message=text(&refusal) /> }.into_any(),
        Ok(pasted) => untrack(|| preview_of(pasted, source)),
    };
    let (title, introduction, label) = if said.get_untracked() == "table" {
        (
            t!(rules.add_a_table),
            t!(paste.table_introduction),
            t!(common.rows),
        )
    } else {
        (
            t!(data.paste_link_text),
            t!(paste.introduction),
            t!(data.link_exported_text),
        )
    };
    let on_text = Callback::new(move |text| _ = source.set(text));
    view! {
        <Screen title>
            <p class="hint">{introduction}</p>
            <SourceField label source />
            <div class="buttons">
                <Button on:click=ask>{t!(data.preview)}</Button>
                <FilePicker on_text />
                <ScanButton on_text />
            </div>
            <Show when=is_in_doubt>
                <Segments label=t!(paste.read_as) options=vec![t!(paste.a_table), t!(paste.monsters)] value=choice />
            </Show>
            <div class="stack pasted">{redrawn(preview)}</div>
        </Screen>
    }
}

fn preview_of(pasted: Pasted, source: Model<String>) -> AnyView {
    let text = Signal::derive(move || source.get());
    match pasted {
        Pasted::Export(export) => view! { <ImportOffer export /> }.into_any(),
        Pasted::ShortLink => redrawn(move || view! { <Arrival content=text.get() /> }),
        Pasted::Address(link) => view! {
            <LinkButton href=link.to_string() icon=Icon::Forward>{t!(paste.open_the_link)}</LinkButton>
        }
        .into_any(),
        Pasted::Foundry => view! { <FoundryPreview text /> }.into_any(),
        Pasted::StatBlocks => view! { <StatBlocksPreview text /> }.into_any(),
        Pasted::Table => view! { <TablePreview text=source /> }.into_any(),
    }
}
