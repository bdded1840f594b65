//! Hands out what a game has earned, one thing after another and each with its sound.

use bevy::prelude::*;

use super::attempt::Entering;
use crate::app::states::Screen;
use crate::app::ui::{Ui, Widget, centred, set_visible};
use crate::app::view::{Awake, ReducedMotion, Sound};

const AWARD_HEIGHT: f32 = 44.0;
/// The time from one award to the next.
pub const BEAT_SECONDS: f32 = 0.3;
const GROWING_SECONDS: f32 = 0.35;
/// Each star sounds this much higher than the one before.
const SEMITONES_PER_STAR: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CeremonyClock>()
        .add_systems(OnEnter(Screen::Play), rewind.in_set(Entering::Game))
        .add_systems(Update, bring_arrivals.in_set(Ui::Show));
}

/// For how many seconds the result's arrivals have been going on. A card that is spawned anew, as
/// when a phone is turned, goes on from there and repeats nothing.
#[derive(Resource, Default)]
pub struct CeremonyClock(pub f32);

/// A node that stays hidden until the `CeremonyClock` has passed its time.
#[derive(Component, Default)]
#[require(Node, Visibility::Hidden)]
pub struct Arrives {
    pub at_seconds: f32,
    pub sound: Option<Sound>,
    /// Whether the node springs up from nothing.
    pub grows: bool,
}

/// Marks the empty node after a result's lines, for other features to add to.
#[derive(Component)]
#[require(Arrives)]
pub struct ResultExtras;

/// The drawings of a result's stars, or that of its medal.
pub(super) fn awards_row(rows: &mut Widget, awards: &[&'static str]) {
    let mut row = rows.child(Node {
        flex_shrink: 0.0,
        ..centred(FlexDirection::Row, 6.0)
    });
    for (place, &award) in (0..).zip(awards) {
        let arrives = Arrives {
            at_seconds: f32::from(place) * BEAT_SECONDS,
            sound: sound_of(award, place),
            grows: true,
        };
        row.child(arrives).icon(award, AWARD_HEIGHT);
    }
}

fn sound_of(award: &str, place: u8) -> Option<Sound> {
    match award {
        "icon-no-star" => None,
        "icon-star" => Some(Sound {
            semitones: place * SEMITONES_PER_STAR,
            ..Sound::named("star")
        }),
        _ => Some(Sound::named("medal")),
    }
}

fn rewind(mut clock: ResMut<CeremonyClock>) {
    clock.0 = 0.0;
}

/// `Populated` skips this system while nothing is arriving, and so the clock waits for the result.
fn bring_arrivals(
    mut arrivals: Populated<(&Arrives, &mut Visibility, &mut UiTransform)>,
    reduced_motion: Res<ReducedMotion>,
    mut clock: ResMut<CeremonyClock>,
    mut awake: ResMut<Awake>,
    mut sounds: MessageWriter<Sound>,
) {
    let this_frame = clock.0..clock.0 + awake.frame_seconds;
    clock.0 = this_frame.end;
    for (arrives, mut visibility, mut transform) in arrivals.iter_mut() {
        if this_frame.contains(&arrives.at_seconds)
            && let Some(sound) = arrives.sound
        {
            sounds.write(sound);
        }
        let grown = (clock.0 - arrives.at_seconds) / GROWING_SECONDS;
        if grown < 1.0 {
            awake.stay();
        }
        set_visible(&mut visibility, grown > 0.0);
        let mut scale = 1.0;
        if arrives.grows && grown > 0.0 && !reduced_motion.0 {
            scale = EaseFunction::BackOut.sample_clamped(grown);
        }
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(scale)));
    }
}
