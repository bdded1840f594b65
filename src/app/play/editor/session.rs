//! The level that is open in the editor: its strokes, their undoing, and saving as it goes.

use bevy::prelude::*;

use super::brush::Brush;
use crate::app::environment::Environment;
use crate::app::play::common::{GoHome, Home};
use crate::app::states::{Menu, Screen};
use crate::app::store::OwnLevels;
use crate::app::ui::{Notice, Ui};
use crate::app::view::Lens;
use crate::sim::game::InGame;
use crate::sim::rules::Cell;
use crate::sim::setup::Draft;

const MOST_UNDOS: usize = 200;
/// At the closest, this many cells span the board's longer side.
const FEWEST_CELLS_SEEN: f32 = 8.0;
const EDITOR: Home = Home {
    screen: Screen::Edit,
    menu: Menu::Editor,
    caption: "Editor",
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_editor)
        .add_systems(OnEnter(Screen::Edit), clear_board)
        .add_systems(OnExit(Screen::Edit), |mut lens: ResMut<Lens>| {
            *lens = Lens::default()
        })
        .add_systems(
            Update,
            (save_draft, aim_lens)
                .in_set(Ui::Flow)
                .run_if(in_state(Screen::Edit)),
        );
}

/// A draft with no id is saved as a new level, once it has been changed.
#[derive(Event)]
pub(super) struct Edit(pub Option<u64>, pub Draft);

/// It lasts while the level is being tried, so that the editor comes back as it was.
#[derive(Resource)]
pub(super) struct Editor {
    id: Option<u64>,
    pub draft: Draft,
    /// As it was saved last.
    saved: Draft,
    past: Vec<Draft>,
    future: Vec<Draft>,
    pub brush: Brush,
    stroke: Option<Stroke>,
    last_cell: Option<Cell>,
    zoom: f32,
    /// In cells.
    middle: Vec2,
}

struct Stroke {
    before: Draft,
    from: Cell,
}

impl Editor {
    pub fn cells(&self) -> Vec2 {
        IVec2::from(self.draft.size()).as_vec2()
    }

    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn begin_stroke(&mut self, from: Cell) {
        self.end_stroke();
        self.last_cell = Some(from);
        self.stroke = Some(Stroke {
            before: self.draft.clone(),
            from,
        });
        self.extend_stroke(from);
    }

    pub fn extend_stroke(&mut self, to: Cell) {
        let Some(stroke) = &mut self.stroke else {
            return;
        };
        let from = match self.brush.trails() {
            true => std::mem::replace(&mut stroke.from, to),
            false => {
                self.draft.clone_from(&stroke.before);
                stroke.from
            }
        };
        self.brush.draw(&mut self.draft, from, to);
    }

    pub fn end_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.remember(stroke.before);
        }
    }

    /// Any other change that can be undone.
    pub fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.clone();
        change(&mut self.draft);
        self.remember(before);
    }

    fn remember(&mut self, before: Draft) {
        if before != self.draft {
            self.past
                .drain(..self.past.len().saturating_sub(MOST_UNDOS - 1));
            self.past.push(before);
            self.future.clear();
        }
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        self.future.extend(
            self.past
                .pop()
                .map(|draft| std::mem::replace(&mut self.draft, draft)),
        );
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        self.past.extend(
            self.future
                .pop()
                .map(|draft| std::mem::replace(&mut self.draft, draft)),
        );
    }

    fn closest_zoom(&self) -> f32 {
        (self.cells().max_element() / FEWEST_CELLS_SEEN).max(1.0)
    }

    /// The point of the board stays where it is on the screen.
    pub fn zoom_by(&mut self, factor: f32, point: Vec2) {
        let zoom = (self.zoom * factor).clamp(1.0, self.closest_zoom());
        self.middle = point + (self.middle - point) * self.zoom / zoom;
        self.zoom = zoom;
        self.pan(Vec2::ZERO);
    }

    /// Twice as close or, from the closest, the whole board again.
    pub fn zoom_on(&mut self) {
        self.zoom_by(
            if self.zoom < self.closest_zoom() {
                2.0
            } else {
                0.0
            },
            self.middle,
        );
    }

    pub fn pan(&mut self, cells: Vec2) {
        let half_seen = self.cells() / self.zoom / 2.0;
        self.middle = (self.middle + cells)
            .max(half_seen)
            .min(self.cells() - half_seen);
    }

    /// Where the last stroke began if that is in sight, and else the middle.
    pub fn cursor_cell(&self) -> Cell {
        let seen = Rect::from_center_size(self.middle, self.cells() / self.zoom);
        let last = self
            .last_cell
            .filter(|cell| seen.contains(ivec2(cell.x, cell.y).as_vec2() + 0.5));
        last.unwrap_or(Cell::new(self.middle.x as i32, self.middle.y as i32))
    }
}

fn open_editor(edit: On<Edit>, mut home: ResMut<Home>, mut commands: Commands) {
    let Edit(id, draft) = &*edit;
    commands.insert_resource(Editor {
        id: *id,
        draft: draft.clone(),
        saved: draft.clone(),
        past: Vec::new(),
        future: Vec::new(),
        brush: Brush::default(),
        stroke: None,
        last_cell: None,
        zoom: 1.0,
        middle: IVec2::from(draft.size()).as_vec2() / 2.0,
    });
    *home = EDITOR;
    commands.trigger(GoHome);
}

fn clear_board(leftovers: Query<Entity, With<InGame>>, mut commands: Commands) {
    leftovers
        .iter()
        .for_each(|entity| commands.entity(entity).try_despawn());
}

pub(super) fn save_draft(
    mut editor: ResMut<Editor>,
    mut levels: ResMut<OwnLevels>,
    environment: Res<Environment>,
    mut commands: Commands,
) {
    if !editor.is_changed() || editor.is_drawing() || editor.draft == editor.saved {
        return;
    }
    let draft = editor.draft.clone();
    editor.saved = draft.clone();
    match editor.id {
        Some(id) => levels.change(id, environment.now_ms(), |level| {
            (level.draft, level.is_deleted) = (Some(draft), false)
        }),
        None => match levels.add(draft, environment.now_ms()) {
            Ok(id) => editor.id = Some(id),
            Err(cause) => commands.trigger(Notice::Problem(format!(
                "This level is not being saved. {cause}"
            ))),
        },
    }
}

fn aim_lens(mut editor: ResMut<Editor>, mut lens: ResMut<Lens>) {
    // The board may have been resized.
    let editor = editor.bypass_change_detection();
    editor.zoom_by(1.0, Vec2::ZERO);
    lens.set_if_neq(Lens {
        cells: Some(editor.cells()),
        zoom: editor.zoom,
        middle: editor.middle,
    });
}
