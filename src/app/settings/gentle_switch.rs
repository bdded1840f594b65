//! Reads the Gentle switch of earlier releases as the difficulty of that name.

use super::Settings;
use crate::sim::game::modes::grace::GRACE;
use crate::sim::game::modes::speed_up::SPEED_UP;
use crate::sim::rules::Options;
use crate::sim::rules::options::{PRESET, SPEED, STEP_MS};
use crate::sim::setup::step_time;
use crate::words::names::VERY_SLOW_MS;

impl Settings {
    /// Makes the set-ups what the switch made of them, so that Play starts the same game as before.
    pub fn fold_in_gentle(&mut self) {
        if !self.gentle {
            return;
        }
        self.gentle = false;
        let casual = Options::default().with(&PRESET, "casual".into());
        let solo = self.setup.get_or_insert(casual);
        slow_down(solo);
        solo.set(&GRACE, true);
        // A first match takes its speed from the solo set-up.
        if !self.versus.is_empty() {
            slow_down(&mut self.versus);
        }
    }
}

fn slow_down(options: &mut Options) {
    options.remove(&SPEED_UP);
    if step_time(options).as_millis() < VERY_SLOW_MS.into() {
        options.remove(&SPEED);
        options.set(&STEP_MS, VERY_SLOW_MS);
    }
}
