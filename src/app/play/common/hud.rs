//! The score display, in a strip of its own above the board.

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::ui_widgets::Button;

use super::words::short_name;
use super::{Entering, KeepClear, Pause};
use crate::app::settings::Settings;
use crate::app::states::Screen;
use crate::app::ui::{
    Caption, Fill, HUD_HEIGHT, Icon, Layout, Reserve, Say, Shows, Ui, ValueText, centred, line,
    place, triggers,
};
use crate::app::view::{Framing, Picture, Role};
use crate::sim::game::modes::apple_every::APPLE_EVERY;
use crate::sim::game::modes::target::TARGET;
use crate::sim::game::{Progress, Score, Serving, Snake};
use crate::sim::rules::Rules;
use crate::words::time::{clock_time, exact_time};

const LEAST_WIDTH: f32 = 480.0;
/// With less for each, readouts become small, and may take two lines.
const ROOMY_WIDTH: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), spawn_hud.in_set(Entering::Display))
        .add_systems(OnEnter(Screen::Watch), spawn_hud.in_set(Entering::Display))
        .add_systems(
            Update,
            (
                (read_game, centre_lone_values).chain(),
                fit_strip,
                say_score.run_if(in_state(Screen::Play)),
            )
                .in_set(Ui::Describe),
        );
}

#[derive(Component)]
struct Strip;

#[derive(Component)]
struct Aside;

/// The parent of all readouts. The ways to play add their own.
#[derive(Component)]
pub struct Readouts;

#[derive(Component, Clone, Copy, PartialEq)]
pub enum Readout {
    /// With the index of the snake.
    Points(usize),
    Length,
    Target(u32),
    Clock,
}

/// A picture, a `ValueText`, and a small `Caption`.
pub fn readout(picture: Picture, caption: String) -> impl Bundle {
    let texts = children![
        (Shows::ValueText, line("", 22.0, Role::Text)),
        (Shows::Caption, Aside, line("", 12.0, Role::Dim))
    ];
    let node = Node {
        flex_grow: 1.0,
        justify_content: JustifyContent::Start,
        ..centred(FlexDirection::Row, 4.0)
    };
    (
        Caption(caption),
        node,
        children![Icon(picture, 26.0), (Node::default(), texts)],
    )
}

fn spawn_hud(rules: Res<Rules>, screen: Res<State<Screen>>, mut commands: Commands) {
    let points = (0..rules.steerers.len()).map(|snake| match rules.is_versus() {
        true => (
            Readout::Points(snake),
            Picture::new("joint", snake),
            short_name(&rules, snake),
        ),
        false => (Readout::Points(snake), "apple".into(), String::new()),
    });
    let goal = rules
        .options
        .get(&TARGET)
        .map(|target| (Readout::Target(target), "icon-flag"));
    let goal = goal.or((!rules.is_versus()).then_some((Readout::Length, "icon-length")));
    let others = goal.into_iter().chain([(Readout::Clock, "icon-clock")]);
    let all = points.chain(others.map(|(what, icon)| (what, icon.into(), String::new())));
    let all: Vec<_> = all
        .map(|(what, picture, caption)| (what, readout(picture, caption)))
        .collect();

    let holder = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        column_gap: px(4),
        overflow: Overflow::clip_x(),
        ..default()
    };
    let padding = UiRect::left(px(4)).with_bottom(px(6));
    let mut strip = commands.spawn((
        (
            Name::new("Score display"),
            Strip,
            DespawnOnExit(**screen),
            Reserve::Above,
            KeepClear,
        ),
        Node {
            padding,
            ..centred(FlexDirection::Row, 4.0)
        },
        children![(
            Readouts,
            holder,
            Children::spawn(SpawnIter(all.into_iter()))
        )],
    ));
    if *screen == Screen::Play {
        let square = Node {
            width: px(44),
            height: px(44),
            flex_shrink: 0.0,
            ..centred(FlexDirection::Row, 0.0)
        };
        let heard = (
            AccessibilityNode(accesskit::Node::new(accesskit::Role::Button)),
            AccessibleLabel::new("Pause"),
        );
        let looks = (
            Fill(Role::Button, 12.0),
            square,
            children![Icon::new("icon-pause", 20.0)],
        );
        strip.with_child((Button, Pickable::default(), heard, looks, triggers(Pause)));
    }
}

fn read_game(
    readouts: Query<(&Readout, &mut ValueText, &mut Caption)>,
    (snakes, apples): (Query<(&Snake, &Score)>, Query<(), With<Serving>>),
    (rules, progress, settings): (Res<Rules>, Res<Progress>, Res<Settings>),
) -> Result {
    let snake = |index| {
        snakes
            .iter()
            .find(|(snake, _)| snake.index == index)
            .ok_or("no such snake")
    };
    for (readout, mut value, mut caption) in readouts {
        let (now, aside) = match *readout {
            Readout::Points(index) if rules.is_versus() => {
                (snake(index)?.1.points.to_string(), None)
            }
            Readout::Points(index) => {
                let every = rules
                    .options
                    .get(&APPLE_EVERY)
                    .filter(|every| *every > 1 && apples.is_empty());
                let wait = every.map(|every| format!("next in {}", every - progress.step % every));
                (
                    snake(index)?.1.points.to_string(),
                    Some(wait.unwrap_or_default()),
                )
            }
            Readout::Length => (snake(0)?.0.body.len().to_string(), None),
            Readout::Target(target) => {
                let most = snakes
                    .iter()
                    .map(|(_, score)| score.apples)
                    .max()
                    .unwrap_or(0);
                (format!("{most}/{target}"), None)
            }
            Readout::Clock => {
                let pace = rules.step.div_duration_f32(progress.step_time);
                let pace = (pace > 1.0).then(|| format!("×{pace:.2}"));
                (
                    (if settings.timer {
                        exact_time
                    } else {
                        clock_time
                    })(progress.time.as_millis() as u64),
                    Some(pace.unwrap_or_default()),
                )
            }
        };
        value.set_if_neq(ValueText(now));
        aside.map(|aside| caption.set_if_neq(Caption(aside)));
    }
    Ok(())
}

/// An empty text is still a line high.
fn centre_lone_values(asides: Query<(&Text, &mut Node), (With<Aside>, Changed<Text>)>) {
    for (text, mut node) in asides {
        node.display = if text.is_empty() {
            Display::None
        } else {
            Display::Flex
        };
    }
}

fn fit_strip(
    strip: Single<Entity, With<Strip>>,
    readouts: Single<(Entity, Ref<Children>), With<Readouts>>,
    (mut nodes, children): (Query<&mut Node>, Query<&Children>),
    (mut icons, mut fonts): (Query<&mut Icon>, Query<&mut TextFont>),
    (layout, framing): (Res<Layout>, Res<Framing>),
) -> Result {
    if !(readouts.1.is_changed() || layout.is_changed() || framing.is_changed()) {
        return Ok(());
    }
    let (board, stage) = (
        layout.in_units(framing.board.inflate(framing.rim_px)),
        layout.stage,
    );
    let size = vec2(
        board.width().max(LEAST_WIDTH).min(stage.width()),
        HUD_HEIGHT,
    );
    let left = (board.center().x - size.x / 2.0)
        .min(stage.max.x - size.x)
        .max(stage.min.x);
    let corner = vec2(left, board.min.y - HUD_HEIGHT);
    place(
        &mut nodes.get_mut(*strip)?,
        Rect::from_corners(corner, corner + size),
    );

    let is_tight = (size.x - 48.0) / (readouts.1.len() as f32) < ROOMY_WIDTH;
    nodes.get_mut(readouts.0)?.flex_wrap = if is_tight {
        FlexWrap::Wrap
    } else {
        FlexWrap::NoWrap
    };
    for readout in readouts.1.iter() {
        // An equal share keeps each one still when a digit is added to another.
        nodes.get_mut(readout)?.flex_basis = if is_tight { Val::Auto } else { px(0) };
        let &[icon, texts] = &**children.get(readout)? else {
            continue;
        };
        icons.get_mut(icon)?.1 = if is_tight { 18.0 } else { 26.0 };
        fonts.get_mut(children.get(texts)?[0])?.font_size =
            if is_tight { 16.0 } else { 22.0 }.into();
        let column = Node {
            flex_direction: FlexDirection::Column,
            ..default()
        };
        *nodes.get_mut(texts)? = if is_tight {
            centred(FlexDirection::Row, 3.0)
        } else {
            column
        };
    }
    Ok(())
}

fn say_score(
    snakes: Query<(&Snake, &Score), Changed<Score>>,
    mut say: MessageWriter<Say>,
    mut said: Local<u32>,
) {
    for (_, score) in snakes.iter().filter(|(snake, _)| snake.index == 0) {
        if std::mem::replace(&mut *said, score.points) != score.points && score.points > 0 {
            say.write(Say::News(format!("Score {}.", score.points)));
        }
    }
}
