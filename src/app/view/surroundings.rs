//! The scenery that fills the window round the board, and the little life that it has.
//!
//! The room round the board is cut into square *plots*, each with one prop. Plots are measured in
//! pixels, so that a tree is as large beside a small board as beside a vast one.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::lands::{LANDS, Life, Prop, scatter};
use super::scenery::is_scene_outdated;
use super::{Art, Awake, Draw, Framing, Layer, Lens, Palette, ReducedMotion, Stage, cell_bounds};
use crate::app::states::Phase;
use crate::sim::rules::{Cell, Rules};

/// This many plots span the window's shorter side.
const PLOTS_ACROSS: f32 = 5.0;
const SMALLEST_PLOT_PX: f32 = 48.0;
/// A larger prop is stretched, rather than stall a frame with painting.
const LARGEST_PROP_PX: f32 = 224.0;
/// The scenery waits for this many frames, so that the title comes first.
const WAITING_FRAMES: u8 = 4;
/// This prop of a land takes the place of its emblem far from the board.
const STAND_IN_FOR_EMBLEM: usize = 5;
/// No life moves a prop further than this part of its size.
const REACH_OF_LIFE: f32 = 0.12;

pub fn plugin(app: &mut App) {
    let is_outdated = is_scene_outdated.or_eager(resource_changed::<Stage>);
    let systems = (
        plant_props.run_if(is_outdated),
        paint_props,
        stir_props.run_if(in_state(Phase::Playing)),
    );
    app.add_systems(Update, systems.chain().in_set(Draw::Board));
}

/// One piece of the scenery round the board.
#[derive(Component)]
pub struct Ornament {
    prop: &'static Prop,
    px: u32,
    is_flipped: bool,
    /// Where the prop stands while it is still.
    rest: Transform,
}

/// Lays plots along one axis of the screen. They start from the rim on both sides, so that even a
/// narrow margin has something in it. Distances are in cells from the middle of the board.
struct Axis {
    half_board: f32,
    plot: f32,
    /// How many plots lie along the board, and how many beyond each end of it.
    along: i32,
    beyond: i32,
}

impl Axis {
    fn new(board: f32, window: f32, plot: f32) -> Self {
        // The board may stand at one side of the window, or a camera may look past its edge.
        let room = (window - board).max(window / 2.0);
        Self {
            half_board: board / 2.0,
            plot,
            along: (board / plot).round().max(1.0) as i32,
            beyond: (room / plot).ceil() as i32,
        }
    }

    fn plots(&self) -> std::ops::Range<i32> {
        -self.beyond..self.along + self.beyond
    }

    fn is_along_board(&self, plot: i32) -> bool {
        (0..self.along).contains(&plot)
    }

    fn is_near_board(&self, plot: i32) -> bool {
        (-1..=self.along).contains(&plot)
    }

    fn middle(&self, plot: i32) -> f32 {
        let count = plot as f32 + 0.5;
        let along_board = count.clamp(0.0, self.along as f32);
        let to_board = along_board / self.along as f32 * 2.0 - 1.0;
        to_board * self.half_board + (count - along_board) * self.plot
    }
}

fn plant_props(
    outdated: Query<Entity, With<Ornament>>,
    rules: Res<Rules>,
    stage: Res<Stage>,
    framing: Res<Framing>,
    lens: Res<Lens>,
    palette: Res<Palette>,
    mut commands: Commands,
) {
    for entity in &outdated {
        commands.entity(entity).despawn();
    }
    if palette.is_plain || lens.cells.is_some() || stage.window.min_element() <= 0.0 {
        return;
    }
    let land = &LANDS[palette.land];
    let cells = vec2(rules.board.width as f32, rules.board.height as f32);
    let (shown, roll) = if framing.is_turned {
        (cells.yx(), FRAC_PI_2)
    } else {
        (cells, 0.0)
    };
    // This takes a point from the screen's axes, about the middle of the board, into the world.
    let board_place = Transform::from_xyz(cells.x / 2.0, -cells.y / 2.0, 0.0)
        .with_rotation(Quat::from_rotation_z(roll));
    let plot_px = (stage.window.min_element() / PLOTS_ACROSS).max(SMALLEST_PLOT_PX);
    let plot = plot_px / framing.cell_px;
    let window = stage.window / framing.cell_px;
    let with_rim = shown + 2.0;
    let columns = Axis::new(with_rim.x, window.x, plot);
    let rows = Axis::new(with_rim.y, window.y, plot);

    // The scores stand right above the board, and would cut through a prop there.
    let score_strip = (stage.area.min.y / framing.cell_px - 1.0).clamp(0.0, plot);

    let mut plant = |prop: &'static Prop, at: Vec2, layer: Layer| {
        let size = prop.size * plot;
        let reach = size * (0.5 + REACH_OF_LIFE);
        let past_edge = at.abs() - shown / 2.0;
        let clearance = past_edge.max_element();
        if clearance < 0.0 {
            return;
        }
        // A prop that would reach over the board steps back from it.
        let outward = if past_edge.x > past_edge.y {
            Vec2::X
        } else {
            Vec2::Y
        };
        let at = at + outward * at.signum() * (reach - clearance).max(0.0);
        let mut place = layer.at(at).with_scale(vec3(size, size, 1.0));
        // What is lower on the screen is nearer.
        place.translation.z += 0.5 - 0.4 * at.y / (window.y + with_rim.y + 2.0 * plot);
        let rest = board_place * place;
        let px = (prop.size * plot_px).min(LARGEST_PROP_PX) as u32;
        let is_flipped = at.x > 0.0;
        commands.spawn((
            Ornament {
                prop,
                px,
                is_flipped,
                rest,
            },
            rest,
            cell_bounds(),
        ));
    };
    for row in rows.plots() {
        for column in columns.plots() {
            if rows.is_along_board(row) && columns.is_along_board(column) {
                continue;
            }
            let luck = scatter(Cell::new(column, row));
            let [across, down, ..] = luck.to_le_bytes().map(|byte| byte as f32 / 255.0 - 0.5);
            let mut middle = vec2(columns.middle(column), rows.middle(row));
            if row >= rows.along {
                middle.y += score_strip;
            }
            // These strides keep like props apart.
            let mut turn = (column + 3 * row).rem_euclid(land.props.len() as i32) as usize;
            // There is only one moon, so the emblem keeps to the plots beside the board.
            if turn == 0 && !(columns.is_near_board(column) && rows.is_near_board(row)) {
                turn = STAND_IN_FOR_EMBLEM;
            }
            let prop = &land.props[turn];
            let leeway = (1.2 - prop.size) * plot;
            plant(prop, middle + vec2(across, down) * leeway, Layer::Prop);

            let filler = &land.fillers[luck as usize % land.fillers.len()];
            let corner = middle + vec2(0.45 + 0.3 * down, -0.45 + 0.3 * across) * plot;
            plant(filler, corner, Layer::Filler);
            if (column + 2 * row) % 3 == 0 {
                plant(
                    &land.patch,
                    middle + vec2(down, across) * plot,
                    Layer::Patch,
                );
            }
        }
    }
}

/// Gives the props their sprites. One drawing is painted in each frame, so that no frame is long.
fn paint_props(
    bare: Query<(Entity, &Ornament), Without<Sprite>>,
    mut art: Art,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
    mut frames_waited: Local<u8>,
) {
    if *frames_waited < WAITING_FRAMES {
        *frames_waited += 1;
        return;
    }
    let mut has_painted = false;
    for (entity, ornament) in &bare {
        let picture = ornament.prop.drawing.as_str().into();
        if !art.has_icon(picture, ornament.px) {
            if has_painted {
                awake.stay();
                continue;
            }
            has_painted = true;
        }
        commands.entity(entity).insert(Sprite {
            image: art.icon(picture, ornament.px),
            custom_size: Some(Vec2::ONE),
            // Each prop faces the board.
            flip_x: ornament.is_flipped,
            ..default()
        });
    }
}

/// This never asks for frames, so the scenery only moves while the game does.
fn stir_props(
    props: Query<(&Ornament, &mut Transform, &ViewVisibility)>,
    reduced_motion: Res<ReducedMotion>,
    awake: Res<Awake>,
    mut seconds: Local<f32>,
) {
    if reduced_motion.0 {
        return;
    }
    *seconds += awake.frame_seconds;
    for (ornament, mut transform, visibility) in props {
        if visibility.get()
            && let Some(life) = ornament.prop.life
        {
            // Each prop is at its own point of the motion.
            let head_start = ornament.rest.translation.xy().element_sum();
            *transform = ornament.rest * pose(life, *seconds + head_start);
        }
    }
}

/// How a prop stands at one moment, in parts of its own size.
fn pose(life: Life, seconds: f32) -> Transform {
    let wave = |radians_a_second: f32| (seconds * radians_a_second).sin();
    let leaning = |radians| Transform::from_rotation(Quat::from_rotation_z(radians));
    match life {
        Life::Sway => {
            let lean = 0.04 * wave(1.6);
            leaning(lean).with_translation(vec3(-0.4 * lean, 0.0, 0.0))
        }
        Life::Bob => leaning(0.06 * wave(1.1)).with_translation(Vec3::Y * 0.04 * wave(1.7)),
        Life::Flutter => leaning(0.2 * wave(0.9))
            .with_translation(vec3(wave(0.9), wave(1.4), 0.0) * 0.1)
            .with_scale(vec3(0.85 + 0.15 * wave(7.0), 1.0, 1.0)),
        Life::Twinkle => Transform::from_scale(Vec2::splat(0.88 + 0.12 * wave(2.2)).extend(1.0)),
    }
}
