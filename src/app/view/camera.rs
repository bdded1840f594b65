//! Keeps the board whole, square-celled and centred, on whole pixels.

use std::f32::consts::FRAC_PI_2;

use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

use super::Draw;
use crate::sim::rules::{Cell, Direction, Rules};

const RIM_CELLS: f32 = 0.3;
const THINNEST_RIM_PX: f32 = 3.0;
const THICKEST_RIM_PX: f32 = 28.0;
/// Below this, rounding a cell down to whole pixels would waste too much of the window.
const SMALLEST_WHOLE_CELL_PX: f32 = 4.0;
/// A board is only turned if it is more than this many times as wide as high.
const WIDE_RATIO: f32 = 1.15;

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
    /// Whether a wide board may be shown turned, as on an upright phone.
    pub may_turn: bool,
}

/// Lets the editor look at a board of its own, and zoom into it.
#[derive(Resource, Default, PartialEq)]
pub struct Lens {
    /// While this is set, the camera shows a board of this size in place of the game's.
    pub cells: Option<Vec2>,
    /// At 1 the whole board fits.
    pub zoom: f32,
    /// The point in the middle of the view, in cells from the top left corner.
    pub middle: Vec2,
}

/// Where the board is, in physical pixels.
#[derive(Resource, Default, PartialEq)]
pub struct Framing {
    pub board: Rect,
    pub cell_px: f32,
    pub rim_px: f32,
    /// Whether the board is shown a quarter turn clockwise, so that its left edge is at the top.
    pub is_turned: bool,
}

impl Framing {
    /// Fits a board into an area, with the point `middle` of the board in the area's centre.
    fn fitted(area: Rect, cells: Vec2, zoom: f32, middle: Vec2) -> Self {
        let rough_cell_px = (area.size() / (cells + 2.0 * RIM_CELLS)).min_element();
        let rim_px = (rough_cell_px * RIM_CELLS)
            .clamp(THINNEST_RIM_PX, THICKEST_RIM_PX)
            .floor();
        let inside_rim = (area.size() - 2.0 * rim_px).max(Vec2::ONE);
        let mut cell_px = zoom * (inside_rim / cells).min_element();
        if cell_px >= SMALLEST_WHOLE_CELL_PX {
            cell_px = cell_px.floor();
        }
        let corner = (area.center() - middle * cell_px).round();
        Self {
            board: Rect::from_corners(corner, corner + cells * cell_px),
            cell_px,
            rim_px,
            is_turned: false,
        }
    }

    /// Shows the whole of a game's board.
    fn whole(stage: &Stage, cells: Vec2) -> Self {
        let is_turned = stage.may_turn && cells.x > WIDE_RATIO * cells.y;
        let shown = if is_turned { cells.yx() } else { cells };
        Self {
            is_turned,
            ..Self::fitted(stage.area, shown, 1.0, shown / 2.0)
        }
    }

    pub fn centre_of(&self, cell: Cell) -> Vec2 {
        let offset = (vec2(cell.x as f32, cell.y as f32) + 0.5) * self.cell_px;
        if self.is_turned {
            return vec2(self.board.max.x - offset.y, self.board.min.y + offset.x);
        }
        self.board.min + offset
    }

    pub fn nearest_cell(&self, point: Vec2) -> Cell {
        let inside = self.board.inflate(-0.5);
        let cell = self
            .in_cells(point.min(inside.max).max(inside.min))
            .as_ivec2();
        Cell::new(cell.x, cell.y)
    }

    /// How far a point of the window is from the corner of the cell [0, 0], along the board's own axes.
    fn in_cells(&self, point: Vec2) -> Vec2 {
        if self.is_turned {
            return vec2(point.y - self.board.min.y, self.board.max.x - point.x) / self.cell_px;
        }
        (point - self.board.min) / self.cell_px
    }

    /// The direction in the game that looks like this one on the screen.
    pub fn on_board(&self, on_screen: Direction) -> Direction {
        if self.is_turned {
            return on_screen.clockwise().opposite();
        }
        on_screen
    }
}

fn spawn_camera(mut commands: Commands) {
    // The sprites bring their own smooth edges and final colours, so the camera adds nothing.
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
    rules: Res<Rules>,
    lens: Res<Lens>,
    mut framing: ResMut<Framing>,
    mut cameras: Query<(&mut Transform, &mut Projection), With<Camera2d>>,
) -> Result {
    let wanted = match lens.cells {
        Some(cells) => Framing::fitted(stage.area, cells, lens.zoom, lens.middle),
        None => {
            let cells = vec2(rules.board.width as f32, rules.board.height as f32);
            Framing::whole(&stage, cells)
        }
    };
    framing.set_if_neq(wanted);

    // The camera looks at whatever part of the world lies in the middle of the window, and sees as
    // many cells as the window has room for.
    let (mut transform, mut projection) = cameras.single_mut()?;
    let middle = framing.in_cells(stage.window / 2.0);
    transform.translation = vec3(middle.x, -middle.y, 0.0);
    let roll = if framing.is_turned { FRAC_PI_2 } else { 0.0 };
    transform.rotation = Quat::from_rotation_z(roll);
    let seen = stage.window.max(Vec2::ONE) / framing.cell_px;
    *projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode: ScalingMode::Fixed {
            width: seen.x,
            height: seen.y,
        },
        ..OrthographicProjection::default_2d()
    });
    Ok(())
}
