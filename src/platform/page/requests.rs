//! The page's side of sound, files, the clipboard and fullscreen.

use std::cell::RefCell;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use wasm_bindgen::prelude::Closure;

use super::bridge;
use crate::host::{Host, Opened, Request};
use crate::settings::Settings;
use crate::ui::Notice;
use crate::view::Sound;

enum PageEvent {
    File(Opened),
    Notice(String),
    Surroundings {
        prefers_reduced_motion: bool,
        insets: Vec<f32>,
    },
}

thread_local! {
    /// The browser calls back between frames, when the world is out of reach.
    static INBOX: RefCell<Vec<PageEvent>> = RefCell::default();
}

pub(super) fn plugin(app: &mut App) {
    Sound::FILES
        .iter()
        .for_each(|(_, wav)| bridge::add_sound(wav));
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let post = move |event| {
        INBOX.with_borrow_mut(|inbox| inbox.push(event));
        // This only fails once the game has ended, when there is nothing to wake.
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    };
    let (post_file, post_notice) = (post.clone(), post.clone());
    let on_file =
        Closure::new(move |name, bytes| post_file(PageEvent::File(Opened { name, bytes })));
    let on_notice = Closure::new(move |text| post_notice(PageEvent::Notice(text)));
    let on_surroundings = Closure::new(move |prefers_reduced_motion, insets| {
        post(PageEvent::Surroundings {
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

fn empty_inbox(mut commands: Commands, mut host: ResMut<Host>) {
    for event in INBOX.take() {
        match event {
            PageEvent::File(file) => commands.trigger(file),
            PageEvent::Notice(text) => commands.trigger(Notice::News(text)),
            PageEvent::Surroundings {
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
    for index in sounds
        .read()
        .filter_map(|sound| sound.index())
        .filter(|_| settings.loudness() > 0.0)
    {
        bridge::play_sound(index, settings.loudness());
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
