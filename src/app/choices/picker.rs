//! The modes as picture tiles that switch on and off.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;
use bevy_rand::prelude::{GlobalRng, WyRand};
use rand::RngExt;

use super::{Choices, SavedSetup};
use crate::app::ui::Widget;
use crate::sim::game::modes::{OptionalRule, modes};
use crate::sim::rules::OptionValue;
use crate::sim::rules::streams::index_below;
use crate::words::{self, tr};

const MOST_SURPRISES: u32 = 2;

/// While a menu has this component, the game behind the menu shows that set-up.
#[derive(Component)]
pub struct Previewed(pub SavedSetup);

fn offered(saved: SavedSetup) -> impl Iterator<Item = &'static OptionalRule> {
    modes().filter(move |rule| saved != SavedSetup::Versus || !rule.is_solo)
}

pub fn mode_tiles(grid: &mut Widget, saved: SavedSetup) {
    for rule in offered(saved) {
        let picture = rule.picture.unwrap_or_default();
        let name = words::options::title(rule.option);
        grid.picture_switch(picture, name).with(saved.switch(rule));
    }
}

/// This tile switches on one or two modes that were off, and switches all others off.
pub fn surprise_tile(grid: &mut Widget, saved: SavedSetup) {
    let surprise = move |_: On<Activate>,
                         mut choices: Choices,
                         mut dice: Single<&mut WyRand, With<GlobalRng>>| {
        let picked = pick_modes(saved, &choices, &mut dice);
        saved.edit(&mut choices, |options| {
            for rule in offered(saved) {
                options.set_value(rule.option, None);
            }
            for rule in picked {
                options.set_value(rule.option, Some(OptionValue::Switch(true)));
            }
        });
    };
    grid.picture_button("icon-dice", tr!("choice-surprise"))
        .help(tr!("choice-surprise-help"))
        .observe(surprise);
}

fn pick_modes(
    saved: SavedSetup,
    choices: &Choices,
    dice: &mut WyRand,
) -> Vec<&'static OptionalRule> {
    let options = saved.read(choices);
    let mut candidates: Vec<_> = offered(saved)
        .filter(|rule| !rule.is_in(&options))
        .collect();
    let wanted = dice.random_range(1..=MOST_SURPRISES) as usize;
    let mut picked = Vec::new();
    while picked.len() < wanted && !candidates.is_empty() {
        let place = index_below(dice, candidates.len());
        picked.push(candidates.swap_remove(place));
    }
    picked
}
