//! How the score display looks: where its strip stands, and how tightly its readouts are packed.

use bevy::prelude::*;

use crate::app::states::{Menu, Phase};
use crate::app::ui::{
    Caption, FINGER_SIZE, Fill, HUD_HEIGHT, Icon, Layout, Shows, Ui, Widget, centred, place,
    set_displayed,
};
use crate::app::view::{Awake, Framing, Picture, Role};
use crate::sim::rules::Rules;

/// The strip is as wide as the board, or this wide over a narrow board.
const LEAST_WIDTH: f32 = 480.0;
const LEAST_WIDTH_BESIDE_CARD: f32 = 250.0;
/// The width that each readout needs to be shown large.
const ROOMY_WIDTH: f32 = 100.0;
const GAP: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        place_strip,
        choose_packing,
        pack_readouts,
        hide_empty_asides,
    )
        .chain();
    app.add_systems(Update, systems.in_set(Ui::Show));
}

/// Marks the root of the score display.
#[derive(Component)]
pub(super) struct ScoreStrip;

/// Marks the parent of all readouts, whose plate keeps them clear of the scenery. The ways to play
/// add their own.
#[derive(Component)]
#[require(Packing, Node = readouts_node(), Fill(Role::Panel, 12.0))]
pub struct Readouts;

/// How much room each readout takes.
#[derive(Component, Clone, Copy, Default, PartialEq)]
enum Packing {
    /// One line of large readouts, each with its caption under its value.
    #[default]
    Roomy,
    /// Up to two lines of small readouts, each with its caption after its value.
    Tight,
    /// Like `Tight`, but with no captions.
    Bare,
}

/// Marks the node that holds a readout's caption.
///
/// This node is what gets hidden, and never the text inside. The page hides a text's own node when
/// it draws letters that the font lacks, and showing that node again would draw them twice.
#[derive(Component)]
struct Aside;

fn readouts_node() -> Node {
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        height: percent(100),
        align_content: AlignContent::Center,
        align_items: AlignItems::Center,
        padding: UiRect::left(px(6)),
        column_gap: px(GAP),
        overflow: Overflow::clip_x(),
        ..default()
    }
}

/// A picture, a `ValueText`, and a small `Caption`.
pub fn readout<'a>(readouts: &'a mut Widget, picture: impl Into<Picture>) -> Widget<'a> {
    let mut readout = readouts.child(Node {
        flex_grow: 1.0,
        flex_shrink: 0.0,
        justify_content: JustifyContent::Start,
        ..centred(FlexDirection::Row, GAP)
    });
    readout.icon(picture, 26.0);
    let mut texts = readout.child(Node::default());
    texts.line("", 22.0, Role::Text).with(Shows::ValueText);
    let mut aside = texts.child((Aside, Node::default()));
    aside.line("", 12.0, Role::Dim).with(Shows::Caption);
    readout.with(Caption::default())
}

/// Puts the strip right above the board. A result says all that the strip does, so the strip gives
/// way where a result leaves it too little room. Beside a start card, the pause button stays.
fn place_strip(
    mut strip: Single<&mut Node, With<ScoreStrip>>,
    mut readouts: Single<&mut Node, (With<Readouts>, Without<ScoreStrip>)>,
    phase: Res<State<Phase>>,
    layout: Res<Layout>,
    framing: Res<Framing>,
    menu: Res<State<Menu>>,
    rules: Res<Rules>,
) {
    let area = strip_area(&layout, &framing);
    place(&mut strip, area);
    let has_room = area.width() >= LEAST_WIDTH_BESIDE_CARD;
    // The arena's podium takes all the room that its result leaves.
    let fits_beside_result = has_room && !rules.is_arena();
    set_displayed(&mut strip, fits_beside_result || *menu != Menu::Result);
    set_displayed(&mut readouts, has_room || *phase != Phase::Ready);
}

fn strip_area(layout: &Layout, framing: &Framing) -> Rect {
    let rim_px = if framing.follows { 0.0 } else { framing.rim_px };
    let board = layout.in_units(framing.view.inflate(rim_px));
    let stage = layout.stage;
    let width = board.width().max(LEAST_WIDTH).min(stage.width());
    let centred_left = board.center().x - width / 2.0;
    let left = centred_left.min(stage.max.x - width).max(stage.min.x);
    Rect::new(left, board.min.y - HUD_HEIGHT, left + width, board.min.y)
}

/// Guesses a packing from the strip's width, and tightens it whenever the readouts spill over. They
/// can do that at any time, because names differ in length and numbers grow.
fn choose_packing(
    readouts: Single<(Entity, &mut Packing, Ref<Children>)>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    layout: Res<Layout>,
    framing: Res<Framing>,
    mut awake: ResMut<Awake>,
) -> Result {
    let (holder, mut packing, children) = readouts.into_inner();
    if children.is_changed() || layout.is_changed() || framing.is_changed() {
        let width = strip_area(&layout, &framing).width() - FINGER_SIZE - GAP;
        if width / (children.len() as f32) < ROOMY_WIDTH {
            *packing = Packing::Tight;
        } else {
            *packing = Packing::Roomy;
        }
        return Ok(());
    }

    let area_of = |entity: Entity| -> Result<Rect> {
        let (node, middle) = nodes.get(entity)?;
        Ok(Rect::from_center_size(middle.translation, node.size))
    };
    // The margin allows for rounding, and for the empty space above and below letters.
    let room = area_of(holder)?.inflate(2.0 * layout.px_per_unit);
    let mut spills = false;
    for readout in children.iter() {
        let area = area_of(readout)?;
        spills |= room.union(area) != room;
    }
    if spills {
        let tighter = match *packing {
            Packing::Roomy => Packing::Tight,
            Packing::Tight | Packing::Bare => Packing::Bare,
        };
        if packing.set_if_neq(tighter) {
            awake.stay();
        }
    }
    Ok(())
}

fn pack_readouts(
    readouts: Single<(Entity, &Packing), Changed<Packing>>,
    children: Query<&Children>,
    mut nodes: Query<&mut Node>,
    mut icons: Query<&mut Icon>,
    mut fonts: Query<&mut TextFont>,
) -> Result {
    let (holder, packing) = *readouts;
    let style = packing.style();
    nodes.get_mut(holder)?.flex_wrap = style.wrap;
    for readout in children.get(holder)?.iter() {
        nodes.get_mut(readout)?.flex_basis = style.basis;
        // A way to play may add more parts after these two.
        let parts = children.get(readout)?;
        let icon = parts[0];
        let texts = parts[1];
        let value = children.get(texts)?[0];
        icons.get_mut(icon)?.1 = style.icon_height;
        fonts.get_mut(value)?.font_size = style.value_size.into();
        *nodes.get_mut(texts)? = style.texts.clone();
    }
    Ok(())
}

/// The measures of a `Packing`.
struct ReadoutStyle {
    wrap: FlexWrap,
    basis: Val,
    icon_height: f32,
    value_size: f32,
    texts: Node,
}

impl Packing {
    fn style(self) -> ReadoutStyle {
        match self {
            Self::Roomy => ReadoutStyle {
                wrap: FlexWrap::NoWrap,
                // Equal shares keep each readout still when another gains a digit.
                basis: px(0),
                icon_height: 26.0,
                value_size: 22.0,
                texts: Node {
                    flex_direction: FlexDirection::Column,
                    ..default()
                },
            },
            Self::Tight | Self::Bare => ReadoutStyle {
                wrap: FlexWrap::Wrap,
                basis: Val::Auto,
                icon_height: 18.0,
                value_size: 16.0,
                texts: centred(FlexDirection::Row, 3.0),
            },
        }
    }
}

/// An empty text is still a line high, and would push its readout's value off the middle.
fn hide_empty_asides(
    packing: Single<&Packing>,
    asides: Query<(Entity, &mut Node), With<Aside>>,
    parents: Query<&ChildOf>,
    captions: Query<&Caption>,
) {
    for (aside, mut node) in asides {
        let mut above = captions.iter_many(parents.iter_ancestors(aside));
        let has_words = above.next().is_some_and(|caption| !caption.0.is_empty());
        set_displayed(&mut node, has_words && **packing != Packing::Bare);
    }
}
