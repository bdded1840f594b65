//! The settings menu.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, SliderValue, ValueChange, observe};

use crate::app::choices::{Choices, choice, toggle};
use crate::app::environment::{Environment, Request};
use crate::app::play::importing::{Saved, UndoImport};
use crate::app::settings::{Settings, Steering};
use crate::app::states::Menu;
use crate::app::store::Records;
use crate::app::ui::{
    Help, Open, Ui, ValueText, back_button, button, panel, requests, row, slider, stepper, switch,
    triggers,
};
use crate::app::view::{Sound, THEMES};
use crate::words::time::date;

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

fn spawn_menu(environment: Res<Environment>, records: Res<Records>, mut commands: Commands) {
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
    let timer = toggle(
        |choices| choices.settings.timer,
        |choices| choices.settings.timer ^= true,
    );
    let can_undo = records
        .last_import
        .as_ref()
        .is_some_and(|import| !import.is_undone);
    let undo = can_undo.then(|| {
        (
            button("Undo import"),
            Help::new("Takes the last import back"),
            triggers(UndoImport),
        )
    });
    let keys = (
        button("Keys"),
        Help::new("Choose your own keys"),
        triggers(Open(Menu::Keys)),
    );
    let fullscreen = environment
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
            switch("Timer"),
            timer,
            help("Hundredths, splits and attempts; the restart key works in mid-run")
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
            Children::spawn((
                Spawn((
                    button("Export"),
                    observe(export),
                    help("Save your settings, scores, replays and levels in one file")
                )),
                Spawn((
                    button("Import"),
                    requests(Request::Open),
                    help("Merge an exported file into what is saved here")
                )),
                SpawnIter(undo.into_iter()),
            ))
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
    slider: Single<(Entity, &mut ValueText), With<Volume>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let ((slider, mut value), volume) = (slider.into_inner(), settings.volume.min(100));
    if value.set_if_neq(ValueText(format!("{volume}%"))) {
        commands.entity(slider).insert(SliderValue(volume.into()));
    }
}

fn export(_: On<Activate>, saved: Saved, environment: Res<Environment>, mut commands: Commands) {
    let mut export = saved.export();
    export.scores.last_import = None;
    let name = format!(
        "snake-export-{}.json",
        date(environment.local(environment.now_ms()))
    );
    commands.write_message(Request::SaveFile {
        name,
        text: export.to_text(),
    });
}
