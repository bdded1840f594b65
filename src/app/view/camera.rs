//! Shows the board with square cells on whole pixels: whole and centred, or round a followed snake.

use std::f32::consts::FRAC_PI_2;

use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

use super::{Draw, centre};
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
        .init_resource::<Followed>()
        .init_resource::<Viewpoint>()
        .add_systems(Startup, spawn_camera);
    app.add_systems(
        Update,
        frame_board.in_set(Draw::Frame).run_if(
            resource_changed::<Stage>
                .or_eager(resource_changed::<Rules>)
                .or_eager(resource_changed::<Lens>)
                .or_eager(resource_changed::<Followed>)
                .or_eager(resource_changed::<Viewpoint>),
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

/// The snake that the camera follows, on a board that is too large to be shown whole.
#[derive(Resource, Default, PartialEq)]
pub struct Followed {
    pub snake: Option<usize>,
    pub cell_px: f32,
}

/// The point in the middle of the view while a snake is followed, in cells from the top left corner.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Viewpoint(pub Vec2);

/// Where the board is, in physical pixels.
///
/// Following a snake moves `board` in every frame. That alone does not count as a change of this
/// resource, because nothing has to be painted or laid out again for it.
#[derive(Resource, Default, PartialEq)]
pub struct Framing {
    pub board: Rect,
    /// The part of the window in which the board is seen. This is `board`, unless a snake is followed.
    pub view: Rect,
    pub follows: bool,
    pub cell_px: f32,
    pub rim_px: f32,
    /// Whether the board is shown a quarter turn clockwise, so that its left edge is at the top.
    pub is_turned: bool,
}

impl Framing {
    /// Fits a board into an area, with the point `middle` of the board in the area's centre.
    fn fitted(area: Rect, cells: Vec2, zoom: f32, middle: Vec2) -> Self {
        let rough_cell_px = (area.size() / (cells + 2.0 * RIM_CELLS)).min_element();
        let rim_px = rim_for(rough_cell_px);
        let inside_rim = (area.size() - 2.0 * rim_px).max(Vec2::ONE);
        let mut cell_px = zoom * (inside_rim / cells).min_element();
        if cell_px >= SMALLEST_WHOLE_CELL_PX {
            cell_px = cell_px.floor();
        }
        let corner = (area.center() - middle * cell_px).round();
        let board = Rect::from_corners(corner, corner + cells * cell_px);
        Self {
            board,
            view: board,
            follows: false,
            cell_px,
            rim_px,
            is_turned: false,
        }
    }

    /// Fills an area with what lies round the point `middle` of the board.
    fn around(area: Rect, cells: Vec2, cell_px: f32, middle: Vec2) -> Self {
        let corner = (area.center() - middle * cell_px).round();
        Self {
            board: Rect::from_corners(corner, corner + cells * cell_px),
            view: area,
            follows: true,
            cell_px,
            rim_px: rim_for(cell_px),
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
        self.in_window(centre(cell))
    }

    /// Where a point of Bevy's world is in the window.
    pub fn in_window(&self, point: Vec2) -> Vec2 {
        let offset = vec2(point.x, -point.y) * self.cell_px;
        if self.is_turned {
            return vec2(self.board.max.x - offset.y, self.board.min.y + offset.x);
        }
        self.board.min + offset
    }

    /// The part of Bevy's world that `view` shows.
    pub fn seen(&self) -> Rect {
        let [one, other] = [self.view.min, self.view.max].map(|corner| self.in_cells(corner));
        Rect::new(one.x, -one.y, other.x, -other.y)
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

fn rim_for(cell_px: f32) -> f32 {
    (cell_px * RIM_CELLS)
        .clamp(THINNEST_RIM_PX, THICKEST_RIM_PX)
        .floor()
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
    followed: Res<Followed>,
    viewpoint: Res<Viewpoint>,
    mut framing: ResMut<Framing>,
    mut cameras: Query<(&mut Transform, &mut Projection), With<Camera2d>>,
) -> Result {
    let cells = vec2(rules.board.width as f32, rules.board.height as f32);
    let wanted = if let Some(drawn_cells) = lens.cells {
        Framing::fitted(stage.area, drawn_cells, lens.zoom, lens.middle)
    } else if followed.snake.is_some() {
        Framing::around(stage.area, cells, followed.cell_px, viewpoint.0)
    } else {
        Framing::whole(&stage, cells)
    };
    if wanted.follows && framing.follows {
        framing.bypass_change_detection().board = wanted.board;
    }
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
