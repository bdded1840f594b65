//! The settings screen.

use bevy::prelude::*;

use super::link;
use crate::screens::flow::files;
use crate::screens::overlays::notify;
use crate::screens::widgets::{Control, Look, Page, Row};
use crate::screens::{Host, Request, Screen};
use crate::settings::Settings;
use crate::view::THEMES;

const VOLUME_STEP: u8 = 10;

pub(super) fn page(world: &World) -> Page {
    let (settings, host) = (world.resource::<Settings>(), world.resource::<Host>());
    let themes = THEMES
        .iter()
        .map(|theme| (theme.id.clone(), theme.name.clone()))
        .collect();
    let motions = [
        (None, "As system"),
        (Some(false), "Full"),
        (Some(true), "Reduced"),
    ];
    let motions = motions.map(|(value, name)| (value, name.to_owned())).into();
    let mut rows: Vec<Row> = vec![
        Control::choice("Theme", themes, &settings.theme, |world, id| {
            edit(world).theme = id
        })
        .help("The colours and shapes of everything")
        .into(),
        volume(settings).into(),
        switch("Sound", !settings.muted, |settings| &mut settings.muted)
            .help("The mute key works at any time")
            .into(),
        Control::choice(
            "Motion",
            motions,
            &settings.reduced_motion,
            |world, reduced| edit(world).reduced_motion = reduced,
        )
        .help("Reduced leaves out bursts and the game behind the menus")
        .into(),
        switch("On-screen pad", settings.on_screen_pad, |settings| {
            &mut settings.on_screen_pad
        })
        .help("Arrow buttons beside the board")
        .into(),
    ];
    let mut devices = vec![link("Keys", Screen::Keys).help("Choose your own keys")];
    if host.has_fullscreen {
        devices.push(Control::button("Fullscreen", |world| {
            _ = world.write_message(Request::ToggleFullscreen)
        }));
    }
    rows.push(Row::Controls(devices));
    rows.push(Row::Controls(vec![
        Control::button("Export", files::export)
            .help("Save your settings, scores and replays in one file"),
        Control::button("Import", import).help("Merge an exported file into what is saved here"),
    ]));
    Page::panel("Settings", 460.0, rows, [])
}

fn edit(world: &mut World) -> Mut<'_, Settings> {
    world.resource_mut()
}

fn switch(label: &str, is_on: bool, flag: fn(&mut Settings) -> &mut bool) -> Control {
    Control::adjustable(label, Look::Switch(is_on), move |world, _| {
        *flag(&mut edit(world)) ^= true
    })
}

fn volume(settings: &Settings) -> Control {
    fn read(world: &World) -> f32 {
        f32::from(world.resource::<Settings>().volume.min(100)) / 100.0
    }
    fn write(world: &mut World, fraction: f32) {
        let steps = (fraction.clamp(0.0, 1.0) * f32::from(100 / VOLUME_STEP)).round() as u8;
        edit(world)
            .map_unchanged(|settings| &mut settings.volume)
            .set_if_neq(steps * VOLUME_STEP);
    }
    Control::adjustable(
        format!("Volume {}%", settings.volume),
        Look::Slider { read, write },
        |world, by| {
            write(
                world,
                read(world) + (by * i32::from(VOLUME_STEP)) as f32 / 100.0,
            );
        },
    )
}

fn import(world: &mut World) {
    if world.resource::<Host>().is_page {
        world.write_message(Request::Open);
    } else {
        notify(
            world,
            "Drop the exported file on this window, or run: snake import FILE",
        );
    }
}
