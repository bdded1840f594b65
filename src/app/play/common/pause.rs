//! Pausing, and its menu.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::{Attempt, Home, KeepLevel, Pause, PlayAgain};
use crate::app::controls::{Device, Intent, Press};
use crate::app::settings::Command;
use crate::app::states::{Menu, Phase, Screen, Transitions, pending, steps_here};
use crate::app::ui::{
    Open, Shortcuts, card, column, heading, note, pictured, primary, row, scroller, triggers,
    veiled,
};
use crate::sim::rules::Rules;
use crate::words::rules::rules_label;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        pause.run_if(
            in_state(Screen::Play)
                .and_then(in_state(Menu::None))
                .and_then(steps_here),
        ),
    )
    .add_observer(interrupt.run_if(steps_here))
    .add_systems(OnEnter(Menu::Pause), spawn_menu);
}

fn interrupt(
    press: On<Press>,
    phase: Res<State<Phase>>,
    attempts: Query<&mut Attempt>,
    mut commands: Commands,
) {
    if let (Intent::Interrupt, Device::Gamepad(_)) = (press.intent, press.device) {
        attempts
            .into_iter()
            .for_each(|mut attempt| attempt.seats.vacate(press.device));
    }
    let looks_away = matches!(
        press.intent,
        Intent::Interrupt | Intent::Command(Command::Fullscreen)
    );
    if looks_away && *phase != Phase::Ready {
        commands.trigger(Pause);
    }
}

fn pause(_: On<Pause>, phase: Res<State<Phase>>, mut next: Transitions) {
    match pending(&next.phase).unwrap_or(**phase) {
        Phase::Over => return,
        Phase::Ready => {}
        _ => next.phase.set(Phase::Paused),
    }
    next.menu.set(Menu::Pause);
}

fn resume(_: On<Activate>, phase: Res<State<Phase>>, mut next: Transitions) {
    next.menu.set(Menu::None);
    if *phase == Phase::Paused {
        next.phase.set(Phase::Countdown);
    }
}

fn spawn_menu(rules: Res<Rules>, home: Res<Home>, mut commands: Commands) {
    let resumes = Shortcuts(&[Intent::Back, Intent::Command(Command::Pause)]);
    let restarts = Shortcuts(&[Intent::Command(Command::Restart)]);
    // In a match it would void a round that is being lost.
    let may_restart = !(rules.is_versus() && rules.has_people());
    let restart = may_restart.then(|| {
        (
            pictured("icon-again", "Restart"),
            restarts,
            triggers(PlayAgain),
        )
    });
    let settings = (
        pictured("icon-settings", "Settings"),
        triggers(Open(Menu::Settings)),
    );
    let keeping = rules
        .setup
        .level
        .clone()
        .filter(|_| home.screen != Screen::Edit && !rules.is_versus())
        .map(|level| {
            let keep = |then_edit| {
                triggers(KeepLevel {
                    level: level.clone(),
                    then_edit,
                })
            };
            (
                row(),
                children![
                    (pictured("icon-save", "Keep level"), keep(false)),
                    (pictured("icon-edit", "Edit a copy"), keep(true))
                ],
            )
        });
    let rows = children![
        note(&rules_label(&rules)),
        (primary("Resume"), resumes, observe(resume)),
        (
            row(),
            Children::spawn((SpawnIter(restart.into_iter()), Spawn(settings)))
        ),
        (
            row(),
            children![
                (
                    pictured("icon-help", "How to play"),
                    triggers(Open(Menu::Help))
                ),
                (home.button(), Shortcuts(&[Intent::StepOut])),
            ]
        ),
    ];
    let rows = commands
        .spawn((column(), rows))
        .with_children(|rows| _ = keeping.map(|row| rows.spawn(row)))
        .id();
    let rows = Children::spawn(WithOneRelated(rows));
    commands.spawn(veiled(
        Menu::Pause,
        (
            card(360.0, 8.0),
            children![heading("Paused"), scroller(rows)],
        ),
    ));
}
