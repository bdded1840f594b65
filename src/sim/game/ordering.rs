//! Puts pieces in an order that is the same on every platform.
//!
//! Bevy promises nothing about the order of a query. Wherever the order could change a game, such
//! as when two apples want the same cell, a mode sorts its pieces first.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use bevy::prelude::*;

use super::{Pieces, Serving};
use crate::sim::rules::Cell;

/// Sorts pieces by their cells. Each piece can bring any other data along.
pub fn by_cell<T>(
    pieces: &Pieces,
    found: impl IntoIterator<Item = (Entity, T)>,
) -> Vec<(Cell, Entity, T)> {
    let mut located = Vec::new();
    for (piece, data) in found {
        located.push((pieces.cell_of(piece), piece, data));
    }
    located.sort_by_key(|(cell, ..)| *cell);
    located
}

/// Pairs up the pieces that share a serving. Going from the last cell backward, each piece is
/// paired with the first one of its serving that is left. A piece with no partner is left out.
pub fn in_pairs(
    pieces: &Pieces,
    found: impl IntoIterator<Item = (Entity, Serving)>,
) -> Vec<[Entity; 2]> {
    let sorted = by_cell(pieces, found);
    let mut unpaired: BTreeMap<Serving, VecDeque<Entity>> = BTreeMap::new();
    for (_, piece, serving) in &sorted {
        unpaired.entry(*serving).or_default().push_back(*piece);
    }
    let mut pairs = Vec::new();
    for (_, _, serving) in sorted.iter().rev() {
        if let Some(left) = unpaired.get_mut(serving)
            && let Some(last) = left.pop_back()
            && let Some(first) = left.pop_front()
        {
            pairs.push([last, first]);
        }
    }
    pairs
}

/// The marks that are not among `taken`, from the lowest up and without end.
pub fn unused_marks(taken: BTreeSet<usize>) -> impl Iterator<Item = usize> {
    (0..).filter(move |mark| !taken.contains(mark))
}
