//! Gives each wall a sprite that joins up with its neighbours. In a world the rim is a wall too.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;

use super::lands::LANDS;
use super::scenery::{has_details, is_scene_outdated};
use super::{Art, Draw, Framing, Layer, Lens, Picture, cell_bounds, centre};
use crate::sim::game::{Position, Wall};
use crate::sim::rules::{Cell, Rules};

/// A trim lies this much higher than its wall.
const TRIM_DEPTH: f32 = 0.28;

pub(super) fn plugin(app: &mut App) {
    let is_outdated = is_scene_outdated.or_eager(have_walls_changed);
    app.add_systems(Update, lay_walls.run_if(is_outdated).in_set(Draw::Board));
}

#[derive(Component)]
struct WallSprite;

fn have_walls_changed(
    changed: Query<(), (With<Wall>, Changed<Position>)>,
    mut removed: RemovedComponents<Wall>,
) -> bool {
    removed.read().count() > 0 || !changed.is_empty()
}

fn lay_walls(
    outdated: Query<Entity, With<WallSprite>>,
    walls: Query<&Position, With<Wall>>,
    rules: Res<Rules>,
    framing: Res<Framing>,
    lens: Res<Lens>,
    mut art: Art,
    mut commands: Commands,
    mut laid: Local<(Vec<Cell>, bool)>,
) {
    let board = &rules.board;
    let size = ivec2(board.width, board.height);
    let mut cells = Vec::from_iter(walls.iter().map(|position| position.0));
    if art.palette.is_plain {
        cells.retain(|cell| board.contains(*cell));
    }
    // The editor draws walls of its own.
    if lens.cells.is_some() {
        cells.clear();
    }
    cells.sort();
    let has_trims = has_details(size, framing.cell_px, &art.palette);
    // Putting a game back, as an online round often does, touches walls that have not moved.
    if cells == laid.0 && has_trims == laid.1 && !art.palette.is_changed() {
        return;
    }
    for entity in &outdated {
        commands.entity(entity).despawn();
    }

    let is_wall: HashSet<Cell> = cells.iter().copied().collect();
    for &cell in &cells {
        let picture = if art.palette.is_plain {
            Picture::from("wall")
        } else {
            Picture::of_wall(cell, &|near| is_wall.contains(&near))
        };
        let trim = LANDS[art.palette.land].wall_trim(cell);
        let mut lay = |picture: Picture, depth: f32| {
            // The rim lies over the mask that hides whatever sticks out of the board.
            let layer = if board.contains(cell) {
                Layer::Piece
            } else {
                Layer::RimPost
            };
            let mut place = layer.at(centre(cell));
            place.translation.z += depth;
            commands.spawn((WallSprite, art.sprite(picture), place, cell_bounds()));
        };
        lay(picture, 0.0);
        if has_trims && let Some(trim) = trim {
            lay(trim, TRIM_DEPTH);
        }
    }
    *laid = (cells, has_trims);
}
