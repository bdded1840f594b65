//! A small map of the whole board, for while the camera follows a snake.

use bevy::prelude::*;

use super::overlay::{Overlay, Pane, padded};
use crate::app::hud::KeepClear;
use crate::app::ui::{Layout, Ui, Widget, set_displayed};
use crate::app::view::{Art, Crowned, Framing, Role, image};
use crate::sim::game::{Move, Position, Progress, Returning, Segment, Snake, Solid};
use crate::sim::rules::{Board, Cell, Rules};

/// The map's longer side is this share of the window's shorter one.
const SIDE_SHARE: f32 = 0.2;
const SMALLEST_SIDE: f32 = 68.0;
const MARGIN: f32 = 4.0;
/// A dot reaches this many cells from its middle.
const OWN_DOT_CELLS: i32 = 2;
const CROWN_DOT_CELLS: i32 = 1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_map, paint_map).chain().in_set(Ui::Describe));
}

/// Marks the map's picture.
#[derive(Component)]
#[require(ImageNode)]
pub struct SmallMap;

fn spawn_map(overlay: Single<Entity, Added<Overlay>>, mut commands: Commands) {
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(MARGIN),
        right: px(0),
        ..default()
    };
    let frame = (Pane, KeepClear, ZIndex(1), padded(node, MARGIN, MARGIN));
    Widget::of(&mut commands, *overlay)
        .child(frame)
        .child(SmallMap);
}

/// Paints the map once for each step.
fn paint_map(
    map: Single<(Entity, Ref<SmallMap>, &ChildOf, &mut ImageNode)>,
    mut nodes: Query<&mut Node>,
    snakes: Query<(&Snake, &Move, Option<&Returning>)>,
    segments: Query<(&Position, &Segment)>,
    solids: Query<&Position, With<Solid>>,
    rules: Res<Rules>,
    progress: Res<Progress>,
    crowned: Res<Crowned>,
    framing: Res<Framing>,
    layout: Res<Layout>,
    mut art: Art,
) -> Result {
    let (entity, marker, frame, mut picture) = map.into_inner();
    set_displayed(&mut nodes.get_mut(frame.parent())?, framing.follows);
    let is_restyled = marker.is_added() || framing.is_changed() || art.palette.is_changed();
    if !framing.follows || !(is_restyled || progress.is_changed()) {
        return Ok(());
    }
    let palette = &art.palette;
    let mut dots = Dots::over(&rules.board);
    if is_restyled {
        let side = (layout.safe.size().min_element() * SIDE_SHARE).max(SMALLEST_SIDE);
        let size = dots.size.as_vec2() * side / dots.size.max_element() as f32;
        let mut node = nodes.get_mut(entity)?;
        node.width = px(size.x);
        node.height = px(size.y);
    }

    let ink = palette.variant(Role::OnFloor, 0);
    let first = framing.nearest_cell(framing.view.min);
    let last = framing.nearest_cell(framing.view.max);
    let seen = IRect::new(first.x, first.y, last.x, last.y);
    let floor = palette.variant(Role::Floor, 0);
    dots.fill(IRect::from_corners(IVec2::ZERO, dots.size), floor);
    // A frame shows the part that is in view.
    dots.fill(seen.inflate(1), ink);
    dots.fill(seen, floor);
    for position in &solids {
        dots.dot(position.0, 0, palette.variant(Role::Dim, 0));
    }
    let colours: Vec<Srgba> = (0..rules.steerers.len())
        .map(|snake| palette.variant(Role::Body, snake))
        .collect();
    for (position, segment) in &segments {
        dots.dot(position.0, 0, colours[rules.seat_of(segment.snake)]);
    }
    for (snake, last_move, returning) in &snakes {
        let head = last_move.head();
        if rules.is_steered_here(snake.index) {
            let spot = returning.map_or(head, |returning| returning.head);
            dots.dot(spot, OWN_DOT_CELLS, ink);
        }
        if crowned.0 == Some(snake.index) {
            dots.dot(head, CROWN_DOT_CELLS, palette.variant(Role::Gold, 0));
        }
    }
    picture.image = art.keep(image(dots.size.as_uvec2(), dots.pixels.into_flattened()));
    Ok(())
}

/// One pixel for each cell, row by row.
struct Dots {
    size: IVec2,
    pixels: Vec<[u8; 4]>,
}

impl Dots {
    fn over(board: &Board) -> Self {
        let size = ivec2(board.width, board.height);
        Self {
            size,
            pixels: vec![[0; 4]; size.element_product() as usize],
        }
    }

    fn dot(&mut self, cell: Cell, reach: i32, colour: Srgba) {
        let middle = ivec2(cell.x, cell.y);
        self.fill(IRect::from_corners(middle - reach, middle + reach), colour);
    }

    /// Both corners of `area` are filled too.
    fn fill(&mut self, area: IRect, colour: Srgba) {
        let bytes = colour.to_u8_array();
        let first = area.min.max(IVec2::ZERO);
        let last = area.max.min(self.size - 1);
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                self.pixels[(y * self.size.x + x) as usize] = bytes;
            }
        }
    }
}
