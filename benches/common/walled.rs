//! Boards as players collect them: 10x9, with scattered single walls, and a tour of all the floor.

use bevy_rand::prelude::WyRand;
use rand::{RngExt, SeedableRng};

const WIDTH: i32 = 10;
const HEIGHT: i32 = 9;
type Spot = (i32, i32);

/// A share code. It grows the tour first and walls the rest, so that it owes nothing to the pilot's search.
pub fn walled_board(seed: u64) -> String {
    let mut dice = WyRand::seed_from_u64(seed);
    let wanted = 14 + 2 * (seed % 3) as usize;
    let is_inside = |(x, y): &Spot| (0..WIDTH).contains(x) && (0..HEIGHT).contains(y);
    let walls_of = |tour: &[Spot]| {
        let mut is_floor = [false; (WIDTH * HEIGHT) as usize];
        tour.iter()
            .for_each(|(x, y)| is_floor[(y * WIDTH + x) as usize] = true);
        Vec::from_iter(
            (0..WIDTH * HEIGHT)
                .filter(|place| !is_floor[*place as usize])
                .map(|place| (place % WIDTH, place / WIDTH)),
        )
    };
    let flaws = |walls: &[Spot]| {
        let touching = |one: &Spot| {
            walls
                .iter()
                .filter(|other| one.0.abs_diff(other.0) + one.1.abs_diff(other.1) == 1)
                .count()
        };
        walls.iter().map(touching).sum::<usize>() + walls.len().abs_diff(wanted)
    };
    let mut tour = vec![(0, 0), (1, 0), (1, 1), (0, 1)];
    let mut least = flaws(&walls_of(&tour));
    while least > 0 {
        let shift = dice.random_range(0..tour.len() as u32) as usize;
        tour.rotate_left(shift);
        let (mut next, [a, b, c, d]) = (tour.clone(), [0, 1, 2, 3].map(|place| tour[place]));
        let side = if dice.random() { 1 } else { -1 };
        let beside = |(x, y): Spot| (x + side * (b.1 - a.1), y + side * (a.0 - b.0));
        // A bulge grows or shrinks, or a corner flips.
        match dice.random_range(0..3u32) {
            0 => _ = next.splice(1..1, [beside(a), beside(b)]),
            1 if tour.len() > 4 && a.0.abs_diff(d.0) + a.1.abs_diff(d.1) == 1 => {
                _ = next.drain(1..3)
            }
            _ => next[1] = (a.0 + c.0 - b.0, a.1 + c.1 - b.1),
        }
        if next.iter().all(is_inside)
            && walls_of(&next).len() + next.len() == (WIDTH * HEIGHT) as usize
        {
            let found = flaws(&walls_of(&next));
            if found <= least
                || dice.random_ratio(1, 20u32.saturating_pow((found - least).div_ceil(2) as u32))
            {
                (tour, least) = (next, found);
            }
        }
    }
    walls_of(&tour)
        .iter()
        .fold(format!("{WIDTH}x{HEIGHT}"), |code, (x, y)| {
            format!("{code} W{x},{y}")
        })
}
