//! Takes in what other windows and tabs have saved, at a moment when no snake is being steered.

use bevy::prelude::*;
use bevy::window::WindowFocused;

use crate::app::environment::StoredElsewhere;
use crate::app::states::{Menu, Phase, Screen};
use crate::app::store::Refresh;
use crate::app::ui::Ui;

pub(super) fn plugin(app: &mut App) {
    let refresh = |mut refreshes: MessageWriter<Refresh>| _ = refreshes.write(Refresh);
    app.add_systems(OnEnter(Menu::Scores), refresh)
        .add_systems(OnEnter(Menu::Settings), refresh)
        .add_systems(Update, refresh_between_games.in_set(Ui::Flow));
}

fn refresh_between_games(
    (mut focus, mut stored): (MessageReader<WindowFocused>, MessageReader<StoredElsewhere>),
    (screen, phase): (Res<State<Screen>>, Res<State<Phase>>),
    mut refreshes: MessageWriter<Refresh>,
    mut is_due: Local<bool>,
) {
    *is_due |= focus.read().filter(|change| change.focused).count() + stored.read().count() > 0;
    if !(*screen == Screen::Play && *phase == Phase::Playing) && std::mem::take(&mut *is_due) {
        refreshes.write(Refresh);
    }
}
