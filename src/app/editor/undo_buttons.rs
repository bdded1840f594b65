//! The editor's Undo and Redo.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::history::UndoHistory;
use super::open_level::Editor;
use crate::app::controls::Intent;
use crate::app::states::Menu;
use crate::app::ui::{Ui, Widget};
use crate::words::tr;

const IDLE_OPACITY: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    let fade = fade_idle_buttons
        .in_set(Ui::Describe)
        .run_if(in_state(Menu::Editor));
    app.add_systems(Update, fade);
}

pub(super) fn undo_and_redo(grid: &mut Widget) {
    grid.picture_button("icon-undo", tr!("tool-undo"))
        .with(NeedsHistory(UndoHistory::can_undo))
        .shortcuts(&[Intent::Undo])
        .observe(|_: On<Activate>, mut editor: ResMut<Editor>| editor.undo());
    grid.picture_button("icon-redo", tr!("tool-redo"))
        .with(NeedsHistory(UndoHistory::can_redo))
        .shortcuts(&[Intent::Redo])
        .observe(|_: On<Activate>, mut editor: ResMut<Editor>| editor.redo());
}

/// Marks a button that does something only while this holds.
#[derive(Component)]
struct NeedsHistory(fn(&UndoHistory) -> bool);

/// Undo and Redo fade, and keep their places, since a button must not move under a finger that taps it.
fn fade_idle_buttons(
    buttons: Query<(Entity, &NeedsHistory)>,
    children: Query<&Children>,
    mut pictures: Query<&mut ImageNode>,
    editor: Res<Editor>,
) {
    for (button, NeedsHistory(is_of_use)) in &buttons {
        let opacity = if is_of_use(&editor.history) {
            1.0
        } else {
            IDLE_OPACITY
        };
        for part in children.iter_descendants(button) {
            if let Ok(mut picture) = pictures.get_mut(part)
                && picture.color.alpha() != opacity
            {
                picture.color.set_alpha(opacity);
            }
        }
    }
}
