//! The level that is open in the editor, and every way in which it changes.

use bevy::prelude::*;

use super::brush::{Brush, OutOfPortals};
use super::history::{Sheet, UndoHistory};
use crate::app::session::GoHome;
use crate::app::states::{Menu, Screen};
use crate::app::ui::{Notice, WayBack};
use crate::sim::game::InGame;
use crate::sim::rules::Cell;
use crate::sim::setup::Draft;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_editor)
        .add_systems(OnEnter(Screen::Edit), clear_board)
        .add_systems(OnExit(Menu::Editor), finish_stroke);
}

/// This event opens the editor.
#[derive(Event)]
pub(super) struct EditLevel {
    /// The level's id in My levels. A draft without one is added there as a new level.
    pub id: Option<u64>,
    pub draft: Draft,
}

/// This resource lasts while the level is being tried, so that the editor comes back as it was.
#[derive(Resource)]
pub(super) struct Editor {
    sheet: Sheet,
    pub(super) history: UndoHistory,
    pub brush: Brush,
    stroke: Option<BrushStroke>,
    /// Where the last stroke began.
    pub last_cell: Option<Cell>,
    /// The option that the last change adjusted, if it was such a change.
    last_adjusted: Option<&'static str>,
}

/// A stroke that is being drawn.
struct BrushStroke {
    before: Sheet,
    /// The cell that the next piece of the stroke is drawn from.
    from: Cell,
}

impl Editor {
    fn new(draft: Draft) -> Self {
        Self {
            sheet: Sheet::new(draft),
            history: UndoHistory::default(),
            brush: Brush::default(),
            stroke: None,
            last_cell: None,
            last_adjusted: None,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.sheet.draft
    }

    /// The board's width and height in cells.
    pub fn cells(&self) -> Vec2 {
        IVec2::from(self.draft().size()).as_vec2()
    }

    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    /// Begins a stroke, and tells the player if the brush cannot draw.
    pub fn begin_stroke(&mut self, from: Cell, commands: &mut Commands) {
        self.end_stroke();
        self.last_cell = Some(from);
        self.stroke = Some(BrushStroke {
            before: self.sheet.clone(),
            from,
        });
        if let Err(OutOfPortals) = self.brush.begin(&mut self.sheet.draft, from) {
            commands.trigger(Notice::News(tr!("editor-out-of-portals")));
        }
    }

    pub fn extend_stroke(&mut self, to: Cell) {
        let Some(stroke) = &mut self.stroke else {
            return;
        };
        if self.brush.leaves_a_trail() {
            self.brush.drag(&mut self.sheet.draft, stroke.from, to);
            stroke.from = to;
        } else if self.brush.follows_a_drag() {
            // A line, a box or a start is drawn anew each time that its far end moves.
            self.sheet.clone_from(&stroke.before);
            self.brush.drag(&mut self.sheet.draft, stroke.from, to);
        }
    }

    pub fn end_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.remember(stroke.before);
        }
    }

    /// Takes back the stroke that is being drawn, as if it had never begun.
    pub fn cancel_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.sheet = stroke.before;
        }
    }

    pub fn rename(&mut self, name: String) {
        let before = self.sheet.clone();
        self.sheet.draft.name = name;
        self.remember(before);
    }

    /// Renames the level in every state of its history too, so that Undo keeps the name.
    pub fn rename_for_good(&mut self, name: &str) {
        for sheet in self.history.sheets().chain([&mut self.sheet]) {
            sheet.draft.name = name.into();
        }
    }

    /// Changes the named option. Several changes in a row to one option are one step for Undo.
    pub fn adjust(&mut self, option: &'static str, change: impl FnOnce(&mut Sheet)) {
        let before = self.sheet.clone();
        change(&mut self.sheet);
        if self.last_adjusted != Some(option) {
            self.history.remember(before);
            self.last_adjusted = Some(option);
        }
        if self.history.forget_if_back_at(&self.sheet) {
            self.last_adjusted = None;
        }
    }

    /// Makes the next adjustment a step of its own for Undo.
    pub fn stop_adjusting(&mut self) {
        self.last_adjusted = None;
    }

    fn remember(&mut self, before: Sheet) {
        if before.draft != self.sheet.draft {
            self.history.remember(before);
            self.stop_adjusting();
        }
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        self.stop_adjusting();
        self.history.undo(&mut self.sheet);
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        self.stop_adjusting();
        self.history.redo(&mut self.sheet);
    }

    /// Goes on from a version that another window has saved. The history is dropped, because every
    /// state in it lacks what was drawn there.
    pub fn continue_from(&mut self, draft: Draft) {
        *self = Self {
            brush: self.brush,
            ..Self::new(draft)
        };
    }
}

fn open_editor(edit: On<EditLevel>, mut way_back: ResMut<WayBack>, mut commands: Commands) {
    commands.insert_resource(Editor::new(edit.draft.clone()));
    way_back.lead_to(Menu::Editor);
    commands.trigger(GoHome);
}

/// The editor draws the board by itself, so the last game's snakes and pieces have to go.
fn clear_board(leftovers: Query<Entity, With<InGame>>, mut commands: Commands) {
    for entity in &leftovers {
        commands.entity(entity).try_despawn();
    }
}

fn finish_stroke(mut editor: ResMut<Editor>) {
    editor.end_stroke();
}
