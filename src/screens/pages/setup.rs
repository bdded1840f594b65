//! The set-up screen: preset, board, speed and optional rules.

use bevy::prelude::*;

use super::option_controls::Sheet;
use crate::rules::Setup;
use crate::rules::options::{OPTIONAL_RULES, PRESET, SIZE};
use crate::screens::flow::session;
use crate::screens::widgets::{Control, Look, Page, Row};

pub(super) fn page(world: &World) -> Page {
    let sheet = Sheet::Solo;
    let basics = [
        sheet.words(world, &PRESET, "classic"),
        sheet.stepper(world, &SIZE, sheet.boards(world)),
        sheet.speed(world),
    ];
    let rules = OPTIONAL_RULES.map(|spec| sheet.optional_rule(world, spec));
    let rows = basics.into_iter().chain(rules).map(Row::from).collect();
    Page {
        on_pause: Some(play),
        ..Page::panel("Set-up", 460.0, rows, [play_button(world)])
    }
}

fn chosen(world: &World) -> Setup {
    Setup {
        options: Sheet::Solo.read(world),
        level: None,
    }
}

pub(super) fn play_button(world: &World) -> Control {
    let summary = chosen(world)
        .resolve()
        .map_or_else(|error| error.to_string(), |rules| rules.label());
    Control::new("Play", Look::Primary, play).help(summary)
}

pub(super) fn play(world: &mut World) {
    // From now on this is the last set-up, whichever device is used next.
    Sheet::Solo.edit(world, |_| {});
    session::play(world, &chosen(world));
}
