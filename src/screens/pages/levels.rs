//! The campaign, with a small picture of each level.

use bevy::prelude::*;

use super::grid;
use super::option_controls::Sheet;
use crate::rules::catalogue::{CAMPAIGN, Entry};
use crate::rules::options::{SPEED, TARGET};
use crate::rules::text::counted;
use crate::rules::{Options, Setup};
use crate::screens::flow::session;
use crate::screens::widgets::{Control, Look, Page};
use crate::screens::{Host, Layout, Request};
use crate::store::Records;

pub(super) fn page(world: &World) -> Page {
    let won = &world.resource::<Records>().levels_won;
    let cards = (1..)
        .zip(CAMPAIGN.iter())
        .map(|(number, entry)| card(number, entry, won.contains(entry.id)));
    let columns = (world.resource::<Layout>().safe.width() / 130.0).clamp(2.0, 5.0) as usize;
    let picker = Control::button("Open a file…", |world| {
        _ = world.write_message(Request::Open)
    })
    .help("A level of your own, or one from nSnake");
    let picker = world.resource::<Host>().is_page.then_some(picker);
    let first_focus = CAMPAIGN
        .iter()
        .position(|entry| !won.contains(entry.id))
        .unwrap_or(0);
    Page {
        first_focus,
        ..Page::panel(
            "Levels",
            140.0 * columns as f32,
            grid(cards, columns),
            picker,
        )
    }
}

fn card(number: u32, entry: &'static Entry, is_won: bool) -> Control {
    let level = &entry.level;
    let play = |world: &mut World| {
        let mut options = Options::default();
        if let Some(speed) = Sheet::Solo.read(world).get(&SPEED) {
            options.set(&SPEED, speed.clone());
        }
        session::play(
            world,
            &Setup {
                options,
                level: Some(entry.level.clone()),
            },
        );
    };
    let target = counted(level.options.count(&TARGET).unwrap_or(0), "apple");
    Control::new(
        &level.name,
        Look::Level {
            level: level.clone(),
            is_won,
        },
        play,
    )
    .help(format!("Level {number}: eat {target}"))
}
