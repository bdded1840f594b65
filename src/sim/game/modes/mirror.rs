//! `mirror`: a second snake is always the first, turned half round the middle of the board.

use bevy::prelude::*;

use super::{ModeRefusal, OptionalRule};
use crate::sim::game::{
    Apple, Crash, Cue, Grid, Hook, Move, Pieces, Placer, RuleApp, Serving, Snake, Tier, by_cell,
};
use crate::sim::rules::options::{OptionOf, switch};
use crate::sim::rules::streams::Purpose;
use crate::sim::rules::{Cell, Direction, Plot, Start, Tile};

pub const MIRROR: OptionOf<bool> = switch("mirror");
pub const RULE: OptionalRule = OptionalRule {
    reshape: add_twin,
    is_solo: true,
    ..OptionalRule::new(&MIRROR.0, plugin).pictured("mode-mirror")
};

fn plugin(rule: &mut RuleApp) {
    rule.on(Hook::Aimed, copy_turn)
        .on(Hook::Redirect, share_jumps)
        .on(Hook::Reprieve, share_fate)
        .on(Hook::Serve, pair_apples)
        .on(Hook::Settle, keep_pairs_opposite);
}

fn add_twin(plot: &mut Plot) -> Result<(), ModeRefusal> {
    let (width, height) = (plot.width, plot.height);
    let image = |cell: Cell| cell.turned_in(width, height);
    let is_alike = |(tile, opposite): (&Tile, &Tile)| match (tile, opposite) {
        (Tile::Link { twin, .. }, Tile::Link { twin: other, .. }) => image(*twin) == *other,
        _ => tile == opposite,
    };
    if !plot.tiles.iter().zip(plot.tiles.iter().rev()).all(is_alike) {
        return Err(ModeRefusal::MapNotSymmetric);
    }
    let first = &mut plot.starts[0];
    // In the middle row the two would start out straight at each other.
    if plot.level.is_none() && image(first.head).y == first.head.y {
        first.head.y = height / 4;
    }
    let (head, heading) = (image(first.head), first.heading.opposite());
    if head == first.head || plot.level.is_some_and(|level| level.apples.contains(&head)) {
        return Err(ModeRefusal::NoRoomForTwin);
    }
    plot.starts.push(Start { head, heading });
    // The two heads can only enter the very middle together.
    plot.barren = Some(Cell::new(width / 2, height / 2)).filter(|middle| image(*middle) == *middle);
    Ok(())
}

type Pair<'w, 's> = Query<'w, 's, (&'static mut Snake, &'static mut Move)>;

/// The first snake, and its twin.
fn both<'a>(snakes: &'a mut Pair) -> [(Mut<'a, Snake>, Mut<'a, Move>); 2] {
    let mut snakes = snakes.iter_mut();
    let mut both = [(); 2].map(|()| snakes.next().expect("a mirrored game has two snakes"));
    both.sort_by_key(|(snake, _)| snake.index);
    both
}

fn copy_turn(mut snakes: Pair, grid: Res<Grid>) {
    let [(first, led), (mut twin, mut next)] = both(&mut snakes);
    twin.heading = first.heading.opposite();
    next.turned_from = led.turned_from.map(Direction::opposite);
    next.to = led.to.map(|to| grid.board().turned(to));
}

/// If a piece has sent only one of them elsewhere, the other follows.
fn share_jumps(mut snakes: Pair, grid: Res<Grid>) {
    let ([(first, mut led), (_, mut next)], board) = (both(&mut snakes), grid.board());
    if led.to == Some(board.landing(led.from, first.heading)) {
        led.to = next.to.map(|to| board.turned(to));
    } else {
        next.to = led.to.map(|to| board.turned(to));
    }
}

fn share_fate(mut snakes: Pair, grid: Res<Grid>) {
    let [mut first, mut twin] = both(&mut snakes);
    let share = |(snake, next): &mut (Mut<Snake>, Mut<Move>),
                 (other, made): &(Mut<Snake>, Mut<Move>)| {
        let image = |crash: Crash| Crash {
            cell: grid.board().turned(crash.cell),
            ..crash
        };
        next.crash = next.crash.or(made.crash.map(image));
        next.grows |= made.grows;
        if made.to.is_none() {
            (next.to, snake.heading) = (None, other.heading.opposite());
        }
    };
    share(&mut first, &twin);
    share(&mut twin, &first);
}

fn pair_apples(
    apples: Query<(Entity, (&Apple, &mut Serving))>,
    mut placer: Placer,
    mut cues: MessageWriter<Cue>,
) {
    let step = placer.progress.step;
    let mut new = by_cell(
        &placer.pieces,
        apples
            .into_iter()
            .filter(|(_, (apple, _))| apple.since == step),
    );
    while let Some((cell, first, (apple, serving))) = new.pop() {
        let (grid, board) = (placer.pieces.grid(), placer.board());
        // A level draws both apples of a pair.
        let drawn_too = new.iter().position(|(other, _, (twin, _))| {
            *other == board.turned(cell) && !twin.is_drawn && !apple.is_drawn && step == 0
        });
        if let Some(place) = drawn_too {
            *new.remove(place).2.1 = *serving;
            continue;
        }
        let has_room_opposite = |cell: &Cell| grid.has_room(board.turned(*cell));
        let draws = placer.draws(Purpose::named(MIRROR.name), serving.0);
        let elsewhere = || {
            placer
                .free_cells(draws)
                .find(has_room_opposite)
                .filter(|_| apple.is_drawn)
        };
        if let Some(site) = Some(cell).filter(has_room_opposite).or_else(elsewhere) {
            let opposite = board.turned(site);
            placer.pieces.put(first, site, Tier::Item);
            placer
                .pieces
                .spawn(opposite, Tier::Item, (*apple, *serving));
            cues.write_batch((step > 0).then_some(Cue::sound("echo")));
        }
    }
}

/// Other rules move apples one at a time.
fn keep_pairs_opposite(apples: Query<(Entity, &Serving), With<Apple>>, mut pieces: Pieces) {
    let mut apples = by_cell(&pieces, apples);
    while let Some((cell, one, serving)) = apples.pop() {
        let Some(place) = apples.iter().position(|other| other.2 == serving) else {
            continue;
        };
        let (other_cell, other, _) = apples.remove(place);
        let mends = [(other, cell), (one, other_cell)]
            .map(|(apple, kept)| (apple, pieces.grid().board().turned(kept)));
        if let Some((apple, site)) = mends
            .into_iter()
            .find(|(_, site)| pieces.grid().has_room(*site))
        {
            pieces.put(apple, site, Tier::Item);
        }
    }
}
