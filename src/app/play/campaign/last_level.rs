//! Leaving a campaign's level leads to the map, with that level highlighted.

use bevy::prelude::*;

use crate::app::session::Attempt;
use crate::app::states::Menu;
use crate::app::ui::WayBack;
use crate::sim::setup::catalogue::{CAMPAIGN, place_in_campaign};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastLevel>()
        .add_observer(remember_level)
        .add_systems(OnEnter(Menu::Title), forget_level);
}

/// The id of the level that was played last, since the player left the title.
#[derive(Resource, Default)]
pub(super) struct LastLevel(pub Option<&'static str>);

fn remember_level(
    new: On<Add, Attempt>,
    attempts: Query<&Attempt>,
    mut last_level: ResMut<LastLevel>,
    mut way_back: ResMut<WayBack>,
) -> Result {
    let rules = &attempts.get(new.entity)?.rules;
    // A room and the editor keep their own way back.
    let is_from_menus = matches!(way_back.home().menu, Menu::Title | Menu::Levels);
    if !is_from_menus {
        return Ok(());
    }
    match rules.level().and_then(place_in_campaign) {
        Some(place) => {
            last_level.0 = Some(CAMPAIGN[place].id);
            way_back.lead_to(Menu::Levels);
        }
        None => way_back.lead_to(Menu::Title),
    }
    Ok(())
}

fn forget_level(mut last_level: ResMut<LastLevel>) {
    last_level.0 = None;
}
