//! The settings menu.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, SliderValue, ValueChange, observe};

use crate::choices::{Choices, choice, toggle};
use crate::host::{Host, Request};
use crate::settings::{Settings, Steering};
use crate::states::Menu;
use crate::store::{Export, Records};
use crate::ui::words::date;
use crate::ui::{
    Help, Notice, Open, Ui, Value, back_button, button, panel, requests, row, slider, stepper,
    switch, triggers,
};
use crate::view::{Sound, THEMES};

const VOLUME_STEP: f32 = 10.0;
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
const TEXT_SIZES: [(u8, &str); 3] = [(100, "Normal"), (125, "Large"), (150, "Largest")];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Settings), spawn_menu)
        .add_systems(Update, show_volume.in_set(Ui::Describe));
}

#[derive(Component)]
struct Volume;

fn named<T: Copy>(values: &[(T, &str)]) -> Vec<(T, String)> {
    values
        .iter()
        .map(|(value, name)| (*value, (*name).into()))
        .collect()
}

fn spawn_menu(host: Res<Host>, mut commands: Commands) {
    let themes = |choices: &Choices| {
        let themes = THEMES
            .iter()
            .map(|theme| (theme.id.clone(), theme.name.clone()));
        (
            themes.collect(),
            choices.asked_theme.or(&choices.settings).to_owned(),
        )
    };
    let theme = choice(themes, |choices, id| {
        (choices.settings.theme, choices.asked_theme.0) = (id, None)
    });
    let motion = choice(
        |choices| (named(&MOTIONS), choices.settings.reduced_motion),
        |choices, reduced| choices.settings.reduced_motion = reduced,
    );
    let steering = choice(
        |choices| (named(&STEERINGS), choices.settings.steering),
        |choices, steering| choices.settings.steering = steering,
    );
    let text_size = choice(
        |choices| (named(&TEXT_SIZES), choices.settings.text_size),
        |choices, size| choices.settings.text_size = size,
    );
    let sound = toggle(
        |choices| !choices.settings.muted,
        |choices| choices.settings.muted ^= true,
    );
    let pad = toggle(
        |choices| choices.settings.on_screen_pad,
        |choices| choices.settings.on_screen_pad ^= true,
    );
    let keys = (
        button("Keys"),
        Help::new("Choose your own keys"),
        triggers(Open(Menu::Keys)),
    );
    let fullscreen = host
        .has_fullscreen
        .then(|| (button("Fullscreen"), requests(Request::ToggleFullscreen)));
    let help = Help::new;
    let rows = children![
        (
            stepper("Theme"),
            theme,
            help("The colours and shapes of everything")
        ),
        (
            slider("Volume", 100.0, VOLUME_STEP),
            Volume,
            observe(set_volume)
        ),
        (
            switch("Sound"),
            sound,
            help("The mute key works at any time")
        ),
        (
            stepper("Motion"),
            motion,
            help("Reduced leaves out bursts and the game behind the menus")
        ),
        (
            stepper("Text size"),
            text_size,
            help("The size of all words and buttons")
        ),
        (
            stepper("Steering"),
            steering,
            help("Four directions, just left and right, or tap where to go")
        ),
        (
            switch("On-screen pad"),
            pad,
            help("Arrow buttons beside the board")
        ),
        (
            row(),
            Children::spawn((Spawn(keys), SpawnIter(fullscreen.into_iter())))
        ),
        (
            row(),
            children![
                (
                    button("Export"),
                    observe(export),
                    help("Save your settings, scores and replays in one file")
                ),
                (
                    button("Import"),
                    observe(import),
                    help("Merge an exported file into what is saved here")
                ),
            ]
        ),
    ];
    commands.spawn(panel(
        Menu::Settings,
        "Settings",
        460.0,
        rows,
        children![back_button()],
    ));
}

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
    slider: Single<(Entity, &mut Value), With<Volume>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let ((slider, mut value), volume) = (slider.into_inner(), settings.volume.min(100));
    if value.set_if_neq(Value(format!("{volume}%"))) {
        commands.entity(slider).insert(SliderValue(volume.into()));
    }
}

fn export(
    _: On<Activate>,
    (settings, records, host): (Res<Settings>, Res<Records>, Res<Host>),
    mut commands: Commands,
) {
    let text = Export {
        settings: settings.clone(),
        scores: records.clone(),
    }
    .to_text();
    let name = format!("snake-export-{}.json", date(host.now_ms()));
    commands.write_message(Request::SaveFile { name, text });
}

fn import(_: On<Activate>, host: Res<Host>, mut commands: Commands) {
    if host.is_page {
        commands.write_message(Request::Open);
    } else {
        commands.trigger(Notice::News(
            "Drop the exported file on this window, or run: snake import FILE".into(),
        ));
    }
}
