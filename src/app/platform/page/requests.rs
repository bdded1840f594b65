//! The page's side of sound, files, the clipboard and fullscreen.

use std::cell::RefCell;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use wasm_bindgen::prelude::Closure;

use super::address::opened_link;
use super::bridge;
use crate::app::controls::{Device, Intent, Presses};
use crate::app::environment::{Environment, Opened, Request, StoredElsewhere, TextGiven};
use crate::app::settings::Settings;
use crate::app::ui::Notice;
use crate::app::view::{SAMPLE_RATE_HZ, Sound};

thread_local! {
    /// The browser calls back between frames, when the world is out of reach. Each entry is the kind
    /// of event, a text and some bytes.
    static INBOX: RefCell<Vec<(String, String, Vec<u8>)>> = RefCell::default();
}

pub(super) fn plugin(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let on_event = Closure::new(move |kind, text, bytes| {
        INBOX.with_borrow_mut(|inbox| inbox.push((kind, text, bytes)));
        // This only fails once the game has ended, when there is nothing to wake.
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    bridge::listen(&on_event);
    // It is needed for as long as the page is open.
    on_event.forget();
    app.add_systems(First, empty_inbox)
        .add_systems(PostUpdate, (play_sounds, serve_requests));
}

fn empty_inbox(
    mut environment: ResMut<Environment>,
    mut presses: ResMut<Presses>,
    mut commands: Commands,
) {
    for (kind, text, bytes) in INBOX.take() {
        match kind.as_str() {
            "file" => commands.trigger(Opened { name: text, bytes }),
            "link" => commands.trigger(opened_link(&text)),
            "typed" => commands.trigger(TextGiven(text)),
            "stored" => _ = commands.write_message(StoredElsewhere),
            "notice" => commands.trigger(Notice::News(text)),
            "back" => presses.push(Device::Keyboard, Intent::StepOut),
            "stop" => _ = commands.write_message(AppExit::Success),
            _ => {
                environment.prefers_reduced_motion = bridge::prefers_reduced_motion();
                environment.insets = bridge::insets().try_into().unwrap_or_default();
            }
        }
    }
}

fn play_sounds(
    mut sounds: MessageReader<Sound>,
    settings: Res<Settings>,
    mut bank: Local<HashMap<Sound, Vec<f32>>>,
) {
    for &sound in sounds.read().filter(|_| settings.loudness() > 0.0) {
        let samples = bank.entry(sound).or_insert_with(|| sound.samples());
        bridge::play_sound(samples, SAMPLE_RATE_HZ, settings.loudness());
    }
}

fn serve_requests(mut requests: MessageReader<Request>) {
    for request in requests.read() {
        match request {
            Request::Copy(text) => bridge::copy(text),
            Request::SaveFile { name, text } => bridge::download(name, text.as_bytes()),
            Request::Share { name, bytes } => bridge::share(name, bytes),
            Request::Paste => bridge::paste(),
            Request::AskText { title, text } => bridge::ask_text(title, text),
            Request::Open => bridge::pick_file(),
            Request::ToggleFullscreen => bridge::toggle_fullscreen(),
        }
    }
}
