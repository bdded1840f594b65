//! The functions of `web/src/host.js`, which the page puts on `snakeHost` before the game starts.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = snakeHost)]
extern "C" {
    pub fn width() -> u32;
    pub fn height() -> u32;
    /// Names and values in turn.
    pub fn query() -> Vec<String>;
    #[wasm_bindgen(js_name = firstLink)]
    pub fn first_link() -> String;
    #[wasm_bindgen(js_name = rememberLink)]
    pub fn remember_link(fragment: &str);
    #[wasm_bindgen(js_name = isReload)]
    pub fn is_reload() -> bool;
    #[wasm_bindgen(js_name = ownAddress)]
    pub fn own_address() -> String;
    #[wasm_bindgen(js_name = utcOffset)]
    pub fn utc_offset(ms: f64) -> i32;
    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> String;
    #[wasm_bindgen(js_name = hasFullscreen)]
    pub fn has_fullscreen() -> bool;
    #[wasm_bindgen(js_name = isTouch)]
    pub fn is_touch() -> bool;

    #[wasm_bindgen(js_name = mayTakeFocus)]
    pub fn may_take_focus() -> bool;

    /// From now on the page calls back with what it has to tell, and each call asks for a frame.
    pub fn listen(on_event: &Closure<dyn Fn(String, String, Vec<u8>)>);
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    pub fn insets() -> Vec<f32>;

    pub fn mirror(phase: &str, step: u32, score: u32, head: &str);
    #[wasm_bindgen(js_name = setTabStops)]
    pub fn set_tab_stops(before: usize, after: usize);
    #[wasm_bindgen(js_name = setAtTitle)]
    pub fn set_at_title(is_at_title: bool);
    #[wasm_bindgen(js_name = setScrollable)]
    pub fn set_scrollable(is_scrollable: bool);
    #[wasm_bindgen(js_name = tellEmbedder)]
    pub fn tell_embedder(json: &str);
    #[wasm_bindgen(js_name = askToKeepData)]
    pub fn ask_to_keep_data();
    pub fn say(text: &str);
    #[wasm_bindgen(js_name = showProblem)]
    pub fn show_problem(text: &str);
    #[wasm_bindgen(js_name = setBackdrop)]
    pub fn set_backdrop(colour: &str);

    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], rate_hz: u32, loudness: f32);

    /// An `ImageData`.
    pub type Lettering;
    #[wasm_bindgen(method, getter)]
    pub fn width(this: &Lettering) -> u32;
    #[wasm_bindgen(method, getter)]
    pub fn height(this: &Lettering) -> u32;
    #[wasm_bindgen(method, getter)]
    pub fn data(this: &Lettering) -> Vec<u8>;
    pub fn letter(text: &str, font_px: f32, widest_px: f32, colour: &str) -> Lettering;

    pub fn copy(text: &str);
    pub fn download(name: &str, bytes: &[u8]);
    pub fn share(name: &str, bytes: &[u8]);
    pub fn paste();
    #[wasm_bindgen(js_name = askText)]
    pub fn ask_text(title: &str, text: &str);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(js_name = toggleFullscreen)]
    pub fn toggle_fullscreen();
}
