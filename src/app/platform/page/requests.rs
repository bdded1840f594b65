//! Passes the game's requests on to the browser, and the browser's events to the game.

use std::cell::RefCell;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use wasm_bindgen::prelude::Closure;

use super::address::opened_link;
use super::bridge;
use crate::app::controls::{Device, Intent, Presses};
use crate::app::environment::{
    Environment, Opened, Request, StoredElsewhere, TextGiven, TextSoFar,
};
use crate::app::language::ChosenLanguage;
use crate::app::menus::export;
use crate::app::ui::Notice;

/// Something that the page tells the game. `web/src/events.js` lists the kinds.
struct PageEvent {
    kind: String,
    text: String,
    bytes: Vec<u8>,
}

thread_local! {
    /// The browser calls back between frames, when Bevy's world is out of reach. Its events wait
    /// here for the next frame.
    static INBOX: RefCell<Vec<PageEvent>> = RefCell::default();
}

pub(super) fn plugin(app: &mut App) {
    let event_loop = EventLoopProxy::clone(app.world().resource::<EventLoopProxyWrapper>());
    let on_event = Closure::new(move |kind, text, bytes| {
        INBOX.with_borrow_mut(|inbox| inbox.push(PageEvent { kind, text, bytes }));
        // This fails only once the game has ended, when there is nothing to wake.
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    bridge::listen(&on_event);
    // The page calls the closure for as long as it is open, so Rust must never drop it.
    on_event.forget();

    app.add_systems(First, empty_inbox);
    app.add_systems(PostUpdate, serve_requests);
}

fn empty_inbox(
    mut environment: ResMut<Environment>,
    mut presses: ResMut<Presses>,
    mut chosen_language: ResMut<ChosenLanguage>,
    mut commands: Commands,
) {
    for PageEvent { kind, text, bytes } in INBOX.take() {
        match kind.as_str() {
            "file" => commands.trigger(Opened { name: text, bytes }),
            "link" => commands.trigger(opened_link(&text)),
            "typing" => commands.trigger(TextSoFar(text)),
            "typed" => commands.trigger(TextGiven(text)),
            "notice" => commands.trigger(Notice::News(text)),
            "export" => commands.run_system_cached(export),
            "back" => presses.push(Device::Keyboard, Intent::StepOut),
            "stored" => {
                commands.write_message(StoredElsewhere);
            }
            "stop" => {
                commands.write_message(AppExit::Success);
            }
            // The game looks for its catalogue again whenever the environment has changed.
            "catalogue" => environment.set_changed(),
            "no-catalogue" => chosen_language.0 = None,
            "surroundings" => {
                environment.prefers_reduced_motion = bridge::prefers_reduced_motion();
                environment.insets = bridge::insets().try_into().unwrap_or_default();
            }
            _ => {}
        }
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
