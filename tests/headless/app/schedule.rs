//! The app as it ships, with pilots, playback and the view together, fixes the order of a step too.

use bevy::prelude::*;
use snake::internal::game::NewGame;

use super::rig::Rig;
use crate::core::schedule::ambiguities;

#[test]
fn no_two_systems_of_the_shipped_game_race() {
    let mut rig = Rig::title();
    assert_eq!(ambiguities(rig.world(), NewGame), 0);
    assert_eq!(ambiguities(rig.world(), FixedUpdate), 0);
}
