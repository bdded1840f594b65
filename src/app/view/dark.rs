//! The dark of the mode `darkness`: a black picture over the board, with holes where there is light.

use bevy::prelude::*;

use super::glide::ShownGlide;
use super::{Draw, Layer, centre, image, unit};
use crate::sim::game::{DrawnAs, Edible, Glow, InGame, Move, Position, Progress, Pushable, Snake};
use crate::sim::rules::{Board, Rules};

const PIECE_GLOW_CELLS: f32 = 1.1;
/// A `Glow` counts in tenths of a cell.
const CELLS_PER_GLOW: f32 = 0.1;
/// The light fades out over this distance.
const FRINGE_CELLS: f32 = 0.9;
/// The shade has about this many pixels on its longer side, and at least one for each cell.
const SHADE_PX: i32 = 100;
const BLACK: [u8; 4] = [0, 0, 0, u8::MAX];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, shade_board.in_set(Draw::Board));
}

/// The sprite that covers the board.
#[derive(Component)]
#[require(InGame)]
pub struct Shade;

fn shade_board(
    snakes: Query<(&Snake, &Move, &Glow)>,
    pieces: Query<(&Position, &DrawnAs, Has<Edible>, Has<Pushable>)>,
    shades: Query<(Entity, &Sprite), With<Shade>>,
    rules: Res<Rules>,
    progress: Res<Progress>,
    glide: ShownGlide,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) -> Result {
    // The lights come on when the game is over.
    if snakes.is_empty() || !progress.can_step() {
        for (shade, _) in &shades {
            commands.entity(shade).despawn();
        }
        return Ok(());
    }

    let mut darkness = Darkness::over(&rules.board);
    for (snake, last_move, glow) in &snakes {
        let cell = last_move.head();
        let head = centre(cell) - unit(snake.heading) * glide.head_lag(last_move);
        darkness.light(head, glow.0 as f32 * CELLS_PER_GLOW);
    }
    for (position, looks, is_food, is_box) in &pieces {
        if looks.is_lit || is_food || is_box {
            darkness.light(centre(position.0), PIECE_GLOW_CELLS);
        }
    }

    let picture = image(darkness.size.as_uvec2(), darkness.pixels.into_flattened());
    if let Ok((_, sprite)) = shades.single() {
        images.insert(&sprite.image, picture)?;
        return Ok(());
    }
    let cells = vec2(rules.board.width as f32, rules.board.height as f32);
    let mut sprite = Sprite::from_image(images.add(picture));
    sprite.custom_size = Some(cells);
    let middle = vec2(cells.x, -cells.y) / 2.0;
    commands.spawn((Shade, sprite, Layer::Dark.at(middle)));
    Ok(())
}

/// The pixels of the shade, row by row from the top.
struct Darkness {
    pixels: Vec<[u8; 4]>,
    size: IVec2,
    px_per_cell: f32,
    wraps: bool,
}

impl Darkness {
    fn over(board: &Board) -> Self {
        let cells = ivec2(board.width, board.height);
        let px_per_cell = (SHADE_PX / cells.max_element()).max(1);
        let size = cells * px_per_cell;
        Self {
            pixels: vec![BLACK; size.element_product() as usize],
            size,
            px_per_cell: px_per_cell as f32,
            wraps: board.wrap,
        }
    }

    /// Clears a circle round a point of the world. The radius is in cells.
    fn light(&mut self, point: Vec2, radius: f32) {
        // The world's y runs upward, and a picture's downward.
        let middle = vec2(point.x, -point.y);
        let reach = radius + FRINGE_CELLS;
        let first = ((middle - reach) * self.px_per_cell).floor().as_ivec2();
        let last = ((middle + reach) * self.px_per_cell).floor().as_ivec2();
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let pixel = ivec2(x, y);
                let distance = middle.distance((pixel.as_vec2() + 0.5) / self.px_per_cell);
                let into_fringe = ((distance - radius) / FRINGE_CELLS).clamp(0.0, 1.0);
                // Blending is linear in light, so the dark must come on early to look even.
                self.brighten(pixel, (255.0 * into_fringe.sqrt()) as u8);
            }
        }
    }

    fn brighten(&mut self, mut pixel: IVec2, most_alpha: u8) {
        if self.wraps {
            pixel = pixel.rem_euclid(self.size);
        }
        if (0..self.size.x).contains(&pixel.x) && (0..self.size.y).contains(&pixel.y) {
            let [.., alpha] = &mut self.pixels[(pixel.y * self.size.x + pixel.x) as usize];
            *alpha = most_alpha.min(*alpha);
        }
    }
}
