//! The settings menu.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, SliderValue, ValueChange, observe};

use crate::app::choices::{Choices, choice, gentle_switch, toggle};
use crate::app::controls::Device;
use crate::app::environment::{Environment, Request};
use crate::app::play::importing::{Saved, UndoImport};
use crate::app::settings::{Settings, Steering};
use crate::app::states::Menu;
use crate::app::store::Records;
use crate::app::ui::{
    Help, LastDevice, Notice, Open, StepsOnce, Ui, ValueText, back_button, button, panel, pictured,
    requests, row, slider, stepper, switch, triggers,
};
use crate::app::view::{Sound, THEMES};
use crate::words::time::date;

const FULL_VOLUME: u8 = 100;
const VOLUME_STEP: f32 = 10.0;
/// The values of `reduced_motion`, with their names.
const MOTIONS: [(Option<bool>, &str); 3] = [
    (None, "As system"),
    (Some(false), "Full"),
    (Some(true), "Reduced"),
];
const STEERINGS: [(Steering, &str); 3] = [
    (Steering::Directions, "Directions"),
    (Steering::TwoButtons, "Two buttons"),
    (Steering::Pointing, "Point"),
];
/// The sizes of text in percent, with their names.
const TEXT_SIZES: [(u8, &str); 3] = [(100, "Normal"), (125, "Large"), (150, "Largest")];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Settings), spawn_menu)
        .add_systems(Update, show_volume.in_set(Ui::Describe));
}

#[derive(Component)]
struct VolumeSlider;

fn spawn_menu(
    environment: Res<Environment>,
    records: Res<Records>,
    device: Res<LastDevice>,
    mut commands: Commands,
) {
    let can_undo = records.can_undo_import();
    let has_keys = device.0 != Device::Touch;
    let rows = children![
        theme_row(),
        volume_row(),
        sound_row(),
        (switch("Gentle"), gentle_switch()),
        motion_row(),
        text_size_row(),
        steering_row(),
        timer_row(),
        pad_row(),
        device_buttons(has_keys, environment.has_fullscreen),
        data_buttons(can_undo),
    ];
    let can_quit = !environment.is_page;
    let footer = Children::spawn(SpawnWith(move |footer: &mut ChildSpawner| {
        footer.spawn(back_button());
        footer.spawn((
            pictured("icon-help", "How to play"),
            Help::new("The rules and controls in brief"),
            triggers(Open(Menu::Help)),
        ));
        if can_quit {
            footer.spawn((pictured("icon-quit", "Quit"), requests(AppExit::Success)));
        }
    }));
    commands.spawn(panel(Menu::Settings, "Settings", 460.0, rows, footer));
}

/// A list of values and their names, in the form that `choice` takes.
fn named<T: Copy>(values: &[(T, &str)]) -> Vec<(T, String)> {
    values
        .iter()
        .map(|(value, name)| (*value, (*name).into()))
        .collect()
}

fn theme_row() -> impl Bundle {
    let list = |choices: &Choices| {
        let themes = THEMES
            .iter()
            .map(|theme| (theme.id.clone(), theme.name.clone()));
        let current = choices.asked_theme.or(&choices.settings).to_owned();
        (themes.collect(), current)
    };
    let choose = |choices: &mut Choices, id: String| {
        choices.settings.theme = id;
        // The player's choice replaces a theme that a flag or a link asked for.
        choices.asked_theme.0 = None;
    };
    (
        stepper("Theme"),
        // Running through the themes would make the whole window flash.
        StepsOnce,
        choice(list, choose),
        Help::new("The colours and shapes of everything"),
    )
}

fn volume_row() -> impl Bundle {
    (
        slider("Volume", FULL_VOLUME.into(), VOLUME_STEP),
        VolumeSlider,
        observe(set_volume),
    )
}

fn sound_row() -> impl Bundle {
    (
        switch("Sound"),
        toggle(
            |choices| !choices.settings.muted,
            |choices| choices.settings.muted = !choices.settings.muted,
        ),
        Help::new("The mute key works at any time"),
    )
}

fn motion_row() -> impl Bundle {
    (
        stepper("Motion"),
        choice(
            |choices| (named(&MOTIONS), choices.settings.reduced_motion),
            |choices, reduced| choices.settings.reduced_motion = reduced,
        ),
        Help::new("Reduced leaves out bursts and the game behind the menus"),
    )
}

fn text_size_row() -> impl Bundle {
    (
        stepper("Text size"),
        // Each step moves the arrows from under the finger.
        StepsOnce,
        choice(
            |choices| (named(&TEXT_SIZES), choices.settings.text_size),
            |choices, size| choices.settings.text_size = size,
        ),
        Help::new("The size of all words and buttons"),
    )
}

fn steering_row() -> impl Bundle {
    (
        stepper("Steering"),
        choice(
            |choices| (named(&STEERINGS), choices.settings.steering),
            |choices, steering| choices.settings.steering = steering,
        ),
        Help::new("Four directions, just left and right, or tap where to go"),
    )
}

fn timer_row() -> impl Bundle {
    (
        switch("Timer"),
        toggle(
            |choices| choices.settings.timer,
            |choices| choices.settings.timer = !choices.settings.timer,
        ),
        Help::new("Hundredths, splits and attempts; the restart key works in mid-run"),
    )
}

fn pad_row() -> impl Bundle {
    (
        switch("On-screen pad"),
        toggle(
            |choices| choices.settings.on_screen_pad,
            |choices| choices.settings.on_screen_pad = !choices.settings.on_screen_pad,
        ),
        Help::new("Arrow buttons beside the board"),
    )
}

fn device_buttons(has_keys: bool, has_fullscreen: bool) -> impl Bundle {
    let spawn_buttons = move |buttons: &mut ChildSpawner| {
        if has_keys {
            buttons.spawn((
                button("Keys"),
                Help::new("Choose your own keys"),
                triggers(Open(Menu::Keys)),
            ));
        }
        if has_fullscreen {
            buttons.spawn((button("Fullscreen"), requests(Request::ToggleFullscreen)));
        }
    };
    (row(), Children::spawn(SpawnWith(spawn_buttons)))
}

fn data_buttons(can_undo: bool) -> impl Bundle {
    let spawn_buttons = move |buttons: &mut ChildSpawner| {
        buttons.spawn((
            button("Export"),
            Help::new("Save your settings, scores, replays and levels in one file"),
            observe(export),
        ));
        buttons.spawn((
            button("Import"),
            Help::new("Merge an exported file into what is saved here"),
            requests(Request::Open),
        ));
        if can_undo {
            buttons.spawn((
                button("Undo import"),
                Help::new("Takes the last import back"),
                triggers(UndoImport),
            ));
        }
    };
    (row(), Children::spawn(SpawnWith(spawn_buttons)))
}

/// Rounds what the slider asks for to a whole step, and plays a sample at the new volume.
fn set_volume(
    change: On<ValueChange<f32>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let volume = (change.value / VOLUME_STEP).round() * VOLUME_STEP;
    if settings.volume != volume as u8 {
        settings.volume = volume as u8;
        commands.entity(change.source).insert(SliderValue(volume));
        commands.write_message(Sound::EAT);
    }
}

fn show_volume(
    slider: Single<(Entity, &mut ValueText), With<VolumeSlider>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let (slider, mut value) = slider.into_inner();
    let volume = settings.volume.min(FULL_VOLUME);
    if value.set_if_neq(ValueText(format!("{volume}%"))) {
        commands.entity(slider).insert(SliderValue(volume.into()));
    }
}

fn export(_: On<Activate>, saved: Saved, environment: Res<Environment>, mut commands: Commands) {
    let name = format!(
        "snake-export-{}.json",
        date(environment.local(environment.now_ms()))
    );
    match saved.export().into_file() {
        Ok(text) => {
            commands.write_message(Request::SaveFile { name, text });
        }
        Err(too_large) => commands.trigger(Notice::Problem(too_large)),
    }
}
