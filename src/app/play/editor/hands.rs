//! Drawing by finger and mouse, and with a cursor that keys or a gamepad move.

use bevy::prelude::*;

use super::brush::Tool;
use super::session::Editor;
use crate::app::controls::{Intent, Press};
use crate::app::states::Menu;
use crate::app::ui::{Intercepted, Intercepting, Layout, Say, Ui};
use crate::app::view::{Art, Framing, Stage, centre};
use crate::sim::rules::Cell;

/// Scrolling this far zooms twice as close.
const PX_TO_DOUBLE: f32 = 144.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_pointer.run_if(in_state(Menu::Editor)))
        .add_observer(follow_keys)
        .add_systems(OnExit(Menu::Editor), |mut editor: ResMut<Editor>| {
            editor.end_stroke()
        })
        .add_systems(Update, show_cursor.in_set(Ui::Describe));
}

/// While there is one, directions move it rather than the focus.
#[derive(Component)]
#[require(Intercepting, DespawnOnExit::<Menu>(Menu::Editor), Transform)]
pub(super) struct Cursor(pub Cell);

fn follow_pointer(
    press: On<Press>,
    mut editor: ResMut<Editor>,
    (layout, framing, stage): (Res<Layout>, Res<Framing>, Res<Stage>),
    (mut stroke_start, mut hovered): (Local<Option<Vec2>>, Local<Vec2>),
) {
    let in_px = |logical: Vec2| logical * layout.px_per_logical;
    match press.intent {
        Intent::Hover(at) => *hovered = at,
        Intent::Scroll(by) => editor.zoom_by(
            (-by / PX_TO_DOUBLE).exp2(),
            (in_px(*hovered) - framing.board.min) / framing.cell_px,
        ),
        Intent::Touch(at)
            if stage.area.contains(in_px(at)) && framing.board.contains(in_px(at)) =>
        {
            *stroke_start = Some(at);
            editor.begin_stroke(framing.nearest_cell(in_px(at)));
        }
        Intent::Drag { from, at, by } if *stroke_start == Some(from) => match editor.brush.tool {
            Tool::Move => editor.pan(-in_px(by) / framing.cell_px),
            _ => editor.extend_stroke(framing.nearest_cell(in_px(at))),
        },
        Intent::Tap(_) | Intent::Lift(_) | Intent::Interrupt if stroke_start.take().is_some() => {
            editor.end_stroke()
        }
        _ => {}
    }
}

fn follow_keys(
    press: On<Intercepted>,
    cursor: Single<(Entity, &mut Cursor)>,
    mut editor: ResMut<Editor>,
    (framing, stage): (Res<Framing>, Res<Stage>),
    mut commands: Commands,
) {
    let (entity, mut cursor) = cursor.into_inner();
    match press.0.intent {
        Intent::Turn(way) | Intent::Repeat(way) => {
            let step = Cell::default().toward(way);
            let Some(mark) = editor.draft.mark(cursor.0.toward(way)) else {
                return;
            };
            cursor.0 = cursor.0.toward(way);
            editor.extend_stroke(cursor.0);
            if editor.brush.tool == Tool::Move
                || !stage
                    .area
                    .inflate(-framing.cell_px)
                    .contains(framing.centre_of(cursor.0))
            {
                editor.pan(ivec2(step.x, step.y).as_vec2());
            }
            commands.write_message(Say::News(format!(
                "Column {}, row {}: {}.",
                cursor.0.x + 1,
                cursor.0.y + 1,
                name_of(mark)
            )));
        }
        Intent::Confirm if editor.is_drawing() => editor.end_stroke(),
        Intent::Confirm => {
            editor.begin_stroke(cursor.0);
            if !editor.brush.is_dragged() {
                editor.end_stroke();
            }
        }
        Intent::Hover(_) => {}
        Intent::Back | Intent::Cycle(_) | Intent::StepOut | Intent::Touch(_) => {
            editor.end_stroke();
            commands.entity(entity).despawn();
            if let Intent::Touch(_) = press.0.intent {
                commands.trigger(press.0.clone());
            }
        }
        _ => commands.trigger(press.0.clone()),
    }
}

fn name_of(mark: char) -> &'static str {
    match mark {
        '.' => "floor",
        '#' => "wall",
        '*' => "apple",
        '1'..='9' => "portal",
        _ => "start",
    }
}

fn show_cursor(
    cursor: Single<(Entity, Ref<Cursor>, &mut Transform)>,
    mut art: Art,
    mut commands: Commands,
) {
    let (entity, cursor, mut transform) = cursor.into_inner();
    *transform =
        Transform::from_translation(centre(cursor.0).extend(8.0)).with_scale(Vec3::splat(1.2));
    if cursor.is_added() {
        commands.entity(entity).insert(art.sprite("cursor"));
    }
}
