//! Makes the picture or the clip, a little in each frame.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use color_quant::NeuQuant;
use web_time::Instant;

use super::canvas::Canvas;
use super::still::Studio;
use crate::app::environment::Request;
use crate::app::ui::{Notice, Ui};
use crate::app::view::{Art, Awake};
use crate::sim::game::Progress;
use crate::sim::replay::{Replay, Timeline, WORK_AT_ONCE};

const PICTURE_SIDE_PX: i32 = 960;
const CLIP_SIDE_PX: i32 = 480;
const CLIP_MS: u64 = 6000;
const MOST_CLIP_STEPS: u32 = 120;
const LARGEST_CLIP_BYTES: usize = 1_950_000;
const LAST_FRAME_CENTISECONDS: u16 = 150;
/// The colour that lets the frame before show through, which is what keeps a clip small.
const UNCHANGED: u8 = u8::MAX;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        film.in_set(Ui::Describe).run_if(resource_exists::<Filming>),
    );
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Product {
    Picture,
    Clip,
}

#[derive(Resource)]
pub(super) struct Filming {
    timeline: Timeline,
    file_stem: String,
    product: Product,
    /// The steps that the clip begins with, and that are shot next.
    first: u32,
    next: u32,
    studio: Option<Studio>,
    reel: Option<Reel>,
}

impl Filming {
    pub fn new(replay: Arc<Replay>, file_stem: String, product: Product) -> Self {
        let (steps, time_ms) = (replay.claim.steps, replay.claim.time_ms.max(1));
        let shown = match product {
            Product::Picture => 0,
            Product::Clip => {
                (u64::from(steps) * CLIP_MS / time_ms).min(MOST_CLIP_STEPS.into()) as u32
            }
        };
        let first = steps.saturating_sub(shown);
        Self {
            timeline: Timeline::new(replay),
            file_stem,
            product,
            first,
            next: first,
            studio: None,
            reel: None,
        }
    }

    /// One frame of the product, and the whole file if that was the last.
    fn shoot(&mut self, art: &Art) -> Result<Option<Vec<u8>>> {
        if !self.timeline.approach(self.next) {
            return Ok(None);
        }
        let (replay, game) = (self.timeline.replay(), self.timeline.world());
        let side_px = if self.product == Product::Picture {
            PICTURE_SIDE_PX
        } else {
            CLIP_SIDE_PX
        };
        let studio = self
            .studio
            .get_or_insert_with(|| Studio::new(&replay.rules, side_px, art));
        let canvas = studio
            .shoot(game, art)
            .ok_or("a game has snakes and pieces")?;
        if self.product == Product::Picture {
            return Ok(Some(png(&canvas)?));
        }
        let is_last = self.next >= replay.claim.steps;
        let step_centiseconds = (game.resource::<Progress>().step_time.as_millis() + 5) as u16 / 10;
        let mut reel = self.reel.take().map_or_else(|| Reel::new(&canvas), Ok)?;
        reel.add(
            &canvas,
            if is_last {
                LAST_FRAME_CENTISECONDS
            } else {
                step_centiseconds
            },
        )?;
        if reel.encoder.get_ref().len() > LARGEST_CLIP_BYTES {
            self.first = (self.first + replay.claim.steps).div_ceil(2);
            self.next = self.first;
        } else if is_last {
            return Ok(Some(reel.encoder.into_inner()?));
        } else {
            (self.reel, self.next) = (Some(reel), self.next + 1);
        }
        Ok(None)
    }
}

fn film(mut filming: ResMut<Filming>, art: Art, mut awake: ResMut<Awake>, mut commands: Commands) {
    awake.stay();
    if filming.is_changed() && filming.product == Product::Clip {
        commands.trigger(Notice::News("Making the clip…".into()));
    }
    let deadline = Instant::now() + WORK_AT_ONCE;
    let ending = if filming.product == Product::Picture {
        "png"
    } else {
        "gif"
    };
    let name = format!("{}.{ending}", filming.file_stem);
    loop {
        match filming.shoot(&art) {
            Ok(None) if Instant::now() < deadline => continue,
            Ok(None) => return,
            Ok(Some(bytes)) => _ = commands.write_message(Request::Share { name, bytes }),
            Err(error) => {
                commands.trigger(Notice::Problem(format!("Could not make {name}: {error}")))
            }
        }
        return commands.remove_resource::<Filming>();
    }
}

fn png(canvas: &Canvas) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, canvas.size.x as u32, canvas.size.y as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder
        .write_header()?
        .write_image_data(canvas.pixels.as_flattened())?;
    Ok(file)
}

struct Reel {
    encoder: gif::Encoder<Vec<u8>>,
    colours: NeuQuant,
    indices: HashMap<[u8; 4], u8>,
    shown: Vec<[u8; 4]>,
}

impl Reel {
    fn new(first: &Canvas) -> Result<Self, gif::EncodingError> {
        // Each run of a colour counts once, or the floor would crowd out the apples.
        let mut sample = first.pixels.clone();
        sample.dedup();
        let colours = NeuQuant::new(1, UNCHANGED.into(), sample.as_flattened());
        let palette = [colours.color_map_rgb(), vec![0; 3]].concat();
        let mut encoder = gif::Encoder::new(
            Vec::new(),
            first.size.x as u16,
            first.size.y as u16,
            &palette,
        )?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            colours,
            indices: HashMap::new(),
            shown: vec![[0; 4]; first.pixels.len()],
        })
    }

    fn add(&mut self, canvas: &Canvas, delay: u16) -> Result<(), gif::EncodingError> {
        let index =
            |(pixel, shown): (&[u8; 4], &mut [u8; 4])| match std::mem::replace(shown, *pixel)
                == *pixel
            {
                true => UNCHANGED,
                false => *self
                    .indices
                    .entry(*pixel)
                    .or_insert_with(|| self.colours.index_of(pixel) as u8),
            };
        let indices: Vec<u8> = canvas
            .pixels
            .iter()
            .zip(&mut self.shown)
            .map(index)
            .collect();
        let frame = gif::Frame::from_indexed_pixels(
            canvas.size.x as u16,
            canvas.size.y as u16,
            indices,
            Some(UNCHANGED),
        );
        self.encoder.write_frame(&gif::Frame {
            delay,
            dispose: gif::DisposalMethod::Keep,
            ..frame
        })
    }
}
