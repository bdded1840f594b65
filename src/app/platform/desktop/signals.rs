//! Ctrl+C, SIGTERM and SIGHUP end the game as closing its window does.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

/// A game that has not ended by then is stuck, as on a disk that does not answer.
const PATIENCE: Duration = Duration::from_secs(20);

/// Bevy's own handler counts as an error, leaves a sleeping window asleep, and gives up on saving at
/// a second signal, which a closing terminal sends.
pub(super) fn plugin(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let is_asked = Arc::new(AtomicBool::new(false));
    let asks = is_asked.clone();
    let handled = ctrlc::set_handler(move || {
        asks.store(true, Ordering::Relaxed);
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        std::thread::sleep(PATIENCE);
        std::process::exit(1);
    });
    if let Err(error) = handled {
        warn!("a signal will end the game without saving: {error}");
    }
    let exit = |mut exits: MessageWriter<AppExit>| _ = exits.write(AppExit::Success);
    app.add_systems(
        Update,
        exit.run_if(move || is_asked.load(Ordering::Relaxed)),
    );
}
