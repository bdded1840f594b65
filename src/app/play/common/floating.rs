//! Finds a card the place where it covers nothing that matters.

use bevy::prelude::*;

use crate::app::ui::{HUD_HEIGHT, Layout, Reserve, Ui};
use crate::app::view::{Awake, Framing};
use crate::sim::game::{Edible, Listed, Move, Position, Segment, Snake};
use crate::sim::rules::Cell;

/// The places that are tried, across and down.
const TRIES: u32 = 24;
/// A board is not shrunk to less than this for the sake of a card.
const SMALLEST_BOARD: f32 = 150.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_cards.in_set(Ui::Show));
}

/// It is hidden until it has been measured.
#[derive(Component, Default)]
#[require(Visibility::Hidden)]
pub struct Floating {
    /// Where no place is clear, the board shrinks to make room.
    may_dock: bool,
    /// Its size, and where everything else was, when it was last placed.
    placed_for: (Vec2, [Rect; 2], Vec<Rect>),
}

impl Floating {
    pub fn may_dock() -> Self {
        Self {
            may_dock: true,
            ..default()
        }
    }
}

/// A node that no card should cover.
#[derive(Component, Default)]
pub struct KeepClear;

fn place_cards(
    cards: Query<(
        Entity,
        &mut Floating,
        &ComputedNode,
        &mut Node,
        &mut Visibility,
        Option<&Reserve>,
    )>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform), With<KeepClear>>,
    pieces: Query<&Position, Or<(With<Segment>, With<Edible>, With<Listed>)>>,
    snakes: Query<(&Snake, &Move)>,
    (layout, framing, mut awake): (Res<Layout>, Res<Framing>, ResMut<Awake>),
    mut commands: Commands,
) {
    let (room, board) = (layout.room, layout.in_units(framing.board));
    for (card, mut floating, computed, mut node, mut visibility, docked) in cards {
        let size = computed.size / layout.px_per_unit;
        let area = |(node, at): (&ComputedNode, &UiGlobalTransform)| {
            Rect::from_center_size(at.translation, node.size)
        };
        let scene = (size, [board, room], nodes.iter().map(area).collect());
        if floating.placed_for == scene {
            continue;
        }
        floating.placed_for = scene;
        let square = |cell: Cell| {
            Rect::from_center_size(framing.centre_of(cell), Vec2::splat(framing.cell_px))
        };
        // The cell before a head is where it is about to go, or what it has hit.
        let heads = snakes.iter().flat_map(|(snake, made)| {
            let head = made.to.unwrap_or(made.from);
            [
                head,
                snake
                    .death
                    .map_or(head.toward(snake.heading), |crash| crash.cell),
            ]
        });
        let things: Vec<(Rect, f32)> = (pieces.iter().map(|at| (square(at.0), 1.0)))
            .chain(heads.map(|cell| (square(cell), 20.0)))
            .chain(nodes.iter().map(|node| (area(node), 10.0)))
            .map(|(area, weight)| (layout.in_units(area), weight))
            .collect();

        let (mut corner, is_clear) = clearest_corner(size, room, board.center(), &things);
        let slack = (room.size() - size).max(Vec2::ZERO);
        let side = docked
            .copied()
            .or_else(|| dock_side(slack, room, board).filter(|_| floating.may_dock && !is_clear));
        if let Some(side) = side {
            corner = room.min
                + slack
                    * if side == Reserve::Below {
                        vec2(0.5, 1.0)
                    } else {
                        vec2(1.0, 0.5)
                    };
            commands.entity(card).insert(side);
        }
        (node.position_type, node.left, node.top) =
            (PositionType::Absolute, px(corner.x), px(corner.y));
        (node.max_width, node.max_height) = (px(room.width()), px(room.height()));
        *visibility = if size.x > 0.0 {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        };
        awake.stay();
    }
}

/// Of the places that cover least it takes one with air around it, near the `middle`. It also says
/// whether that covers nothing.
fn clearest_corner(size: Vec2, room: Rect, middle: Vec2, things: &[(Rect, f32)]) -> (Vec2, bool) {
    let cover = |area: Rect| -> f32 {
        let covered = things
            .iter()
            .filter(|(thing, _)| !thing.intersect(area).is_empty());
        covered.map(|(_, weight)| weight).sum()
    };
    // A long snake makes each try dear.
    let tries = if things.len() > 2000 { 4 } else { TRIES };
    let slack = (room.size() - size).max(Vec2::ZERO);
    let places = (0..(tries + 1).pow(2)).map(|place| {
        let corner = room.min
            + slack * uvec2(place % (tries + 1), place / (tries + 1)).as_vec2() / tries as f32;
        let area = Rect::from_corners(corner, corner + size);
        let off_middle = ((area.center() - middle) * vec2(3.0, 1.0)).length();
        (
            corner,
            [cover(area), cover(area.inflate(24.0)).min(1.0), off_middle],
        )
    });
    let best = places.reduce(|best, other| if other.1 < best.1 { other } else { best });
    best.map_or((room.min, true), |(corner, [cover, ..])| {
        (corner, cover == 0.0)
    })
}

/// The side that leaves the larger board.
fn dock_side(slack: Vec2, room: Rect, board: Rect) -> Option<Reserve> {
    let longer_side = |left: Vec2| {
        ((left - Vec2::Y * HUD_HEIGHT) / board.size()).min_element() * board.size().max_element()
    };
    let (below, beside) = (
        longer_side(vec2(room.width(), slack.y)),
        longer_side(vec2(slack.x, room.height())),
    );
    (below.max(beside) >= SMALLEST_BOARD).then_some(if below >= beside {
        Reserve::Below
    } else {
        Reserve::Beside
    })
}
