//! Finds a card the place over the board where it covers nothing that matters.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::ui::{Layout, Reserve, Ui, set_visible};
use crate::app::view::{Awake, Framing};
use crate::sim::game::{Edible, Harmful, Listed, Move, Position, Segment, Serving, Snake, Wall};
use crate::sim::rules::{Cell, Rules};

/// The places that are tried divide the free space into this many steps, across and down.
const STEPS: u32 = 24;
/// Each try looks at every thing on the board, so a crowded board gets fewer tries.
const STEPS_WHEN_CROWDED: u32 = 4;
const CROWD: usize = 2000;
/// A card likes to have this much clear space around it, in units.
const AIR: f32 = 24.0;
/// A card that is off to one side looks this many times worse than one that is as far up or down.
const SIDEWAYS_COST: f32 = 3.0;
/// How bad it is to cover a wall, a piece, and something that a player must see before starting.
const WALL_WEIGHT: f32 = 0.001;
const PIECE_WEIGHT: f32 = 1.0;
const VITAL_WEIGHT: f32 = 1000.0;
/// A card that must cover some of a long snake still keeps off its head.
const HEAD_WEIGHT: f32 = 20.0 * VITAL_WEIGHT;
/// So many cells ahead of a snake must be seen.
const CELLS_AHEAD: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_cards.in_set(Ui::Show));
}

/// Marks a card that finds its own place. The card is hidden until it has been measured.
#[derive(Component, Default)]
#[require(Visibility::Hidden)]
pub struct Floating {
    placed_for: Surroundings,
    /// Whether nothing has moved since the last frame, so that the measures can be trusted.
    pub(super) is_settled: bool,
    /// Whether even the best place covers something that a player must see.
    pub(super) is_in_the_way: bool,
}

/// Marks a node that no card should cover.
#[derive(Component, Default)]
pub struct KeepClear;

/// What a card's place depends on, in units. The card is placed again when any of this changes.
#[derive(Default, PartialEq)]
struct Surroundings {
    card_size: Vec2,
    board: Rect,
    room: Rect,
    clear_nodes: Vec<Rect>,
    /// The side of the room that has been cleared for the card, if any.
    dock: Option<Reserve>,
}

/// An area that a card should not cover, in units, and how much that matters.
struct Thing {
    area: Rect,
    weight: f32,
}

/// The components of a card. Deriving `QueryData` gives them names, where a tuple would have none.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct FloatingCard {
    floating: &'static mut Floating,
    measured: &'static ComputedNode,
    dock: Option<&'static Reserve>,
    node: &'static mut Node,
    visibility: &'static mut Visibility,
}

pub(super) fn place_cards(cards: Query<FloatingCard>, scene: BoardScene, mut awake: ResMut<Awake>) {
    for mut card in cards {
        let around = scene.surroundings(card.measured, card.dock.copied());
        card.floating.is_settled = card.floating.placed_for == around;
        if card.floating.is_settled {
            continue;
        }
        let best = around.best_place(&scene.things(&around));
        card.floating.is_in_the_way = best.covered >= VITAL_WEIGHT;
        let corner = scene.layout.on_whole_pixel(best.corner);
        card.node.position_type = PositionType::Absolute;
        card.node.left = px(corner.x);
        card.node.top = px(corner.y);
        card.node.max_width = px(around.room.width());
        card.node.max_height = px(around.room.height());
        set_visible(&mut card.visibility, around.card_size.x > 0.0);
        card.floating.placed_for = around;
        awake.stay();
    }
}

/// All that is on the board or around it.
#[derive(SystemParam)]
pub(super) struct BoardScene<'w, 's> {
    clear_nodes:
        Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<KeepClear>>,
    pieces: Query<'w, 's, &'static Position, Or<(With<Edible>, With<Listed>)>>,
    segments: Query<'w, 's, &'static Position, With<Segment>>,
    apples: Query<'w, 's, &'static Position, (With<Edible>, With<Serving>, Without<Harmful>)>,
    walls: Query<'w, 's, &'static Position, With<Wall>>,
    snakes: Query<'w, 's, (&'static Snake, &'static Move)>,
    rules: Res<'w, Rules>,
    layout: Res<'w, Layout>,
    framing: Res<'w, Framing>,
}

impl BoardScene<'_, '_> {
    fn surroundings(&self, card: &ComputedNode, dock: Option<Reserve>) -> Surroundings {
        let mut clear_nodes = Vec::new();
        for (node, middle) in &self.clear_nodes {
            clear_nodes.push(self.layout.area_of(node, middle));
        }
        Surroundings {
            card_size: card.size / self.layout.px_per_unit,
            board: self.layout.in_units(self.framing.view),
            room: self.layout.room,
            clear_nodes,
            dock,
        }
    }

    fn things(&self, around: &Surroundings) -> Vec<Thing> {
        let mut things = Vec::new();
        for position in &self.pieces {
            things.push(self.thing_on(position.0, PIECE_WEIGHT));
        }
        for position in &self.walls {
            things.push(self.thing_on(position.0, WALL_WEIGHT));
        }
        for cell in self.vital_cells() {
            things.push(self.thing_on(cell, VITAL_WEIGHT));
        }
        for (snake, last_move) in &self.snakes {
            let head = last_move.head();
            things.push(self.thing_on(head, HEAD_WEIGHT));
            things.push(self.thing_on(head.toward(snake.heading), HEAD_WEIGHT));
        }
        for &area in &around.clear_nodes {
            things.push(Thing {
                area,
                weight: VITAL_WEIGHT,
            });
        }
        things
    }

    /// The snakes, the cells that they are about to enter, and the apple that is nearest to each.
    fn vital_cells(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.segments.iter().map(|position| position.0).collect();
        for (snake, last_move) in &self.snakes {
            let head = last_move.head();
            let mut ahead = head;
            for _ in 0..CELLS_AHEAD {
                ahead = ahead.toward(snake.heading);
                if self.rules.board.contains(ahead) {
                    cells.push(ahead);
                }
            }
            let apples = self.apples.iter().map(|position| position.0);
            cells.extend(apples.min_by_key(|at| at.x.abs_diff(head.x) + at.y.abs_diff(head.y)));
        }
        cells
    }

    fn thing_on(&self, cell: Cell, weight: f32) -> Thing {
        let middle = self.framing.centre_of(cell);
        let square_px = Rect::from_center_size(middle, Vec2::splat(self.framing.cell_px));
        Thing {
            area: self.layout.in_units(square_px),
            weight,
        }
    }
}

/// A place that a card could take, with what speaks against it.
struct Place {
    corner: Vec2,
    /// The weight of all that the card would cover.
    covered: f32,
    lacks_air: bool,
    off_middle: f32,
}

impl Place {
    /// Tuples are compared from the left, so each later part only breaks a tie.
    fn drawbacks(&self) -> (f32, bool, f32) {
        (self.covered, self.lacks_air, self.off_middle)
    }
}

impl Surroundings {
    /// How far the card can move in its room, across and down.
    fn slack(&self) -> Vec2 {
        (self.room.size() - self.card_size).max(Vec2::ZERO)
    }

    /// Of the places that cover least, this is one with air around it, near the board's middle.
    fn best_place(&self, things: &[Thing]) -> Place {
        if let Some(side) = self.dock {
            let part = match side {
                Reserve::Below => vec2(0.5, 1.0),
                _ => vec2(1.0, 0.5),
            };
            return self.place_at(self.room.min + self.slack() * part, things);
        }
        let steps = if things.len() > CROWD {
            STEPS_WHEN_CROWDED
        } else {
            STEPS
        };
        let mut best = self.place_at(self.room.min, things);
        for row in 0..=steps {
            for column in 0..=steps {
                let offset = self.slack() * uvec2(column, row).as_vec2() / steps as f32;
                let place = self.place_at(self.room.min + offset, things);
                if place.drawbacks() < best.drawbacks() {
                    best = place;
                }
            }
        }
        best
    }

    fn place_at(&self, corner: Vec2, things: &[Thing]) -> Place {
        let area = Rect::from_corners(corner, corner + self.card_size);
        let from_middle = area.center() - self.board.center();
        Place {
            corner,
            covered: weight_under(area, things),
            lacks_air: weight_under(area.inflate(AIR), things) > 0.0,
            off_middle: (from_middle * vec2(SIDEWAYS_COST, 1.0)).length(),
        }
    }
}

fn weight_under(area: Rect, things: &[Thing]) -> f32 {
    let mut weight = 0.0;
    for thing in things {
        if !thing.area.intersect(area).is_empty() {
            weight += thing.weight;
        }
    }
    weight
}
