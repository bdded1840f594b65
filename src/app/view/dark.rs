//! Covers all that is not near a `Glow` or near food, for as long as the game goes on.

use bevy::prelude::*;

use super::{Draw, Glide, Layer, Palette, image};
use crate::sim::game::{Edible, Glow, InGame, Move, Position, Progress, Pushable, Snake};
use crate::sim::rules::{Cell, Rules};

const FOOD_GLOW_CELLS: f32 = 1.1;
/// The light fades out over this distance.
const FRINGE_CELLS: f32 = 0.9;
/// The shade has about this many pixels on its longer side, and at least one for each cell.
const SHADE_PX: i32 = 100;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, shade_board.in_set(Draw::Board));
}

#[derive(Component)]
#[require(InGame)]
pub struct Shade;

fn shade_board(
    snakes: Query<(&Snake, &Move, &Glow)>,
    foods: Query<&Position, Or<(With<Edible>, With<Pushable>)>>,
    shades: Query<(Entity, &Sprite), With<Shade>>,
    (rules, progress): (Res<Rules>, Res<Progress>),
    (glide, palette, mut images): (Res<Glide>, Res<Palette>, ResMut<Assets<Image>>),
    mut commands: Commands,
) -> Result {
    if snakes.is_empty() || !progress.can_step() {
        shades
            .iter()
            .for_each(|(shade, _)| commands.entity(shade).despawn());
        return Ok(());
    }
    let middle = |cell: Cell| ivec2(cell.x, cell.y).as_vec2() + 0.5;
    let heads = snakes.iter().map(|(snake, made, glow)| {
        let to_go = made.to.map_or(0.0, |_| 1.0 - glide.shown(&palette));
        let ahead = middle(Cell::default().toward(snake.heading)) - 0.5;
        (
            middle(made.to.unwrap_or(made.from)) - ahead * to_go,
            glow.0 as f32 / 10.0,
        )
    });
    let lights = heads.chain(foods.iter().map(|at| (middle(at.0), FOOD_GLOW_CELLS)));

    let cells = ivec2(rules.board.width, rules.board.height);
    let per_cell = (SHADE_PX / cells.max_element()).max(1);
    let size = cells * per_cell;
    let mut pixels = [0, 0, 0, u8::MAX].repeat(size.element_product() as usize);
    for (light, radius) in lights {
        let corner = |side: f32| {
            ((light + side * (radius + FRINGE_CELLS)) * per_cell as f32)
                .floor()
                .as_ivec2()
        };
        let (from, to) = (corner(-1.0), corner(1.0));
        for pixel in (from.y..=to.y).flat_map(|y| (from.x..=to.x).map(move |x| ivec2(x, y))) {
            let shown = if rules.board.wrap {
                pixel.rem_euclid(size)
            } else {
                pixel
            };
            if shown.cmpge(IVec2::ZERO).all() && shown.cmplt(size).all() {
                let distance = light.distance((pixel.as_vec2() + 0.5) / per_cell as f32);
                let alpha = &mut pixels[(4 * (shown.y * size.x + shown.x) + 3) as usize];
                // Blending is linear in light, so the eye needs the dark to come on early.
                *alpha = (*alpha)
                    .min((255.0 * ((distance - radius) / FRINGE_CELLS).max(0.0).sqrt()) as u8);
            }
        }
    }
    let shade = image(size.as_uvec2(), pixels);
    if let Ok((_, sprite)) = shades.single() {
        images.insert(&sprite.image, shade)?;
    } else {
        let sprite = Sprite {
            custom_size: Some(cells.as_vec2()),
            ..Sprite::from_image(images.add(shade))
        };
        commands.spawn((
            Shade,
            sprite,
            Layer::Dark.at(cells.as_vec2() * vec2(0.5, -0.5)),
        ));
    }
    Ok(())
}
