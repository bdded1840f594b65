//! Runs the replay on the board. A seek is worked out in the timeline's world, and restored here.

use bevy::prelude::*;

use crate::app::play::common::{Attempt, Entering, Pace, Pause};
use crate::app::states::{Menu, Phase, Screen, Transitions, pending};
use crate::app::ui::Ui;
use crate::app::view::{Awake, Glide};
use crate::sim::game::Progress;
use crate::sim::replay::Timeline;

pub(super) fn plugin(app: &mut App) {
    let close = |mut commands: Commands| commands.remove_resource::<Viewer>();
    let run = (seek, choose_phase)
        .chain()
        .in_set(Ui::Flow)
        .run_if(in_state(Screen::Watch));
    app.add_systems(
        OnEnter(Screen::Watch),
        start_replay.before(Entering::Display),
    )
    .add_systems(OnExit(Screen::Watch), |mut pace: ResMut<Pace>| pace.0 = 1.0)
    .add_systems(OnEnter(Screen::Title), close)
    .add_systems(OnEnter(Screen::Play), close)
    .add_observer(|_: On<Pause>, mut viewer: If<ResMut<Viewer>>| viewer.is_paused = true)
    .add_observer(leave)
    .add_systems(Update, run);
}

#[derive(Resource)]
pub struct Viewer {
    pub(super) timeline: Timeline,
    pub(super) is_paused: bool,
    /// The step that is being sought.
    pub goal: Option<u32>,
    way_back: Menu,
    /// The last step, for a result that is waiting underneath.
    end: Option<crate::sim::game::Capture>,
}

#[derive(Event, Clone)]
pub(super) struct LeaveViewer;

impl Viewer {
    /// `timeline` has been checked, and so is at its end.
    pub(super) fn new(timeline: Timeline, way_back: Menu) -> Self {
        let end = (way_back == Menu::Result).then(|| timeline.capture());
        Self {
            timeline,
            is_paused: false,
            goal: None,
            way_back,
            end,
        }
    }

    pub(super) fn seek(&mut self, step: u32) {
        self.goal = Some(step.min(self.timeline.replay().claim.steps));
    }
}

fn start_replay(
    viewer: Res<Viewer>,
    attempts: Query<Entity, With<Attempt>>,
    mut commands: Commands,
) {
    viewer.timeline.replay().start(&mut commands);
    for attempt in attempts.iter().filter(|_| viewer.end.is_none()) {
        commands.entity(attempt).despawn();
    }
}

fn seek(
    mut viewer: ResMut<Viewer>,
    (mut glide, mut awake): (ResMut<Glide>, ResMut<Awake>),
    next: Transitions,
    mut commands: Commands,
) {
    let Some(goal) = viewer.goal.filter(|_| pending(&next.screen).is_none()) else {
        return;
    };
    awake.stay();
    if viewer.timeline.approach(goal) {
        commands.queue(viewer.timeline.capture());
        (viewer.goal, glide.0) = (None, 1.0);
    }
}

fn choose_phase(
    viewer: Res<Viewer>,
    progress: Res<Progress>,
    phase: Res<State<Phase>>,
    mut next: Transitions,
) {
    let wanted = match (
        progress.can_step(),
        viewer.is_paused || viewer.goal.is_some(),
    ) {
        (false, _) => Phase::Over,
        (true, true) => Phase::Paused,
        (true, false) => Phase::Playing,
    };
    if pending(&next.screen).is_none() && pending(&next.phase).unwrap_or(**phase) != wanted {
        next.phase.set(wanted);
    }
}

fn leave(
    _: On<LeaveViewer>,
    mut viewer: ResMut<Viewer>,
    mut glide: ResMut<Glide>,
    mut next: Transitions,
    mut commands: Commands,
) {
    if let Some(end) = viewer.end.take() {
        commands.queue(end);
        glide.0 = 1.0;
        next.go(Screen::Play, Phase::Over, Menu::Result);
    } else {
        next.go(Screen::Title, Phase::Paused, viewer.way_back);
    }
}
