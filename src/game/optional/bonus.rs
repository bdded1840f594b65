//! `bonus`: every fifth apple brings a short-lived golden one.

use bevy::prelude::*;

use super::switched_on;
use crate::game::eating::eat_apples;
use crate::game::{Ate, Game, Hook, Move, Occupant, Pieces, Progress, Score, Seed, Step};
use crate::rules::options::BONUS;
use crate::rules::streams::{Purpose, stream};

const APPLES_PER_BONUS: u32 = 5;
/// What a fresh bonus is worth, in apples. It falls evenly to one.
const BEST_WORTH: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            eat_bonus.in_set(Step::Eating).after(eat_apples),
            renew_bonus.in_set(Hook::Furnish).in_set(OfferBonus),
        )
            .run_if(switched_on(&BONUS)),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct OfferBonus;

#[derive(Component, Clone, Copy, Debug)]
pub struct Bonus {
    pub steps_left: u32,
    pub lifetime: u32,
}

fn eat_bonus(
    mut snakes: Query<(&Move, &mut Score)>,
    bonuses: Query<&Bonus>,
    game: Res<Game>,
    mut pieces: Pieces,
    mut meals: MessageWriter<Ate>,
) -> Result {
    for (made, mut score) in &mut snakes {
        let Some(Occupant::Bonus(entity)) = made.met else {
            continue;
        };
        let bonus = bonuses.get(entity)?;
        let worth = (BEST_WORTH * bonus.steps_left).div_ceil(bonus.lifetime);
        let points = worth * game.preset.points_per_apple;
        score.points += points;
        meals.write(Ate {
            cell: pieces.cell_of(entity),
            points,
            golden: true,
        });
        pieces.despawn(entity);
    }
    Ok(())
}

fn renew_bonus(
    mut bonuses: Query<(Entity, &mut Bonus)>,
    moves: Query<&Move>,
    game: Res<Game>,
    seed: Res<Seed>,
    progress: Res<Progress>,
    mut pieces: Pieces,
) {
    let due = progress
        .apples_just_eaten(&moves)
        .any(|apple| apple.is_multiple_of(APPLES_PER_BONUS));
    for (entity, mut bonus) in &mut bonuses {
        bonus.steps_left -= 1;
        if bonus.steps_left == 0 || due {
            pieces.despawn(entity);
        }
    }
    let number = u64::from(progress.apples_eaten / APPLES_PER_BONUS);
    if due
        && let Some(cell) = pieces
            .grid()
            .draw_free_cell(stream(seed.0, Purpose::Bonus, number))
    {
        // Long enough to cross an open board from corner to corner.
        let lifetime = (game.board.width + game.board.height) as u32;
        pieces.spawn(
            cell,
            Occupant::Bonus,
            Bonus {
                steps_left: lifetime,
                lifetime,
            },
        );
    }
}
