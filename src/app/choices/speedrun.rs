//! The Speedrun tile, which sets the timer and the target together.

use bevy::prelude::*;

use super::exact::sides;
use super::{Choices, SavedSetup, choice};
use crate::app::ui::Widget;
use crate::sim::game::Splits;
use crate::sim::game::modes::target::TARGET;
use crate::words::{number, tr};

#[derive(Clone, Copy, PartialEq)]
enum Speedrun {
    Off,
    Apples(u32),
    FullBoard,
}

pub fn speedrun_tile(row: &mut Widget) {
    row.tile(tr!("speedrun"))
        .with(choice(list, choose))
        .help(tr!("speedrun-help"));
}

fn list(choices: &Choices) -> (Vec<(Speedrun, String)>, Speedrun) {
    let options = SavedSetup::Solo.read(choices);
    let [width, height] = sides(&options);
    let mut targets = Vec::from(Splits::APPLES);
    targets.retain(|apples| (*apples as i32) < width * height);
    let current = match options.get(&TARGET) {
        Some(apples) => {
            // A table of scores may have brought any other target.
            if let Err(place) = targets.binary_search(&apples) {
                targets.insert(place, apples);
            }
            Speedrun::Apples(apples)
        }
        None if choices.settings.timer => Speedrun::FullBoard,
        None => Speedrun::Off,
    };
    let mut offered = vec![(Speedrun::Off, tr!("off"))];
    for apples in targets {
        offered.push((Speedrun::Apples(apples), number(apples)));
    }
    offered.push((Speedrun::FullBoard, tr!("speedrun-all")));
    (offered, current)
}

fn choose(choices: &mut Choices, speedrun: Speedrun) {
    choices.settings.timer = speedrun != Speedrun::Off;
    SavedSetup::Solo.edit(choices, |options| match speedrun {
        Speedrun::Apples(apples) => options.set(&TARGET, apples),
        Speedrun::Off | Speedrun::FullBoard => options.set_value(&TARGET, None),
    });
}
