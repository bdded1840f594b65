//! The floor, and the ground and the rim round it.

use bevy::prelude::*;

use super::lands::LANDS;
use super::theme::Floor;
use super::{Art, Draw, Framing, Layer, Lens, Palette, Role, cell_bounds, centre, facing};
use crate::sim::rules::{Board, Cell, Direction, Rules, Tile, ring_round};

/// Things near the edge, such as a magnet's reach, stick out past the rim by up to this much.
const OVERHANG_CELLS: f32 = 3.5;
/// A head that glides over an open edge sticks out by up to this much.
const HEAD_OVERHANG_CELLS: f32 = 1.5;
const POST_WIDTH_CELLS: f32 = 0.2;
/// In smaller cells a pattern would only shimmer.
const SMALLEST_PATTERNED_CELL_PX: f32 = 4.0;
/// In smaller cells the faint drawings on floors and walls would only be specks.
const SMALLEST_DETAILED_CELL_PX: f32 = 12.0;
/// Only on a board of up to this many cells is each of those drawings worth a sprite.
const MOST_DETAILED_CELLS: i32 = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        lay_scenery.run_if(is_scene_outdated).in_set(Draw::Board),
    );
}

/// Whether what is laid once for a game must be laid again. A camera that only moves needs nothing.
pub(super) fn is_scene_outdated(
    rules: Res<Rules>,
    palette: Res<Palette>,
    lens: Res<Lens>,
    framing: Res<Framing>,
    mut last_scale: Local<(f32, f32, bool)>,
) -> bool {
    let scale = (framing.cell_px, framing.rim_px, framing.is_turned);
    let is_rescaled = std::mem::replace(&mut *last_scale, scale) != scale;
    is_rescaled || rules.is_changed() || palette.is_changed() || lens.is_changed()
}

/// Whether the floor and the walls of a board have the small drawings of their land.
pub(super) fn has_details(cells: IVec2, cell_px: f32, palette: &Palette) -> bool {
    let is_small = cells.element_product() <= MOST_DETAILED_CELLS;
    !palette.is_plain && is_small && cell_px >= SMALLEST_DETAILED_CELL_PX
}

#[derive(Component)]
struct Scenery;

/// The pattern that the floor has when its cells are of that size.
pub(super) fn floor_pattern(palette: &Palette, cell_px: f32) -> Floor {
    if cell_px < SMALLEST_PATTERNED_CELL_PX {
        Floor::Plain
    } else {
        palette.floor
    }
}

/// The colour of a cell on a chequered floor.
pub(super) fn chequer_role(cell: Cell) -> Role {
    if (cell.x + cell.y) % 2 == 0 {
        Role::Floor
    } else {
        Role::FloorAlt
    }
}

fn lay_scenery(
    outdated: Query<Entity, With<Scenery>>,
    rules: Res<Rules>,
    framing: Res<Framing>,
    lens: Res<Lens>,
    mut art: Art,
    mut clear: ResMut<ClearColor>,
    mut commands: Commands,
) {
    for entity in &outdated {
        commands.entity(entity).despawn();
    }
    // The editor is looking through the lens, and draws a board of its own.
    if lens.cells.is_some() {
        clear.0 = art.palette.colour(Role::Backdrop);
        return;
    }
    clear.0 = art.palette.colour(Role::Ground);
    let board = &rules.board;
    if has_details(
        ivec2(board.width, board.height),
        framing.cell_px,
        &art.palette,
    ) {
        for cell in board.cells() {
            if let Some(detail) = LANDS[art.palette.land].floor_detail(cell) {
                let place = Layer::FloorDetail.at(centre(cell));
                commands.spawn((Scenery, art.sprite(detail), place, cell_bounds()));
            }
        }
    }
    let mut builder = SceneryBuilder {
        art,
        floor: Rect::new(0.0, 0.0, board.width as f32, -board.height as f32),
        sprites: Vec::new(),
    };
    let rim_cells = framing.rim_px / framing.cell_px;
    builder.lay_floor(board, framing.cell_px);
    builder.lay_mask(rim_cells);
    if board.wrap && builder.art.palette.is_plain {
        builder.lay_open_rim(rim_cells);
    } else if board.wrap {
        builder.lay_open_edge(board);
    } else {
        builder.lay_solid_rim(rim_cells);
    }
    if builder.art.palette.is_plain {
        builder.lay_corners(rim_cells);
    }
    commands.spawn_batch(builder.sprites);
}

struct SceneryBuilder<'w> {
    art: Art<'w>,
    /// The area of the board in the world.
    floor: Rect,
    sprites: Vec<(Scenery, Sprite, Transform)>,
}

impl SceneryBuilder<'_> {
    fn lay(&mut self, mut sprite: Sprite, layer: Layer, area: Rect) {
        sprite.custom_size = Some(area.size());
        self.sprites
            .push((Scenery, sprite, layer.at(area.center())));
    }

    /// A sprite with no image is a plain rectangle.
    fn fill(&mut self, role: Role, layer: Layer, area: Rect) {
        let sprite = Sprite::from_color(self.art.palette.colour(role), area.size());
        self.lay(sprite, layer, area);
    }

    fn lay_floor(&mut self, board: &Board, cell_px: f32) {
        match floor_pattern(&self.art.palette, cell_px) {
            Floor::Plain => self.fill(Role::Floor, Layer::Floor, self.floor),
            Floor::Grid => {
                self.fill(Role::Floor, Layer::Floor, self.floor);
                self.lay_grid_lines(board, 1.0 / cell_px);
            }
            Floor::Chequer => {
                let colour_of = |cell| self.art.palette.colour(chequer_role(cell));
                let colours: Vec<Color> = board.cells().map(colour_of).collect();
                let squares = self.art.mosaic(board.width, colours.into_iter());
                self.lay(Sprite::from_image(squares), Layer::Floor, self.floor);
            }
        }
    }

    fn lay_grid_lines(&mut self, board: &Board, thickness: f32) {
        let Rect { min, max } = self.floor;
        for column in 1..board.width {
            let x = column as f32;
            self.fill(
                Role::FloorAlt,
                Layer::FloorDetail,
                Rect::new(x, min.y, x + thickness, max.y),
            );
        }
        for row in 1..board.height {
            let y = -row as f32;
            self.fill(
                Role::FloorAlt,
                Layer::FloorDetail,
                Rect::new(min.x, y, max.x, y - thickness),
            );
        }
    }

    /// Strips in the ground's colour hide whatever sticks out past the rim.
    fn lay_mask(&mut self, rim_cells: f32) {
        for side in sides(self.floor.inflate(rim_cells), OVERHANG_CELLS) {
            // Each strip is longer by its thickness at both ends, to cover the corners.
            let size = side.size() + 2.0 * OVERHANG_CELLS * lengthwise(side);
            self.fill(
                Role::Ground,
                Layer::Mask,
                Rect::from_center_size(side.center(), size),
            );
        }
    }

    fn lay_solid_rim(&mut self, rim_cells: f32) {
        for side in sides(self.floor, rim_cells) {
            self.fill(Role::Rim, Layer::Rim, side);
        }
    }

    /// On a board that wraps, the rim is a row of posts with a gap at each cell.
    fn lay_open_rim(&mut self, rim_cells: f32) {
        for side in sides(self.floor, HEAD_OVERHANG_CELLS) {
            self.fill(Role::Ground, Layer::Mask, side);
        }
        for side in sides(self.floor, rim_cells) {
            let along = lengthwise(side);
            let across = Vec2::ONE - along;
            let post_size = side.size() * across + POST_WIDTH_CELLS * along;
            let first_post = side.center() - side.size() * along / 2.0;
            let cells = side.size().max_element().round() as u32;
            for post in 0..=cells {
                let area = Rect::from_center_size(first_post + along * post as f32, post_size);
                self.fill(Role::Rim, Layer::RimPost, area);
            }
        }
    }

    /// In a world, the floor of a board that wraps runs out into the ground.
    fn lay_open_edge(&mut self, board: &Board) {
        for side in sides(self.floor, HEAD_OVERHANG_CELLS) {
            self.fill(Role::Ground, Layer::Mask, side);
        }
        for cell in ring_round(board.width, board.height) {
            let is_way_out =
                |way: &Direction| board.tile(cell.toward(way.opposite())) != Tile::Wall;
            if let Some(way) = Direction::ALL.into_iter().find(is_way_out) {
                let place = Layer::RimPost.at(centre(cell)).with_rotation(facing(way));
                let sprite = self.art.sprite("open-edge");
                self.sprites.push((Scenery, sprite, place));
            }
        }
    }

    fn lay_corners(&mut self, rim_cells: f32) {
        let mut sprite = if self.art.palette.blocks {
            Sprite::default()
        } else {
            self.art.sprite("disc")
        };
        sprite.color = self.art.palette.colour(Role::Rim);
        let Rect { min, max } = self.floor;
        for corner in [min, max, vec2(min.x, max.y), vec2(max.x, min.y)] {
            let area = Rect::from_center_half_size(corner, Vec2::splat(rim_cells));
            self.lay(sprite.clone(), Layer::Rim, area);
        }
    }
}

/// The four strips along the outside of `area`, without the corners.
fn sides(area: Rect, thickness: f32) -> [Rect; 4] {
    let Rect { min, max } = area;
    [
        Rect::new(min.x, max.y, max.x, max.y + thickness),
        Rect::new(min.x, min.y, max.x, min.y - thickness),
        Rect::new(min.x, min.y, min.x - thickness, max.y),
        Rect::new(max.x, min.y, max.x + thickness, max.y),
    ]
}

/// The axis along which a strip is longer.
fn lengthwise(side: Rect) -> Vec2 {
    if side.width() > side.height() {
        Vec2::X
    } else {
        Vec2::Y
    }
}
