//! What is wrong with the draft, by the same checks that a file gets.

use bevy::prelude::*;

use super::session::Editor;
use crate::app::states::Screen;
use crate::app::ui::Ui;
use crate::sim::pilot::find_tour;
use crate::sim::rules::{Cell, Rules};
use crate::sim::setup::{Draft, LevelFault, RulesError};
use crate::words::text::capitalised;

/// A larger board is only checked between strokes.
const MOST_CELLS_CHECKED_AT_ONCE: f32 = 2500.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Review>().add_systems(
        Update,
        review_draft
            .in_set(Ui::Arrange)
            .run_if(in_state(Screen::Edit)),
    );
}

#[derive(Resource, Default)]
pub(super) struct Review {
    of: Option<Draft>,
    /// `None` if it cannot be played.
    pub rules: Option<Rules>,
    pub faulty_cells: Vec<Cell>,
    pub words: String,
}

/// Without the line, which means nothing where there is no file.
pub(super) fn in_words(error: &RulesError) -> String {
    match error {
        RulesError::Level(error) if error.cause == LevelFault::NoStart => {
            "The map has no start.".into()
        }
        RulesError::Level(error) => format!("{}.", capitalised(&error.cause.to_string())),
        error => format!("{}.", capitalised(&error.to_string())),
    }
}

fn review_draft(editor: Res<Editor>, mut review: ResMut<Review>) {
    let must_wait =
        editor.is_drawing() && editor.cells().element_product() > MOST_CELLS_CHECKED_AT_ONCE;
    if !editor.is_changed() || must_wait || review.of.as_ref() == Some(&editor.draft) {
        return;
    }
    let rules = editor.draft.rules();
    let (faulty_cells, words) = match &rules {
        Err(error @ RulesError::Level(fault)) => (Vec::from_iter(fault.cell), in_words(error)),
        Err(error) => (Vec::new(), in_words(error)),
        Ok(rules) => judge(rules),
    };
    *review = Review {
        of: Some(editor.draft.clone()),
        rules: rules.ok(),
        faulty_cells,
        words,
    };
}

fn judge(rules: &Rules) -> (Vec<Cell>, String) {
    let warnings = rules.warnings();
    if let Some(first) = warnings.first() {
        return (
            warnings
                .iter()
                .filter_map(|warning| warning.cell())
                .collect(),
            format!("{}.", capitalised(&first.to_string())),
        );
    }
    let fill = if find_tour(&rules.board).is_some() {
        "The board can be filled."
    } else {
        "No way to fill the board is known."
    };
    let has_barren = rules.board.cells().any(|cell| rules.is_barren(cell));
    (
        Vec::new(),
        format!(
            "{} {fill}",
            if has_barren {
                "Crossed floor gets no apples."
            } else {
                "Ready to play."
            }
        ),
    )
}
