//! The floor and its rim.

use bevy::prelude::*;

use super::theme::Floor;
use super::{Art, Draw, Framing, Layer, Lens, Palette, Role};
use crate::sim::rules::Rules;

/// How far the reach of a piece or a head may be drawn past the rim, where it is masked.
const OVERHANG_CELLS: f32 = 3.5;

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<Rules>
        .or_eager(resource_changed::<Palette>)
        .or_eager(resource_changed::<Framing>)
        .or_eager(resource_changed::<Lens>);
    app.add_systems(Update, lay_ground.run_if(is_outdated).in_set(Draw::Board));
}

#[derive(Component)]
struct Ground;

fn lay_ground(
    old: Query<Entity, With<Ground>>,
    rules: Res<Rules>,
    (framing, lens): (Res<Framing>, Res<Lens>),
    mut art: Art,
    mut commands: Commands,
) {
    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    if lens.cells.is_some() {
        return;
    }
    let board = &rules.board;
    let size = vec2(board.width as f32, board.height as f32);
    let floor = Rect::new(0.0, 0.0, size.x, -size.y);
    let mut lay = |sprite: Sprite, layer: Layer, area: Rect| {
        commands.spawn((
            Ground,
            Sprite {
                custom_size: Some(area.size()),
                ..sprite
            },
            layer.at(area.center()),
        ));
    };
    let [plain, alternate, rim_colour, backdrop] =
        [Role::Floor, Role::FloorAlt, Role::Rim, Role::Backdrop]
            .map(|role| art.palette.colour(role));
    let flat = |color: Color| Sprite { color, ..default() };

    // A pattern finer than a few pixels would only shimmer.
    let pattern = if framing.cell_px < 4.0 {
        Floor::Plain
    } else {
        art.palette.floor
    };
    if pattern == Floor::Chequer {
        let squares = board.cells().map(|cell| {
            if (cell.x + cell.y) % 2 == 0 {
                plain
            } else {
                alternate
            }
        });
        lay(
            Sprite::from_image(art.mosaic(board.width, squares)),
            Layer::Floor,
            floor,
        );
    } else {
        lay(flat(plain), Layer::Floor, floor);
    }
    if pattern == Floor::Grid {
        let thin = 1.0 / framing.cell_px;
        let columns = (1..board.width).map(|x| Rect::new(x as f32, 0.0, x as f32 + thin, -size.y));
        let rows = (1..board.height).map(|y| Rect::new(0.0, -y as f32, size.x, -y as f32 - thin));
        columns
            .chain(rows)
            .for_each(|line| lay(flat(alternate), Layer::GridLine, line));
    }

    let rim = framing.rim_px / framing.cell_px;
    for side in sides(floor.inflate(rim), OVERHANG_CELLS) {
        // Longer by its thickness at each end, to cover the corners.
        let size = side.size() + 2.0 * OVERHANG_CELLS * lengthwise(side);
        lay(
            flat(backdrop),
            Layer::Mask,
            Rect::from_center_size(side.center(), size),
        );
    }
    if board.wrap {
        sides(floor, 1.5)
            .into_iter()
            .for_each(|side| lay(flat(backdrop), Layer::Mask, side));
        for gap_post in sides(floor, rim).into_iter().flat_map(posts) {
            lay(flat(rim_colour), Layer::RimPost, gap_post);
        }
    } else {
        sides(floor, rim)
            .into_iter()
            .for_each(|side| lay(flat(rim_colour), Layer::Rim, side));
    }
    for corner in [
        floor.min,
        floor.max,
        vec2(floor.min.x, floor.max.y),
        vec2(floor.max.x, floor.min.y),
    ] {
        let shape = if art.palette.blocks {
            Sprite::default()
        } else {
            art.sprite("disc")
        };
        lay(
            Sprite {
                color: rim_colour,
                ..shape
            },
            Layer::Rim,
            Rect::from_center_half_size(corner, Vec2::splat(rim)),
        );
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

fn lengthwise(side: Rect) -> Vec2 {
    if side.width() > side.height() {
        Vec2::X
    } else {
        Vec2::Y
    }
}

/// A side of the rim broken into posts with a gap at each cell, to show that the edge is open.
fn posts(side: Rect) -> impl Iterator<Item = Rect> {
    let along = lengthwise(side);
    let size = side.size() * (1.0 - along) + 0.2 * along;
    let first = side.center() - side.size() * along / 2.0;
    (0..=side.size().max_element().round() as u32)
        .map(move |place| Rect::from_center_size(first + along * place as f32, size))
}
