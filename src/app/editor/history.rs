//! The states that a level goes through in the editor, for Undo and Redo.

use std::collections::{BTreeMap, VecDeque};
use std::mem::replace;
use std::sync::Arc;

use crate::sim::rules::Cell;
use crate::sim::setup::Draft;

const MOST_UNDOS: usize = 200;

/// One state of the level, with the marks that shrinking the board has cut off.
#[derive(Clone)]
pub(super) struct Sheet {
    pub draft: Draft,
    /// These come back when the board grows again. They are not saved, and an `Arc` lets all the
    /// states in the history share them.
    cut_off: Arc<BTreeMap<Cell, char>>,
}

impl Sheet {
    pub fn new(draft: Draft) -> Self {
        Self {
            draft,
            cut_off: Arc::default(),
        }
    }

    pub fn resize(&mut self, size: (i32, i32)) {
        if size == self.draft.size() {
            return;
        }
        let (width, height) = size;
        let is_outside = |cell: Cell| cell.x >= width || cell.y >= height;
        let start_order = self.draft.start_order();
        // `make_mut` copies the map first if other states share it.
        let cut_off = Arc::make_mut(&mut self.cut_off);
        for (cell, mark) in self.draft.marks() {
            if is_outside(cell) && mark != Draft::FLOOR {
                cut_off.insert(cell, mark);
            }
        }
        self.draft.resize(size);
        for (cell, mark) in cut_off.extract_if(.., |cell, _| !is_outside(*cell)) {
            self.draft.set(cell, mark);
        }
        self.draft.set_start_order(start_order);
    }
}

/// The states before and after the present one.
#[derive(Default)]
pub(super) struct UndoHistory {
    past: VecDeque<Sheet>,
    future: Vec<Sheet>,
}

impl UndoHistory {
    /// Makes `before` the state that the next Undo brings back.
    pub fn remember(&mut self, before: Sheet) {
        if self.past.len() == MOST_UNDOS {
            self.past.pop_front();
        }
        self.past.push_back(before);
        self.future.clear();
    }

    /// Forgets the last step if the level has come back to where that step began, and says so.
    pub fn forget_if_back_at(&mut self, present: &Sheet) -> bool {
        let forgotten = self.past.pop_back_if(|last| last.draft == present.draft);
        forgotten.is_some()
    }

    pub fn sheets(&mut self) -> impl Iterator<Item = &mut Sheet> {
        self.past.iter_mut().chain(&mut self.future)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, present: &mut Sheet) {
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(replace(present, earlier));
        }
    }

    pub fn redo(&mut self, present: &mut Sheet) {
        if let Some(later) = self.future.pop() {
            self.past.push_back(replace(present, later));
        }
    }
}
