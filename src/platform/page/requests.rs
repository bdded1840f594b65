//! The page's side of sound, files, the clipboard and fullscreen.

use std::cell::RefCell;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use wasm_bindgen::prelude::Closure;

use super::bridge;
use crate::screens::{Host, Notices, Opened, Request};
use crate::settings::Settings;
use crate::view::Sound;

enum Tidings {
    File(Opened),
    Notice(String),
    Surroundings {
        prefers_reduced_motion: bool,
        insets: Vec<f32>,
    },
}

thread_local! {
    /// The browser calls back between frames, when the world is out of reach.
    static INBOX: RefCell<Vec<Tidings>> = RefCell::default();
}

pub(super) fn plugin(app: &mut App) {
    Sound::FILES.into_iter().for_each(bridge::add_sound);
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let post = move |tidings| {
        INBOX.with_borrow_mut(|inbox| inbox.push(tidings));
        // This only fails once the game has ended, when there is nothing to wake.
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    };
    let (post_file, post_notice) = (post.clone(), post.clone());
    let on_file = Closure::new(move |name, bytes| post_file(Tidings::File(Opened { name, bytes })));
    let on_notice = Closure::new(move |text| post_notice(Tidings::Notice(text)));
    let on_surroundings = Closure::new(move |prefers_reduced_motion, insets| {
        post(Tidings::Surroundings {
            prefers_reduced_motion,
            insets,
        })
    });
    bridge::listen(&on_file, &on_notice, &on_surroundings);
    // They are needed for as long as the page is open.
    std::mem::forget((on_file, on_notice, on_surroundings));
    app.add_systems(First, empty_inbox)
        .add_systems(PostUpdate, (play_sounds, serve_requests));
}

fn empty_inbox(
    mut opened: MessageWriter<Opened>,
    mut notices: ResMut<Notices>,
    mut host: ResMut<Host>,
) {
    for tidings in INBOX.take() {
        match tidings {
            Tidings::File(file) => _ = opened.write(file),
            Tidings::Notice(text) => notices.add(text),
            Tidings::Surroundings {
                prefers_reduced_motion,
                insets,
            } => {
                host.prefers_reduced_motion = prefers_reduced_motion;
                host.insets = insets.try_into().unwrap_or_default();
            }
        }
    }
}

fn play_sounds(mut sounds: MessageReader<Sound>, settings: Res<Settings>) {
    for sound in sounds.read().filter(|_| settings.loudness() > 0.0) {
        bridge::play_sound(*sound as usize, settings.loudness());
    }
}

fn serve_requests(mut requests: MessageReader<Request>) {
    for request in requests.read() {
        match request {
            Request::Copy(text) => bridge::copy(text),
            Request::SaveFile { name, text } => bridge::download(name, text),
            Request::Open => bridge::pick_file(),
            Request::ToggleFullscreen => bridge::toggle_fullscreen(),
        }
    }
}
