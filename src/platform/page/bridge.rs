//! The functions of `web/src/host.js`, which the page puts on `snakeHost` before the game starts.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = snakeHost)]
extern "C" {
    pub fn width() -> u32;
    pub fn height() -> u32;
    /// Names and values in turn.
    pub fn query() -> Vec<String>;
    pub fn fragment() -> String;
    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> String;
    #[wasm_bindgen(js_name = hasFullscreen)]
    pub fn has_fullscreen() -> bool;
    #[wasm_bindgen(js_name = isTouch)]
    pub fn is_touch() -> bool;

    /// From now on the page calls back with what it has to tell, and each call asks for a frame.
    pub fn listen(
        on_file: &Closure<dyn Fn(String, Vec<u8>)>,
        on_notice: &Closure<dyn Fn(String)>,
        on_surroundings: &Closure<dyn Fn(bool, Vec<f32>)>,
    );

    pub fn mirror(phase: &str, step: u32, score: u32, head: &str);
    #[wasm_bindgen(js_name = setTabStops)]
    pub fn set_tab_stops(before: usize, after: usize);
    pub fn say(text: &str);
    #[wasm_bindgen(js_name = showProblem)]
    pub fn show_problem(text: &str);
    #[wasm_bindgen(js_name = setBackdrop)]
    pub fn set_backdrop(colour: &str);

    #[wasm_bindgen(js_name = addSound)]
    pub fn add_sound(wav: &[u8]);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(index: usize, loudness: f32);

    pub fn copy(text: &str);
    pub fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(js_name = toggleFullscreen)]
    pub fn toggle_fullscreen();
}
