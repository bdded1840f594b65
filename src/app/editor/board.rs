//! Shows the level that is being drawn.
//!
//! The ground is one picture with a pixel for each cell. Sprites lie on it only for the cells that
//! are in sight, so a frame costs about the same at any size and zoom.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::open_level::Editor;
use super::review::Review;
use crate::app::states::Screen;
use crate::app::view::{
    Art, AskedLand, Draw, Framing, Picture, Role, Stage, centre, facing, land_of,
};
use crate::sim::rules::{Cell, Direction};
use crate::sim::setup::Draft;

/// With more walls, apples and crosses than this in sight, the ground's pixels stand for them.
const MOST_SPRITES: usize = 1500;
/// Starts, portals and faults are at least this large, so that they can be found from afar.
const SMALLEST_LANDMARK_PX: f32 = 12.0;
/// A ring is this many times as large as the landmark that it lies around.
const HALO: f32 = 1.5;
/// The arrow of a start is larger still, so that it stands clear of the face.
const START_ARROW: f32 = 2.1;
/// The rim adds this share of the board's longer side.
const RIM_SHARE: f32 = 1.0 / 40.0;
/// A start that no snake takes is shown faintly.
const SPARE_START: Color = Color::srgba(1.0, 1.0, 1.0, 0.3);

/// What lies on top of what, from the bottom up. In Bevy's 2D, a larger `z` is nearer.
#[derive(Clone, Copy)]
enum EditorLayer {
    Rim,
    Ground,
    Detail,
    Landmark,
    Eyes,
    Arrow,
    Fault,
}

impl EditorLayer {
    fn z(self) -> f32 {
        f32::from(self as u8)
    }
}

pub(super) fn plugin(app: &mut App) {
    let draw = (paint_ground, lay_sprites).in_set(Draw::Board);
    let systems = (draw, ask_for_land.in_set(Draw::Ink));
    app.add_systems(Update, systems.run_if(in_state(Screen::Edit)))
        .add_systems(OnExit(Screen::Edit), leave_land);
}

/// A level is drawn in the land that it is going to be played in.
fn ask_for_land(editor: Res<Editor>, mut asked: ResMut<AskedLand>) {
    asked.set_if_neq(AskedLand(Some(land_of(&editor.draft().name))));
}

fn leave_land(mut asked: ResMut<AskedLand>) {
    asked.0 = None;
}

#[derive(Component)]
#[require(DespawnOnExit::<Screen>(Screen::Edit))]
struct EditorGround;

/// A sprite for one mark of the draft.
#[derive(Component)]
#[require(DespawnOnExit::<Screen>(Screen::Edit))]
struct MarkSprite;

fn paint_ground(
    old_ground: Query<Entity, With<EditorGround>>,
    editor: Res<Editor>,
    review: Res<Review>,
    mut art: Art,
    mut commands: Commands,
    mut last_painted: Local<Option<Draft>>,
) {
    let draft = editor.draft();
    let has_new_marks = editor.is_changed() && last_painted.as_ref() != Some(draft);
    let is_stale = has_new_marks || review.is_changed() || art.palette.is_changed();
    if !is_stale && !old_ground.is_empty() {
        return;
    }
    *last_painted = Some(draft.clone());
    for entity in &old_ground {
        commands.entity(entity).despawn();
    }

    let cells = editor.cells();
    let marks_may_lack_sprites = cells.element_product() > MOST_SPRITES as f32;
    let wall = art.palette.colour(Role::Wall);
    let barren = art.palette.colour(Role::Button);
    let apple = art.palette.colour(Role::Apple);
    let floors = [Role::Floor, Role::FloorAlt].map(|role| art.palette.colour(role));
    let colours = draft.marks().map(|(cell, mark)| match mark {
        Draft::WALL if marks_may_lack_sprites => wall,
        Draft::WALL => floors[0],
        _ if review.is_barren(cell) => barren,
        Draft::APPLE if marks_may_lack_sprites => apple,
        _ => floors[(cell.x + cell.y) as usize % 2],
    });
    let (width, _) = draft.size();
    let ground = Sprite {
        custom_size: Some(cells),
        ..Sprite::from_image(art.mosaic(width, colours))
    };
    let rim_size = cells + cells.max_element() * RIM_SHARE;
    let rim = Sprite::from_color(art.palette.colour(Role::Rim), rim_size);

    // The world's y grows upward, so the board hangs below the origin.
    let middle = vec2(cells.x, -cells.y) / 2.0;
    for (sprite, layer) in [(rim, EditorLayer::Rim), (ground, EditorLayer::Ground)] {
        let place = Transform::from_translation(middle.extend(layer.z()));
        commands.spawn((EditorGround, sprite, place));
    }
}

/// The cells that are in the window, and how large they are.
#[derive(Clone, Copy, Default, PartialEq)]
struct CellsInSight {
    cells: IRect,
    cell_px: f32,
}

impl CellsInSight {
    fn new(framing: &Framing, stage: &Stage) -> Self {
        let cell_at = |px: Vec2| ((px - framing.board.min) / framing.cell_px).floor();
        let top_left = cell_at(Vec2::ZERO).as_ivec2();
        let bottom_right = cell_at(stage.window).as_ivec2();
        Self {
            cells: IRect::from_corners(top_left, bottom_right),
            cell_px: framing.cell_px,
        }
    }
}

fn lay_sprites(
    old_sprites: Query<Entity, With<MarkSprite>>,
    new_ground: Query<(), Added<EditorGround>>,
    editor: Res<Editor>,
    review: Res<Review>,
    framing: Res<Framing>,
    stage: Res<Stage>,
    mut sprites: MarkSpawner,
    mut last_sight: Local<CellsInSight>,
) {
    let sight = CellsInSight::new(&framing, &stage);
    if sight == *last_sight && new_ground.is_empty() && !review.is_changed() {
        return;
    }
    *last_sight = sight;
    for entity in &old_sprites {
        sprites.commands.entity(entity).despawn();
    }

    let draft = editor.draft();
    let seen: Vec<(Cell, char)> = draft
        .marks()
        .filter(|(cell, _)| sight.cells.contains(ivec2(cell.x, cell.y)))
        .filter(|(cell, mark)| *mark != Draft::FLOOR || review.is_barren(*cell))
        .collect();
    let shows_detail = seen.len() <= MOST_SPRITES;
    let landmark = (SMALLEST_LANDMARK_PX / sight.cell_px).max(1.0);
    let snakes = snakes_by_start(draft);
    for (cell, mark) in seen {
        if let Some(heading) = Draft::heading_of(mark) {
            sprites.start(cell, heading, snakes.get(&cell).copied(), landmark);
        } else if let Some(digit) = mark.to_digit(10) {
            let portal = Picture::new("portal", digit as usize - 1);
            sprites.upright(portal, cell, EditorLayer::Landmark, landmark);
        } else if shows_detail {
            let picture = match mark {
                Draft::WALL => {
                    Picture::of_wall(cell, &|near| draft.mark(near) == Some(Draft::WALL))
                }
                Draft::APPLE => "apple".into(),
                _ => "barren".into(),
            };
            sprites.upright(picture, cell, EditorLayer::Detail, 1.0);
        }
    }
    for cell in &review.faulty_cells {
        sprites.upright("fault".into(), *cell, EditorLayer::Fault, HALO * landmark);
    }
}

/// Which snake starts on which cell. While a snake lacks its start, the others keep their colours.
fn snakes_by_start(draft: &Draft) -> HashMap<Cell, usize> {
    let mut starts = draft.starts();
    if starts.len() < draft.snake_count() {
        starts = draft.start_order();
    }
    starts.into_iter().zip(0..draft.snake_count()).collect()
}

#[derive(SystemParam)]
struct MarkSpawner<'w, 's> {
    art: Art<'w>,
    commands: Commands<'w, 's>,
}

impl MarkSpawner<'_, '_> {
    /// `size` is in cells.
    fn upright(&mut self, picture: Picture, cell: Cell, layer: EditorLayer, size: f32) {
        let sprite = self.art.sprite(picture);
        self.commands
            .spawn((MarkSprite, sprite, on_cell(cell, layer, size)));
    }

    /// A head in its snake's colour, with an arrow for its heading.
    fn start(&mut self, cell: Cell, heading: Direction, snake: Option<usize>, size: f32) {
        let colours = snake.unwrap_or(0);
        let head = Picture::new("head", colours);
        let head_size = size * head.shown_cells(&self.art.palette);
        let face_way = self.art.palette.face_way(heading);
        let parts = [
            (head, EditorLayer::Landmark, head_size, face_way),
            (
                Picture::new("pupils", colours),
                EditorLayer::Eyes,
                head_size,
                face_way,
            ),
            (
                Picture::from("push"),
                EditorLayer::Arrow,
                START_ARROW * size,
                heading,
            ),
        ];
        for (picture, layer, size, way) in parts {
            let mut sprite = self.art.sprite(picture);
            if snake.is_none() {
                sprite.color = SPARE_START;
            }
            let place = on_cell(cell, layer, size).with_rotation(facing(way));
            self.commands.spawn((MarkSprite, sprite, place));
        }
    }
}

fn on_cell(cell: Cell, layer: EditorLayer, size: f32) -> Transform {
    Transform::from_translation(centre(cell).extend(layer.z())).with_scale(Vec3::splat(size))
}
