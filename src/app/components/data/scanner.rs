//! Reading a QR code, or a loop of them, with the camera or from pictures.

use crate::app::platform::camera::{self, Camera, NoCamera};
use crate::app::prelude::*;
use leptos::html;
use leptos::task::spawn_local;
use six_twenties::formats::code_loop::{Gathered, Gathering};
use six_twenties::formats::envelope::check_size;
use six_twenties::formats::scan::{self, Picture};
use std::time::Duration;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::{File, HtmlInputElement};

const BETWEEN_FRAMES: Duration = Duration::from_millis(40);

#[derive(Clone, Copy)]
struct Reader {
    glance: fn(&Picture, usize) -> Option<String>,
    read: fn(&Picture) -> Option<String>,
}

#[wasm_split(scanner, fallible)]
fn load_reader() -> Result<Reader, SplitLoaderError> {
    Ok(Reader {
        glance: scan::glance,
        read: scan::read,
    })
}

/// The scanner opens in place, since the button may be in a dialog already.
#[component]
pub fn ScanButton(
    /// Takes the text of a whole code or loop, which reads like a pasted link.
    #[prop(into)]
    on_text: Callback<String>,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let on_whole = Callback::new(move |content| {
        is_open.set(false);
        on_text.run(content);
    });
    view! {
        <Button icon=Icon::Scan on:click=move |_| is_open.set(!is_open.get())>
            {move || if is_open.get() { t!(codes.stop_scanning) } else { t!(codes.scan) }}
        </Button>
        <Show when=move || is_open.get()>
            <div class="stack scanner">
                <Loaded load=load_reader let:reader>
                    <Scanner reader on_whole />
                </Loaded>
            </div>
        </Show>
    }
}

/// One sitting with the scanner. Its tasks may outlive it, so they only try to write.
#[derive(Clone, Copy)]
struct Sitting {
    reader: Reader,
    /// None once something whole has been handed on.
    gathering: StoredValue<Option<Gathering>>,
    /// How many parts of a loop have been seen, and out of how many.
    progress: RwSignal<Option<(i64, i64)>>,
    trouble: RwSignal<Option<String>>,
    on_whole: Callback<String>,
}

impl Sitting {
    fn is_over(self) -> bool {
        self.gathering.try_with_value(Option::is_none) != Some(false)
    }

    fn take(self, content: &str) {
        let add = |gathering: &mut Option<Gathering>| Some(gathering.as_mut()?.add(content));
        match self.gathering.try_update_value(add).flatten() {
            Some(Gathered::Whole(content)) => {
                self.gathering.set_value(None);
                self.on_whole.run(content);
            }
            Some(Gathered::Partly { have, of }) => {
                self.trouble.set(None);
                self.progress.set(Some((have as i64, of as i64)));
            }
            Some(Gathered::Spoilt) => {
                self.trouble.set(Some(t!(codes.spoilt)));
                self.progress.set(None);
            }
            None => {}
        }
    }

    /// The camera is released on the way out.
    async fn watch(self, video: NodeRef<html::Video>) -> Result<(), NoCamera> {
        let camera = Camera::open().await?;
        let Some(video) = video.try_get_untracked().flatten() else {
            return Ok(());
        };
        camera.show_in(&video);
        let mut turn = 0;
        while !self.is_over() {
            if !camera.is_on() {
                return Err(NoCamera::Missing);
            }
            match camera::frame(&video).and_then(|frame| (self.reader.glance)(&frame, turn)) {
                Some(content) => self.take(&content),
                // A treatment that works is kept for the next code of a loop.
                None => turn += 1,
            }
            camera::pause(BETWEEN_FRAMES).await;
        }
        Ok(())
    }

    async fn look_at(self, file: &File) -> Result<(), String> {
        check_size(file.size() as usize).map_err(|error| text(&error))?;
        let picture = camera::picture(file).await;
        let found = (self.reader.read)(&picture.ok_or_else(|| t!(codes.not_a_picture))?);
        self.take(&found.ok_or_else(|| t!(codes.none_in_picture))?);
        Ok(())
    }
}

#[component]
fn Scanner(reader: Reader, on_whole: Callback<String>) -> impl IntoView {
    let sitting = Sitting {
        reader,
        gathering: StoredValue::new(Some(Gathering::default())),
        progress: RwSignal::new(None),
        trouble: RwSignal::new(None),
        on_whole,
    };
    let (video, lack) = (NodeRef::<html::Video>::new(), RwSignal::new(None));
    video.on_load(move |element| {
        element.scroll_into_view_with_bool(false);
        spawn_local(async move { _ = lack.try_set(sitting.watch(video).await.err()) });
    });
    let pick = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let picked = input.files().into_iter();
        let files = picked.flat_map(|all| (0..all.length()).filter_map(move |at| all.get(at)));
        let files = Vec::from_iter(files);
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
        spawn_local(async move {
            for file in files.iter().take_while(|_| !sitting.is_over()) {
                if let Err(trouble) = sitting.look_at(file).await {
                    sitting.trouble.try_set(Some(trouble));
                }
            }
        });
    };
    let status = move || match sitting.progress.get() {
        Some((have, count)) => Some(t!(codes.gathered, have, count)),
        None => lack.get().is_none().then(|| t!(codes.point_the_camera)),
    };
    let gauge = move || {
        let (part, whole) = sitting.progress.get()?;
        Some(view! { <Gauge part whole /> })
    };
    view! {
        <Show when=move || lack.get().is_none()>
            <video node_ref=video autoplay playsinline aria-label=t!(codes.camera_view) />
        </Show>
        {move || lack.get().map(|lack| view! { <WithoutCamera lack sitting /> })}
        <p class="hint" role="status">{status}</p>
        {gauge}
        {move || sitting.trouble.get().map(|message| view! { <Alert message /> })}
        <label class="button">
            <Glyph icon=Icon::Picture />
            {t!(codes.from_a_picture)}
            <input type="file" accept="image/*" multiple class="unseen" on:change=pick />
        </label>
    }
}

#[component]
fn WithoutCamera(lack: NoCamera, sitting: Sitting) -> impl IntoView {
    let message = match lack {
        NoCamera::Refused => t!(codes.camera_refused),
        NoCamera::Missing => t!(codes.camera_missing),
    };
    let pasted = Model::draft(String::new());
    view! {
        <Alert message />
        <TextArea label=t!(codes.paste_the_link) value=pasted />
        <Button on:click=move |_| sitting.take(pasted.get().trim())>{t!(codes.read_the_link)}</Button>
    }
}
