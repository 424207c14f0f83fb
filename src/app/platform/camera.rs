//! The camera, and the pixels of what it sees or of a picture file.

use super::settled;
use js_sys::{JSON, Promise, Reflect};
use leptos::prelude::{document, set_timeout, window};
use six_twenties::formats::scan::{LONGEST_SIDE, Picture};
use std::time::Duration;
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlVideoElement, ImageBitmap, MediaStream,
    MediaStreamTrack,
};

/// Wishes, not demands, so that any camera will do.
const WISHES: &str = r#"{"video": {"facingMode": "environment", "width": 1280, "height": 720}}"#;

// The binding of web-sys would throw on a page that is not served securely.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "mediaDevices"], js_name = getUserMedia)]
    fn user_media(wishes: &JsValue) -> Result<Promise, JsValue>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum NoCamera {
    Refused,
    /// There is none, or it is busy.
    Missing,
}

/// It is released when this is dropped.
pub struct Camera(MediaStream);

impl Camera {
    pub async fn open() -> Result<Self, NoCamera> {
        let asking = JSON::parse(WISHES).and_then(|wishes| user_media(&wishes));
        match settled(asking).await {
            Ok(stream) => Ok(Camera(stream.unchecked_into())),
            Err(error) if is_refusal(&error) => Err(NoCamera::Refused),
            Err(_) => Err(NoCamera::Missing),
        }
    }

    pub fn show_in(&self, video: &HtmlVideoElement) {
        video.set_muted(true);
        video.set_src_object(Some(&self.0));
    }

    /// False once it is unplugged, or taken by another app.
    pub fn is_on(&self) -> bool {
        self.0.active()
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        for track in self.0.get_tracks().iter() {
            track.unchecked_into::<MediaStreamTrack>().stop();
        }
    }
}

fn is_refusal(error: &JsValue) -> bool {
    Reflect::get(error, &"name".into()).is_ok_and(|name| name == "NotAllowedError")
}

/// Lets the page draw, and take taps.
pub async fn pause(length: Duration) {
    let timer = Promise::new(&mut |resolve, _| {
        set_timeout(move || _ = resolve.call0(&JsValue::NULL), length);
    });
    _ = settled(Ok(timer)).await;
}

/// None until the video has started.
pub fn frame(video: &HtmlVideoElement) -> Option<Picture> {
    let size = [video.video_width(), video.video_height()];
    drawn(size, |pen, width, height| {
        pen.draw_image_with_html_video_element_and_dw_and_dh(video, 0.0, 0.0, width, height)
    })
}

/// None if the browser cannot read it as a picture.
pub async fn picture(file: &File) -> Option<Picture> {
    let decoded = settled(window().create_image_bitmap_with_blob(file)).await;
    let bitmap: ImageBitmap = decoded.ok()?.unchecked_into();
    let picture = drawn([bitmap.width(), bitmap.height()], |pen, width, height| {
        pen.draw_image_with_image_bitmap_and_dw_and_dh(&bitmap, 0.0, 0.0, width, height)
    });
    bitmap.close();
    picture
}

/// Scaled down to what the reader takes.
fn drawn(
    size: [u32; 2],
    draw: impl Fn(&CanvasRenderingContext2d, f64, f64) -> Result<(), JsValue>,
) -> Option<Picture> {
    let scale = (LONGEST_SIDE as f64 / f64::from(size[0].max(size[1]))).min(1.0);
    let [width, height] = size.map(|side| (f64::from(side) * scale).floor());
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    _ = Reflect::set(&pen, &"imageSmoothingQuality".into(), &"high".into());
    let pixels =
        draw(&pen, width, height).and_then(|()| pen.get_image_data(0.0, 0.0, width, height));
    // Safari limits the memory of all canvases together, and frees them late.
    canvas.set_width(0);
    Picture::from_rgba(width as usize, &pixels.ok()?.data())
}
