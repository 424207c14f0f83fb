//! One tamed monster: its upkeep, its tricks and its statistics.

use crate::app::components::character::FeedButton;
use crate::app::components::character::companion_doing;
use crate::app::components::library::StatBlock;
use crate::app::prelude::*;
use crate::app::state::model::Value;
use six_twenties::campaign::companion::Companion;
use six_twenties::campaign::condition::Condition;
use six_twenties::content::lore::Topic;
use six_twenties::engine::CompanionEdit;
use six_twenties::units::Span;

#[component]
pub fn CompanionSheet(character: Signal<Arc<Character>>, id: Id) -> impl IntoView {
    let owner = character.read_untracked().id;
    view! {
        <Leaf title=t!(common.companion)>
            <Given value=move || character.read().companion(id).ok().cloned() let:companion>
                <Particulars owner companion />
            </Given>
        </Leaf>
    }
}

fn field<T: Value>(
    owner: Id,
    companion: Signal<Companion>,
    read: fn(&Companion) -> T,
    edit: fn(T) -> CompanionEdit,
) -> Model<T> {
    use_game().model(
        move || read(&companion.read()),
        move |value| Command::EditCompanion {
            owner,
            companion: companion.read().id,
            edit: edit(value),
        },
    )
}

#[component]
fn Particulars(owner: Id, companion: Signal<Companion>) -> impl IntoView {
    let game = use_game();
    let id = companion.read_untracked().id;
    let monster = Memo::new(move |_| companion.read().monster().clone());
    let name = field(
        owner,
        companion,
        |companion| companion.name.clone(),
        CompanionEdit::Name,
    );
    let role = field(
        owner,
        companion,
        |companion| companion.role.clone(),
        CompanionEdit::Role,
    );
    let hit_points = field(
        owner,
        companion,
        |companion| companion.hit_points,
        CompanionEdit::HitPoints,
    );
    let dead = field(
        owner,
        companion,
        |companion| companion.dead,
        CompanionEdit::Dead,
    );
    // It grows only as time passes, which it cannot while this is open.
    let range = 0..=companion.read_untracked().maximum();
    let release = move |_| {
        game.dispatch(Command::Release {
            owner,
            companion: id,
        })
    };
    let end = move |condition: Condition| {
        let edit = CompanionEdit::EndCondition(condition.id);
        let end = move |_| {
            _ = game.write(Command::EditCompanion {
                owner,
                companion: id,
                edit: edit.clone(),
            })
        };
        view! { <Button on:click=end>{t!(sheet.end_it, condition = condition_name(&condition))}</Button> }
    };
    let conditions = move || {
        companion
            .get()
            .conditions
            .into_iter()
            .map(end)
            .collect_view()
    };
    view! {
        <h3>{move || text(&monster.read().name)}</h3>
        <div class="fields">
            <TextField label=t!(common.name) value=name />
            <WordsField label=t!(sheet.role) value=role />
            <Stepper label=t!(common.hit_points) value=hit_points range units=HIT_POINTS />
            <Toggle label=t!(common.dead) value=dead />
        </div>
        <p class="hint">{move || upkeep(&companion.read())}</p>
        <Show when=move || companion.with(|companion| companion.unfed && !companion.dead)>
            <FeedButton owner companion />
        </Show>
        <div class="buttons">{redrawn(conditions)}</div>
        <Tricks owner companion />
        <StatBlock monster />
        <Button icon=Icon::Bin on:click=release>{t!(sheet.part_with_it)}</Button>
    }
}

fn upkeep(companion: &Companion) -> String {
    let figures = &companion.husbandry;
    let (years, lifespan) = (companion.age.count(Span::YEAR), figures.lifespan);
    let age = match (companion.age % Span::YEAR).count(Span::DAY) {
        0 => t!(sheet.aged_years_about[years], years, lifespan),
        days => t!(
            sheet.aged_years_days_about[years][days],
            years,
            days,
            lifespan
        ),
    };
    let cost = t!(
        sheet.costs_gp_week_worth,
        supplies = figures.supplies,
        value = companion.value()
    );
    listed(&[age, cost, companion_doing(companion)], " ")
}

#[component]
fn Tricks(owner: Id, companion: Signal<Companion>) -> impl IntoView {
    let game = use_game();
    let id = companion.read_untracked().id;
    let known = Memo::new(move |_| Vec::from_iter(companion.read().all_tricks().cloned()));
    let unknown = move || {
        let (library, known) = (game.library(), known.read());
        let tricks = library.lore(Topic::Trick, companion.read().adult.kind, None);
        Vec::from_iter(
            tricks
                .into_iter()
                .filter(|trick| !known.contains(trick))
                .cloned(),
        )
    };
    let teach = move |trick: Words| Command::Teach {
        owner,
        companion: id,
        trick,
    };
    let forget = move |trick: Words| {
        game.write(Command::EditCompanion {
            owner,
            companion: id,
            edit: CompanionEdit::ForgetTrick(trick),
        });
    };
    let another = Model::new(String::new, move |trick: String| {
        if !trick.trim().is_empty() {
            game.dispatch_here(teach(trick.as_str().into()));
        }
    });
    let stage = move |trick: Words| match &companion.read().lesson {
        _ if companion.read().tricks.contains(&trick) => String::new(),
        Some(lesson) if lesson.trick == trick => t!(sheet.trick_learning, left = lesson.left),
        _ => t!(sheet.trick_waiting),
    };
    let title = move || {
        t!(
            sheet.tricks_count_most_tricks,
            count = companion.read().tricks.len(),
            most_tricks = companion.read().husbandry.most_tricks
        )
    };
    let lessons = move || {
        t!(
            sheet.teach_trick_days,
            days = companion.read().husbandry.days_a_trick
        )
    };
    view! {
        <Card title>
            <ul class="list">
                <Each each=move || known.get() key=|trick: &Words| text(trick) let:trick>
                    <li>
                        <Caption title=move || text(&trick.get()) detail=move || stage(trick.get()) />
                        <IconButton
                            icon=Icon::Bin
                            word=t!(common.remove)
                            label=move || t!(common.remove_name, name = trick.get())
                            on:click=move |_| forget(trick.get())
                        />
                    </li>
                </Each>
            </ul>
            <Fold title=lessons>
                <div class="row">
                    <Each each=unknown key=|trick: &Words| text(trick) let:trick>
                        <button type="button" class="chip" on:click=move |_| game.dispatch(teach(trick.get()))>
                            {move || text(&trick.get())}
                        </button>
                    </Each>
                </div>
                // The field empties once its trick is being taught.
                <Afresh key=move || text(&known.read().len())>
                    <TextField label=t!(sheet.another_trick) value=another />
                </Afresh>
            </Fold>
        </Card>
    }
}
