//! A slider: Bevy's own, worked by where the pointer is.
//!
//! Bevy's handling of press and drag is covered up, because it would leave a finger that lands on
//! the slider unable to scroll the menu.

use std::fmt::Debug;

use bevy::prelude::*;
use bevy::ui_widgets::{
    SetSliderValue, Slider, SliderRange, SliderStep, SliderValue, SliderValueChange,
};

use super::buttons::INSET;
use super::{Adjust, Adjustable, Fill, Layout, Shows, Ui, Widget, centred};
use crate::app::view::Role;

const KNOB_SIDE: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_tracks.in_set(Ui::Show));
}

/// Marks the line that a slider's knob moves along.
#[derive(Component)]
pub struct Track;

/// Marks the part of the track that lies left of the knob.
#[derive(Component)]
struct FilledPart;

impl Widget<'_> {
    /// A slider that goes from 0 to `end`.
    ///
    /// The slider triggers `ValueChange<f32>`, and whoever observes that sets its `SliderValue`.
    pub fn slider(&mut self, name: impl Into<String>, end: f32, step: f32) -> Widget<'_> {
        let mut slider = self.strip(name.into(), accesskit::Role::Slider, INSET);
        slider.left_caption(LineBreak::WordBoundary);
        track(&mut slider);
        value_label(&mut slider);
        cover(&mut slider);
        let range = SliderRange::new(0.0, end);
        slider
            .with((Slider::default(), range, SliderStep(step), Adjustable))
            .observe(step_slider)
    }
}

fn track(slider: &mut Widget) {
    let node = Node {
        flex_grow: 1.0,
        height: px(8),
        margin: px(16).horizontal(),
        ..default()
    };
    let mut track = slider.child((Track, Fill(Role::Backdrop, 4.0), node));
    let node = centred(FlexDirection::Row, 0.0);
    let mut filled_part = track.child((FilledPart, Fill(Role::Accent, 4.0), node));
    let knob = Node {
        position_type: PositionType::Absolute,
        right: px(-KNOB_SIDE / 2.0),
        width: px(KNOB_SIDE),
        height: px(KNOB_SIDE),
        ..default()
    };
    filled_part.child((Fill(Role::Accent, KNOB_SIDE / 2.0), knob));
}

fn value_label(slider: &mut Widget) {
    let mut label = slider.child(Node {
        min_width: px(40),
        justify_content: JustifyContent::End,
        ..default()
    });
    label.line("", 15.0, Role::Text).with(Shows::ValueText);
}

/// An invisible node over the whole slider, which gets the pointer's events first.
fn cover(slider: &mut Widget) {
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(0),
        width: percent(100),
        height: percent(100),
        ..default()
    };
    slider
        .child((Pickable::default(), node))
        .observe(hide_drag_from_bevy)
        .observe(slide_to_pointer::<Click>)
        .observe(slide_to_pointer::<Drag>);
}

fn hide_drag_from_bevy(mut start: On<Pointer<DragStart>>) {
    start.propagate(false);
}

fn slide_to_pointer<E: Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    parents: Query<&ChildOf>,
    sliders: Query<(&SliderRange, &Children)>,
    tracks: Query<(&ComputedNode, &UiGlobalTransform), With<Track>>,
    layout: Res<Layout>,
    mut commands: Commands,
) -> Result {
    let entity = parents.get(pointer.entity)?.parent();
    let (range, parts) = sliders.get(entity)?;
    let track = tracks.iter_many(parts).next();
    let (track, track_middle) = track.ok_or("a slider has a track")?;
    let pointer_x = pointer.pointer_location.position.x * layout.px_per_logical;
    let share = 0.5 + (pointer_x - track_middle.translation.x) / track.size.x.max(1.0);
    commands.trigger(SetSliderValue {
        entity,
        change: SliderValueChange::Absolute(share * range.end()),
    });
    Ok(())
}

fn step_slider(adjust: On<Adjust>, mut commands: Commands) {
    commands.trigger(SetSliderValue {
        entity: adjust.entity,
        change: SliderValueChange::RelativeStep(adjust.by as f32),
    });
}

fn fill_tracks(
    sliders: Query<(Entity, &SliderValue, &SliderRange), Changed<SliderValue>>,
    children: Query<&Children>,
    mut filled_parts: Query<&mut Node, With<FilledPart>>,
) {
    for (slider, value, range) in &sliders {
        for part in children.iter_descendants(slider) {
            if let Ok(mut node) = filled_parts.get_mut(part) {
                node.width = percent(100.0 * range.thumb_position(value.0));
            }
        }
    }
}
