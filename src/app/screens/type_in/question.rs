//! The first question: which game, and which way AC runs.

use super::form::Form;
use crate::app::components::characters::game_choice;
use crate::app::prelude::*;
use six_twenties::rules::house_rules::ArmourClassStyle;

/// Its name, and how to recognise it.
fn describe(form: Form, style: ArmourClassStyle) -> (String, String) {
    match style {
        _ if form.edition.read().ac_only_ascends() => {
            (t!(characters.ascending), t!(characters.ascending_detail))
        }
        ArmourClassStyle::Descending => {
            (t!(characters.descending), t!(characters.descending_detail))
        }
        ArmourClassStyle::Ascending => (
            t!(characters.from_twenty),
            t!(characters.from_twenty_detail),
        ),
        ArmourClassStyle::AscendingFromNineteen => (
            t!(characters.from_nineteen),
            t!(characters.from_nineteen_detail),
        ),
    }
}

#[component]
pub fn Question(form: Form) -> impl IntoView {
    let id = Model::refusable(
        move || form.edition.read().id.clone(),
        move |id| form.draft.update(|draft| draft.game = Some(id)),
    );
    let (options, value) = game_choice(id);
    let answer = move |style| {
        let (title, detail) = describe(form, style);
        let choose = move |_| {
            let game = Some(id.get());
            form.draft
                .update(|draft| (draft.game, draft.style) = (game, Some(style)));
        };
        view! {
            <li>
                <button type="button" class="whole" on:click=choose>
                    <Caption title detail />
                    <Glyph icon=Icon::Forward />
                </button>
            </li>
        }
    };
    let answers = move || {
        use ArmourClassStyle::{Ascending, AscendingFromNineteen, Descending};
        let styles = if form.edition.read().ac_only_ascends() {
            vec![Ascending]
        } else {
            vec![Descending, Ascending, AscendingFromNineteen]
        };
        styles.into_iter().map(answer).collect_view()
    };
    view! {
        <div class="games">
            <Segments label=t!(characters.game) options value />
        </div>
        <Card title=t!(characters.which_way_ac)>
            <ul class="list">{answers}</ul>
        </Card>
    }
}

/// What was answered, with the way back to the question.
#[component]
pub fn Answered(form: Form) -> impl IntoView {
    view! {
        <div class="row">
            <Caption
                title=move || text(&form.edition.read().name)
                detail=move || join!("{0}: {1}", t!(common.ac), describe(form, form.style()).0)
            />
            <Button on:click=move |_| _ = form.draft.update(|draft| draft.style = None)>
                {t!(characters.change)}
            </Button>
        </div>
    }
}

/// Asks again if the numbers look like those of the other way.
#[component]
pub fn Doubt(form: Form) -> impl IntoView {
    let likelier = move || {
        let style = form.reading.read().paper.likelier_style();
        style.filter(|_| !form.edition.read().ac_only_ascends())
    };
    let notice = move |style: Signal<ArmourClassStyle>| {
        let words = move || match style.get() {
            ArmourClassStyle::Descending => (
                t!(characters.looks_descending),
                t!(characters.read_as_descending),
            ),
            _ => (
                t!(characters.looks_ascending),
                t!(characters.read_as_ascending),
            ),
        };
        let switch = move |_| _ = form.draft.update(|draft| draft.style = Some(style.get()));
        view! {
            <Notice message=move || words().0>
                <Button on:click=switch>{move || words().1}</Button>
            </Notice>
        }
    };
    view! { <Given value=likelier children=notice /> }
}
