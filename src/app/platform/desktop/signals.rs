//! Makes Ctrl+C, SIGTERM and SIGHUP end the game as closing its window does, with everything saved.
//!
//! Bevy has a handler of its own, but that one exits with an error, leaves a sleeping window asleep,
//! and gives up on saving at a second signal, which a closing terminal sends.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

/// A game that has not ended this long after a signal is stuck, as on a disk that does not answer.
const PATIENCE: Duration = Duration::from_secs(20);

/// The handler runs on a thread of its own, out of reach of Bevy's world, and so leaves word here.
static WAS_SIGNALLED: AtomicBool = AtomicBool::new(false);

pub(super) fn plugin(app: &mut App) {
    let event_loop = EventLoopProxy::clone(app.world().resource::<EventLoopProxyWrapper>());
    if let Err(error) = ctrlc::set_handler(move || handle_signal(&event_loop)) {
        warn!("a signal will end the game without saving: {error}");
    }
    app.add_systems(Update, exit_if_signalled);
}

fn handle_signal(event_loop: &EventLoopProxy<WinitUserEvent>) {
    WAS_SIGNALLED.store(true, Ordering::Relaxed);
    // This fails only if the game is already ending.
    let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    std::thread::sleep(PATIENCE);
    std::process::exit(1);
}

fn exit_if_signalled(mut exits: MessageWriter<AppExit>) {
    if WAS_SIGNALLED.load(Ordering::Relaxed) {
        exits.write(AppExit::Success);
    }
}
