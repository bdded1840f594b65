//! Makes room for a start card that cannot float over the board without hiding something vital.
//!
//! Such a card stands under the board or beside it, as a result does. Where that leaves the board too
//! little, the card gets smaller.

use bevy::prelude::*;

use super::floating::{Floating, place_cards};
use crate::app::ui::{Layout, Reserve, Ui, set_displayed};
use crate::app::view::Awake;
use crate::sim::game::modes::OptionalRule;

pub(super) const SIDE_PADDING: f32 = 18.0;
pub(super) const LINE_SIZE: f32 = 19.0;
const TIGHT_LINE_SIZE: f32 = 14.0;
const FILM_SIZE: Vec2 = vec2(150.0, 105.0);
const TIGHT_FILM_SIZE: Vec2 = vec2(100.0, 70.0);
/// A card under the board leaves it and the score display at least this height, if it can.
const LEAST_STAGE_HEIGHT: f32 = 220.0;
/// A card stands beside the board in a room that is this many times as wide as high.
const WIDE_RATIO: f32 = 1.3;
/// A card beside the board takes this share of the room's width, but no more than `WIDEST_BESIDE`.
const SHARE_BESIDE: f32 = 0.58;
const WIDEST_BESIDE: f32 = 360.0;
const WIDEST: f32 = 480.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (choose_fit, fit_words, fit_pictures).chain();
    app.add_systems(Update, systems.after(place_cards).in_set(Ui::Show));
}

#[derive(Component)]
pub(super) struct Headline;

#[derive(Component)]
pub(super) struct ControlsPicture;

/// Marks the film on the start card, which shows this mode.
#[derive(Component)]
pub struct ModeFilm(pub &'static OptionalRule);

/// How a card is fitted in. Each of these is tried in turn.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(super) enum Fit {
    /// It lies over the board.
    #[default]
    Floating,
    /// The board has made way for it.
    Docked,
    /// Its words and its film are small too, and it has no picture of the controls.
    Tight,
}

impl Fit {
    fn most_width(self, room: Rect) -> f32 {
        if self != Self::Floating && side_in(room) == Reserve::Beside {
            (SHARE_BESIDE * room.width()).min(WIDEST_BESIDE)
        } else {
            room.width()
        }
    }
}

fn side_in(room: Rect) -> Reserve {
    if room.width() > WIDE_RATIO * room.height() {
        Reserve::Beside
    } else {
        Reserve::Below
    }
}

/// A card only ever gets tighter, until the room changes. Otherwise it could flip to and fro.
fn choose_fit(
    card: Single<(Entity, &mut Fit, &Floating, &ComputedNode)>,
    layout: Res<Layout>,
    mut last_room: Local<Rect>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (entity, mut fit, floating, measured) = card.into_inner();
    let room = layout.room;
    if *last_room != room {
        *last_room = room;
        fit.set_if_neq(Fit::Floating);
        commands.entity(entity).remove::<Reserve>();
        return;
    }
    if !floating.is_settled || measured.is_empty() {
        return;
    }
    let most_height = match side_in(room) {
        Reserve::Below => room.height() - LEAST_STAGE_HEIGHT,
        // A card is cut to its room, so one that fills the room has more than fits.
        _ => room.height() - 2.0,
    };
    let is_too_high = measured.size.y / layout.px_per_unit > most_height;
    *fit = match *fit {
        Fit::Floating if floating.is_in_the_way => Fit::Docked,
        Fit::Docked if is_too_high => Fit::Tight,
        _ => return,
    };
    commands.entity(entity).insert(side_in(room));
    awake.stay();
}

fn fit_words(
    fit: Single<Ref<Fit>>,
    headline: Single<(&mut Node, &mut TextFont), With<Headline>>,
    layout: Res<Layout>,
) {
    if !fit.is_changed() && !layout.is_changed() {
        return;
    }
    let (mut node, mut font) = headline.into_inner();
    let size = if **fit == Fit::Tight {
        TIGHT_LINE_SIZE
    } else {
        LINE_SIZE
    };
    font.font_size = size.into();
    // Bevy measures a card's height before it narrows the card, so the text needs its own limit.
    let most_width = fit.most_width(layout.room).min(WIDEST);
    node.max_width = px(most_width - 2.0 * SIDE_PADDING);
}

fn fit_pictures(
    fit: Single<&Fit>,
    hints: Query<&mut Node, With<ControlsPicture>>,
    films: Query<&mut Node, (With<ModeFilm>, Without<ControlsPicture>)>,
) {
    let is_tight = **fit == Fit::Tight;
    for mut hint in hints {
        set_displayed(&mut hint, !is_tight);
    }
    let size = if is_tight { TIGHT_FILM_SIZE } else { FILM_SIZE };
    for mut film in films {
        if film.height != px(size.y) {
            film.width = px(size.x);
            film.height = px(size.y);
        }
    }
}
