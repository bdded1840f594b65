//! The modes as picture tiles that toggle.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use bevy_rand::prelude::{GlobalRng, WyRand};
use rand::RngExt;

use super::{Choices, SavedSetup};
use crate::app::ui::{Help, picture_button, picture_switch};
use crate::sim::game::modes::{OptionalRule, modes};
use crate::sim::rules::Value;
use crate::sim::rules::streams::index_below;
use crate::words;

/// While a menu has this, the game behind it shows that set-up.
#[derive(Component)]
pub struct Previewed(pub SavedSetup);

fn offered(saved: SavedSetup) -> impl Iterator<Item = &'static OptionalRule> {
    modes().filter(move |rule| saved != SavedSetup::Versus || !rule.is_solo)
}

pub fn mode_tiles(saved: SavedSetup) -> impl Iterator<Item = impl Bundle> {
    offered(saved).map(move |rule| {
        (
            picture_switch(
                rule.picture.unwrap_or_default(),
                words::options::title(rule.option),
            ),
            saved.switch(rule),
        )
    })
}

/// Switches on one or two modes that were off, and all others off.
pub fn surprise_tile(saved: SavedSetup) -> impl Bundle {
    let surprise = move |_: On<Activate>,
                         mut choices: Choices,
                         mut dice: Single<&mut WyRand, With<GlobalRng>>| {
        saved.edit(&mut choices, |options| {
            let (mut others, on): (Vec<_>, Vec<_>) =
                offered(saved).partition(|rule| !rule.is_in(options));
            on.iter()
                .for_each(|rule| options.set_value(rule.option, None));
            for _ in 0..others.len().min(dice.random_range(1..=2u32) as usize) {
                let rule = others.swap_remove(index_below(&mut dice, others.len()));
                options.set_value(rule.option, Some(Value::Switch(true)));
            }
        });
    };
    (
        picture_button("icon-dice", "Surprise me"),
        Help::new("Picks a mode or two for you"),
        observe(surprise),
    )
}
