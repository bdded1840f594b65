//! Keeps the board whole, square-celled and centred, on whole pixels.

use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

use super::Draw;
use crate::sim::rules::Cell;
use crate::sim::rules::Rules;

const RIM_CELLS: f32 = 0.3;
const RIM_PX: (f32, f32) = (3.0, 28.0);
/// Below this, rounding a cell down to whole pixels would waste too much of the window.
const SMALLEST_WHOLE_CELL_PX: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .init_resource::<Framing>()
        .init_resource::<Lens>()
        .add_systems(Startup, spawn_camera);
    app.add_systems(
        Update,
        frame_board.in_set(Draw::Frame).run_if(
            resource_changed::<Stage>
                .or_eager(resource_changed::<Rules>)
                .or_eager(resource_changed::<Lens>),
        ),
    );
}

/// The room that the board has, in physical pixels.
#[derive(Resource, Default, PartialEq)]
pub struct Stage {
    pub window: Vec2,
    pub area: Rect,
}

/// While it has `cells`, the camera shows a board of that size in place of the game's.
#[derive(Resource, Default, PartialEq)]
pub struct Lens {
    pub cells: Option<Vec2>,
    /// At 1 the whole board fits.
    pub zoom: f32,
    /// In cells from the top left corner.
    pub middle: Vec2,
}

/// Where the board is, in physical pixels.
#[derive(Resource, Default, PartialEq)]
pub struct Framing {
    pub board: Rect,
    pub cell_px: f32,
    pub rim_px: f32,
}

impl Framing {
    pub fn centre_of(&self, cell: Cell) -> Vec2 {
        self.board.min + (vec2(cell.x as f32, cell.y as f32) + 0.5) * self.cell_px
    }

    pub fn nearest_cell(&self, point: Vec2) -> Cell {
        let inside = point.min(self.board.max - 1.0).max(self.board.min);
        let cell = ((inside - self.board.min) / self.cell_px).as_ivec2();
        Cell::new(cell.x, cell.y)
    }
}

fn spawn_camera(mut commands: Commands) {
    // The sprites bring their own smooth edges and final colours.
    commands.spawn((
        Name::new("Camera"),
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

fn frame_board(
    stage: Res<Stage>,
    (rules, lens): (Res<Rules>, Res<Lens>),
    mut framing: ResMut<Framing>,
    mut cameras: Query<(&mut Transform, &mut Projection), With<Camera2d>>,
) -> Result {
    let cells = lens
        .cells
        .unwrap_or(vec2(rules.board.width as f32, rules.board.height as f32));
    let (zoom, middle) = lens
        .cells
        .map_or((1.0, cells / 2.0), |_| (lens.zoom, lens.middle));
    let rough_cell_px = (stage.area.size() / (cells + 2.0 * RIM_CELLS)).min_element();
    let rim_px = (rough_cell_px * RIM_CELLS)
        .clamp(RIM_PX.0, RIM_PX.1)
        .floor();
    let fit_px = zoom * ((stage.area.size() - 2.0 * rim_px).max(Vec2::ONE) / cells).min_element();
    let cell_px = if fit_px < SMALLEST_WHOLE_CELL_PX {
        fit_px
    } else {
        fit_px.floor()
    };
    let corner = (stage.area.center() - middle * cell_px).round();
    framing.set_if_neq(Framing {
        board: Rect::from_corners(corner, corner + cells * cell_px),
        cell_px,
        rim_px,
    });

    let (mut transform, mut projection) = cameras.single_mut()?;
    let middle = (stage.window / 2.0 - corner) / cell_px;
    transform.translation = vec3(middle.x, -middle.y, 0.0);
    let seen = stage.window.max(Vec2::ONE) / cell_px;
    *projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode: ScalingMode::Fixed {
            width: seen.x,
            height: seen.y,
        },
        ..OrthographicProjection::default_2d()
    });
    Ok(())
}
