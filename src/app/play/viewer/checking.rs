//! A replay is only shown once it has given the result that it claims. That also maps it for seeking.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::Viewer;
use crate::app::controls::Intent;
use crate::app::play::common::{Verdict, Watch};
use crate::app::states::{Menu, Phase, Screen, Transitions, pending};
use crate::app::ui::{Caption, Notice, Shortcuts, Shows, Ui, button, panel, text};
use crate::app::view::{Awake, Role};
use crate::sim::replay::Timeline;

pub(super) fn plugin(app: &mut App) {
    // Whoever starts something else has stopped waiting for the replay.
    app.add_systems(OnEnter(Screen::Play), |mut commands: Commands| {
        commands.remove_resource::<Checking>()
    })
    .add_observer(begin_check)
    .add_systems(OnEnter(Menu::Checking), spawn_menu)
    .add_systems(
        Update,
        check.in_set(Ui::Flow).run_if(resource_exists::<Checking>),
    );
}

#[derive(Resource)]
pub struct Checking {
    /// The viewer takes it over.
    timeline: Option<Timeline>,
    came_from: Menu,
}

impl Checking {
    pub fn new(timeline: Timeline, came_from: Menu) -> Self {
        Self {
            timeline: Some(timeline),
            came_from,
        }
    }
}

#[derive(Component)]
struct Percentage;

fn begin_check(
    watch: On<Watch>,
    menu: Res<State<Menu>>,
    next: Transitions,
    earlier: Option<Res<Checking>>,
    mut commands: Commands,
) {
    let here = earlier.map_or(pending(&next.menu).unwrap_or(**menu), |earlier| {
        earlier.came_from
    });
    commands.insert_resource(Checking::new(Timeline::new(watch.0.clone()), here));
}

fn check(
    (mut checking, mut awake): (ResMut<Checking>, ResMut<Awake>),
    (verdicts, percentages): (Query<&Verdict>, Query<&mut Caption, With<Percentage>>),
    (menu, mut next): (Res<State<Menu>>, Transitions),
    mut commands: Commands,
) {
    let Some(mut timeline) = checking.timeline.take() else {
        return;
    };
    awake.stay();
    let wanted = match timeline.check() {
        None => {
            let percent =
                100 * u64::from(timeline.step()) / u64::from(timeline.replay().claim.steps);
            percentages
                .into_iter()
                .for_each(|mut shown| shown.0 = format!("{percent}%"));
            checking.timeline = Some(timeline);
            return if *menu != Menu::Checking {
                next.menu.set(Menu::Checking)
            };
        }
        Some(Ok(())) => {
            let is_last_game = verdicts
                .iter()
                .any(|verdict| Arc::ptr_eq(&verdict.replay, timeline.replay()));
            let way_back = match checking.came_from {
                Menu::Result if is_last_game => Menu::Result,
                Menu::Run | Menu::Scores | Menu::Dailies => checking.came_from,
                _ => Menu::Title,
            };
            commands.insert_resource(Viewer::new(timeline, way_back));
            next.go(Screen::Watch, Phase::Playing, Menu::Viewer);
            Menu::Viewer
        }
        Some(Err(mismatch)) => {
            commands.trigger(Notice::Problem(format!("Not shown, because {mismatch}.")));
            checking.came_from
        }
    };
    if *menu == Menu::Checking {
        next.menu.set(wanted);
    }
    commands.remove_resource::<Checking>();
}

fn spawn_menu(mut commands: Commands) {
    let cancel = |_: On<Activate>,
                  checking: If<Res<Checking>>,
                  mut next: Transitions,
                  mut commands: Commands| {
        next.menu.set(checking.came_from);
        commands.remove_resource::<Checking>();
    };
    let rows = children![(
        Percentage,
        Caption::default(),
        Node::default(),
        children![(
            Shows::Caption,
            Node {
                flex_grow: 1.0,
                ..default()
            },
            text("", 22.0, Role::Text),
        )]
    )];
    let footer = children![(
        button("Cancel"),
        Shortcuts(&[Intent::Back]),
        observe(cancel)
    )];
    commands.spawn(panel(
        Menu::Checking,
        "Checking the replay",
        360.0,
        rows,
        footer,
    ));
}
