//! Bevy's slider, worked by where the pointer is. Its own press and drag would leave a finger that
//! lands on it unable to scroll.

use bevy::prelude::*;
use bevy::ui_widgets::{
    SetSliderValue, Slider, SliderRange, SliderStep, SliderValue, SliderValueChange, observe,
};

use super::widgets::{caption, strip};
use super::{Adjust, Adjustable, Fill, Layout, Shows, Ui, centred, line};
use crate::app::view::Role;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_track.in_set(Ui::Show));
}

/// Goes from 0 to `end`, and triggers `ValueChange<f32>`. Its owner sets its `SliderValue`.
/// A menu has one at most.
pub fn slider(name: &str, end: f32, step: f32) -> impl Bundle + use<> {
    let absolute = |node| Node {
        position_type: PositionType::Absolute,
        ..node
    };
    let knob = absolute(Node {
        right: px(-10),
        width: px(20),
        height: px(20),
        ..default()
    });
    let filled = (
        Filled,
        Fill(Role::Accent, 4.0),
        centred(FlexDirection::Row, 0.0),
    );
    let track = Node {
        flex_grow: 1.0,
        height: px(8),
        margin: px(16).horizontal(),
        ..default()
    };
    let filled = (filled, children![(Fill(Role::Accent, 10.0), knob)]);
    let value = Node {
        min_width: px(40),
        justify_content: JustifyContent::End,
        ..default()
    };
    let grip = (
        Pickable::default(),
        absolute(Node {
            left: px(0),
            width: percent(100),
            height: percent(100),
            ..default()
        }),
        observe(|mut start: On<Pointer<DragStart>>| start.propagate(false)),
        observe(slide_to::<Click>),
        observe(slide_to::<Drag>),
    );
    (
        (
            Slider::default(),
            SliderRange::new(0.0, end),
            SliderStep(step),
            Adjustable,
        ),
        strip(name, accesskit::Role::Slider, 12.0),
        observe(step_slider),
        children![
            caption(),
            (Track, Fill(Role::Backdrop, 4.0), track, children![filled]),
            (
                value,
                children![(Shows::ValueText, line("", 15.0, Role::Text))]
            ),
            grip,
        ],
    )
}

#[derive(Component)]
pub struct Track;

#[derive(Component)]
struct Filled;

fn slide_to<E: std::fmt::Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    slider: Single<(Entity, &SliderRange)>,
    track: Single<(&ComputedNode, &UiGlobalTransform), With<Track>>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    let ((entity, range), (node, middle)) = (*slider, *track);
    let from_middle =
        pointer.pointer_location.position.x * layout.px_per_logical - middle.translation.x;
    let change =
        SliderValueChange::Absolute((0.5 + from_middle / node.size.x.max(1.0)) * range.end());
    commands.trigger(SetSliderValue { entity, change });
}

fn step_slider(adjust: On<Adjust>, mut commands: Commands) {
    let (entity, change) = (
        adjust.entity,
        SliderValueChange::RelativeStep(adjust.by as f32),
    );
    commands.trigger(SetSliderValue { entity, change });
}

fn fill_track(
    slider: Single<(&SliderValue, &SliderRange), Changed<SliderValue>>,
    mut filled: Single<&mut Node, With<Filled>>,
) {
    let (value, range) = *slider;
    filled.width = percent(100.0 * range.thumb_position(value.0));
}
