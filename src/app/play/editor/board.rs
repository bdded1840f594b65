//! Draws the draft. One picture has a pixel for each cell, and sprites lie on it for what is in
//! sight, so that a frame costs about the same at any size and zoom.

use bevy::prelude::*;

use super::brush::heading_of;
use super::review::Review;
use super::session::Editor;
use crate::app::states::Screen;
use crate::app::view::{Art, Draw, Framing, Picture, Role, Stage, centre, facing};
use crate::sim::rules::Cell;
use crate::sim::setup::Draft;

/// With more walls, apples and bare floor than this in sight, their pixels stand for them.
const MOST_SPRITES: usize = 1500;
/// Starts, portals and faults stay this large, so that they can be found from afar.
const SMALLEST_LANDMARK_PX: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (paint_ground, lay_sprites)
            .in_set(Draw::Board)
            .run_if(in_state(Screen::Edit)),
    );
}

#[derive(Component)]
#[require(DespawnOnExit::<Screen>(Screen::Edit))]
struct Ground;

#[derive(Component)]
#[require(DespawnOnExit::<Screen>(Screen::Edit))]
struct Marking;

impl Review {
    fn is_barren(&self, cell: Cell) -> bool {
        self.rules
            .as_ref()
            .is_some_and(|rules| rules.is_barren(cell))
    }
}

fn paint_ground(
    old: Query<Entity, With<Ground>>,
    (editor, review): (Res<Editor>, Res<Review>),
    mut art: Art,
    mut commands: Commands,
    mut painted: Local<Option<Draft>>,
) {
    let is_redrawn = editor.is_changed() && painted.as_ref() != Some(&editor.draft);
    if !(is_redrawn || review.is_changed() || art.palette.is_changed() || old.is_empty()) {
        return;
    }
    *painted = Some(editor.draft.clone());
    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    let [wall, apple, barren, plain, alternate, rim] = [
        Role::Wall,
        Role::Apple,
        Role::Button,
        Role::Floor,
        Role::FloorAlt,
        Role::Rim,
    ]
    .map(|role| art.palette.colour(role));
    let colours = editor.draft.marks().map(|(cell, mark)| match mark {
        Draft::WALL => wall,
        _ if review.is_barren(cell) => barren,
        Draft::APPLE if editor.cells().element_product() > MOST_SPRITES as f32 => apple,
        _ if (cell.x + cell.y) % 2 == 0 => plain,
        _ => alternate,
    });
    let (cells, image) = (editor.cells(), art.mosaic(editor.draft.size().0, colours));
    let place = |depth| Transform::from_translation((cells * vec2(0.5, -0.5)).extend(depth));
    commands.spawn((
        Ground,
        Sprite::from_color(rim, cells + cells.max_element() / 40.0),
        place(0.0),
    ));
    commands.spawn((
        Ground,
        Sprite {
            custom_size: Some(cells),
            ..Sprite::from_image(image)
        },
        place(1.0),
    ));
}

fn lay_sprites(
    old: Query<Entity, With<Marking>>,
    ground: Query<(), Added<Ground>>,
    (editor, review): (Res<Editor>, Res<Review>),
    (framing, stage): (Res<Framing>, Res<Stage>),
    mut art: Art,
    mut commands: Commands,
    mut laid_for: Local<(IRect, f32)>,
) {
    let in_cells = |px: Vec2| {
        ((px - framing.board.min) / framing.cell_px)
            .floor()
            .as_ivec2()
    };
    let sight = IRect::from_corners(in_cells(Vec2::ZERO), in_cells(stage.window));
    let has_moved =
        std::mem::replace(&mut *laid_for, (sight, framing.cell_px)) != (sight, framing.cell_px);
    if !has_moved && ground.is_empty() && !review.is_changed() {
        return;
    }
    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    let seen = || {
        editor
            .draft
            .marks()
            .filter(|(cell, _)| sight.contains(ivec2(cell.x, cell.y)))
    };
    let is_detail = |(cell, mark): &(Cell, char)| *mark != Draft::FLOOR || review.is_barren(*cell);
    let shows_detail = seen().filter(is_detail).nth(MOST_SPRITES).is_none();
    let landmark = (SMALLEST_LANDMARK_PX / framing.cell_px).max(1.0);
    let mut lay = |picture: Picture, cell, depth, size: f32, turn| {
        let place =
            Transform::from_translation(centre(cell).extend(depth)).with_scale(Vec3::splat(size));
        commands.spawn((Marking, art.sprite(picture), place.with_rotation(turn)));
    };
    let starts: Vec<Cell> = editor
        .draft
        .marks()
        .filter(|(_, mark)| heading_of(*mark).is_some())
        .map(|(cell, _)| cell)
        .collect();
    for (cell, mark) in seen().filter(is_detail) {
        match (mark, heading_of(mark)) {
            (_, Some(heading)) => {
                let snake = starts.partition_point(|other| (other.y, other.x) < (cell.y, cell.x));
                lay(
                    Picture::new("head", snake),
                    cell,
                    5.0,
                    landmark,
                    facing(heading),
                );
                lay(
                    Picture::new("pupils", snake),
                    cell,
                    6.0,
                    landmark,
                    facing(heading),
                );
                lay("push".into(), cell, 6.5, 1.5 * landmark, facing(heading));
            }
            ('1'..='9', _) => lay(
                Picture::new("portal", mark as usize - '1' as usize),
                cell,
                4.5,
                landmark,
                Quat::IDENTITY,
            ),
            _ if !shows_detail => {}
            (Draft::WALL, _) => lay("wall".into(), cell, 2.0, 1.0, Quat::IDENTITY),
            (Draft::APPLE, _) => lay("apple".into(), cell, 3.0, 1.0, Quat::IDENTITY),
            _ => lay("barren".into(), cell, 4.0, 1.0, Quat::IDENTITY),
        }
    }
    for cell in &review.faulty_cells {
        lay("fault".into(), *cell, 7.0, 1.5 * landmark, Quat::IDENTITY);
    }
}
