//! The JavaScript functions that the game calls.
//!
//! `web/src/environment.js` exports them, and the page puts them on the global `snakeEnvironment`
//! before the game starts. From each declaration here, `wasm_bindgen` makes a Rust function.

use wasm_bindgen::prelude::*;

// These functions tell the game about the browser.
#[wasm_bindgen(js_namespace = snakeEnvironment)]
extern "C" {
    /// The canvas's width, in CSS pixels.
    pub fn width() -> u32;
    /// The canvas's height, in CSS pixels.
    pub fn height() -> u32;
    /// How far notches reach into the canvas: left, top, right and bottom.
    pub fn insets() -> Vec<f32>;
    #[wasm_bindgen(js_name = utcOffset)]
    pub fn utc_offset(ms: f64) -> i32;
    #[wasm_bindgen(js_name = hasFullscreen)]
    pub fn has_fullscreen() -> bool;
    #[wasm_bindgen(js_name = isTouch)]
    pub fn is_touch() -> bool;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = mayTakeFocus)]
    pub fn may_take_focus() -> bool;
    /// From now on the page calls `on_event` with each event's kind, text and bytes.
    pub fn listen(on_event: &Closure<dyn Fn(String, String, Vec<u8>)>);
}

// These functions concern the page's address.
#[wasm_bindgen(js_namespace = snakeEnvironment)]
extern "C" {
    /// The query's names and values, in turn.
    pub fn query() -> Vec<String>;
    /// The fragment that the game starts with, such as `#room=CODE`, or an empty text.
    #[wasm_bindgen(js_name = firstLink)]
    pub fn first_link() -> String;
    /// Sets the fragment that a reload opens. An empty one leads to the title.
    #[wasm_bindgen(js_name = rememberLink)]
    pub fn remember_link(fragment: &str);
    /// Keeps a `ReloadPoint` for this tab. A number that it lacks is 0.
    #[wasm_bindgen(js_name = rememberPoint)]
    pub fn remember_point(run: f64, edited_level: f64);
    /// Those two numbers if the page has been reloaded, and otherwise nothing.
    #[wasm_bindgen(js_name = pointBeforeReload)]
    pub fn point_before_reload() -> Vec<f64>;
    /// The folder that the page is served from.
    #[wasm_bindgen(js_name = ownAddress)]
    pub fn own_address() -> String;
    /// What copied links begin with, which may be the address of a page that embeds this one.
    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> String;
}

// These functions tell the page about the game.
#[wasm_bindgen(js_namespace = snakeEnvironment)]
extern "C" {
    /// Sets the canvas's `data-` attributes.
    pub fn mirror(phase: &str, step: u32, score: u32, head: &str);
    /// Says how many controls lie before and after the highlighted one.
    #[wasm_bindgen(js_name = setTabStops)]
    pub fn set_tab_stops(before: usize, after: usize);
    /// Says whether the game takes text, which an input method may then compose.
    #[wasm_bindgen(js_name = setTyping)]
    pub fn set_typing(is_typing: bool);
    /// Closes the box that `ask_text` has opened, if it is still open.
    #[wasm_bindgen(js_name = stopAsking)]
    pub fn stop_asking();
    #[wasm_bindgen(js_name = setAtTitle)]
    pub fn set_at_title(is_at_title: bool);
    #[wasm_bindgen(js_name = setScrollable)]
    pub fn set_scrollable(is_scrollable: bool);
    #[wasm_bindgen(js_name = setBackdrop)]
    pub fn set_backdrop(colour: &str);
    #[wasm_bindgen(js_name = tellEmbedder)]
    pub fn tell_embedder(json: &str);
    /// Has a screen reader speak the text.
    pub fn say(text: &str);
    #[wasm_bindgen(js_name = showProblem)]
    pub fn show_problem(text: &str);
}

// These functions ask the browser to do something.
#[wasm_bindgen(js_namespace = snakeEnvironment)]
extern "C" {
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], rate_hz: u32, loudness: f32);
    /// Repeats the samples in place of any others, silently until a loudness is set.
    #[wasm_bindgen(js_name = startMusic)]
    pub fn start_music(samples: &[f32], rate_hz: u32);
    #[wasm_bindgen(js_name = setMusicLoudness)]
    pub fn set_music_loudness(loudness: f32);
    #[wasm_bindgen(js_name = stopMusic)]
    pub fn stop_music();
    pub fn buzz();
    pub fn copy(text: &str);
    pub fn paste();
    pub fn download(name: &str, bytes: &[u8]);
    pub fn share(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = askText)]
    pub fn ask_text(title: &str, text: &str);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(js_name = toggleFullscreen)]
    pub fn toggle_fullscreen();
    #[wasm_bindgen(js_name = askToKeepData)]
    pub fn ask_to_keep_data();
}

// These functions concern the player's language.
#[wasm_bindgen(js_namespace = snakeEnvironment)]
extern "C" {
    /// The tags of the browser's languages, with the most wanted one first.
    #[wasm_bindgen(js_name = browserLanguages)]
    pub fn browser_languages() -> Vec<String>;
    /// The tag of the language that the page has been loading in.
    #[wasm_bindgen(js_name = pageLanguage)]
    pub fn page_language() -> String;
    #[wasm_bindgen(js_name = setPageLanguage)]
    pub fn set_page_language(tag: &str);
    /// A catalogue's text. If it is not here yet, the page downloads it, and then sends an event.
    pub fn catalogue(tag: &str) -> Option<String>;
}

#[wasm_bindgen(js_namespace = console)]
extern "C" {
    #[wasm_bindgen(js_name = error)]
    pub fn log_error(text: &str);
}
