//! Measures what is on the screen, and lists all that is clipped, spills or is out of reach.

use std::collections::BTreeMap;

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, TextLayoutInfo};
use snake::internal::hud::{Floating, Readouts};
use snake::internal::language::Speech;
use snake::internal::rules::{Cell, Direction};
use snake::internal::settings::Settings;
use snake::internal::states::{Menu, Phase};
use snake::internal::ui::{
    Control, Decoration, Fill, Icon, Layout, MenuRoot, NoticeText, Scroller,
};
use snake::internal::view::{Framing, Role};

use super::rig::Rig;

pub const SIZES: [Vec2; 10] = [
    vec2(320.0, 568.0),
    vec2(568.0, 320.0),
    vec2(360.0, 640.0),
    vec2(640.0, 500.0),
    vec2(915.0, 412.0),
    vec2(860.0, 720.0),
    vec2(1920.0, 1080.0),
    vec2(640.0, 360.0),
    vec2(400.0, 600.0),
    vec2(412.0, 915.0),
];
const TEXT_SIZES: [u8; 3] = [100, 125, 150];
/// Only a word with more letters than this, as in a name, may be broken across two lines.
const LONGEST_WHOLE_WORD: usize = 12;
/// Japanese and Chinese start here. They have no spaces, and wrap between letters.
const FIRST_SPACELESS_LETTER: char = '\u{3000}';
/// No line of those two languages may begin with one of these.
const NEVER_FIRST: [char; 8] = ['。', '、', '，', '！', '？', '）', '」', '：'];

/// Rounding to pixels may be off by one.
pub fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(1.0).contains(inner.min) && outer.inflate(1.0).contains(inner.max)
}

pub fn overlap(one: Rect, other: Rect) -> bool {
    one.intersect(other).size().min_element() > 1.0
}

/// Where the texts and icons under a node are.
pub fn contents(rig: &Rig, node: Entity) -> Vec<Rect> {
    let parts = shown_parts(rig, node);
    parts.into_iter().map(|part| reach(rig, part)).collect()
}

fn shown_parts(rig: &Rig, node: Entity) -> Vec<Entity> {
    let mut parts = rig.descendants(node);
    parts.retain(|part| has::<Text>(rig, *part) || has::<Icon>(rig, *part));
    parts.retain(|part| !rig.area(*part).is_empty() && !has::<Decoration>(rig, *part));
    parts
}

/// A text counts as far as its letters reach, which may be beyond its node.
fn reach(rig: &Rig, part: Entity) -> Rect {
    let area = rig.area(part);
    match rig.app.world().get::<TextLayoutInfo>(part) {
        Some(letters) => area.union_point(area.min + letters.size - 1.0),
        None => area,
    }
}

fn has<C: Component>(rig: &Rig, node: Entity) -> bool {
    rig.app.world().entity(node).contains::<C>()
}

/// The nearest node above this one that has a `C`.
fn above<C: Component>(rig: &Rig, node: Entity) -> Option<Entity> {
    let parent = rig.app.world().get::<ChildOf>(node)?.parent();
    if has::<C>(rig, parent) {
        return Some(parent);
    }
    above::<C>(rig, parent)
}

fn all_with<C: Component>(rig: &Rig) -> Vec<Entity> {
    rig.all::<C>().into_iter().map(|(node, _)| node).collect()
}

fn window_size(rig: &Rig) -> Vec2 {
    rig.app.world().get::<Window>(rig.window).unwrap().size()
}

/// What can be seen of an area that belongs to this node.
fn seen(rig: &Rig, node: Entity, area: Rect) -> Rect {
    let in_window = area.intersect(Rect::from_corners(Vec2::ZERO, window_size(rig)));
    match rig.app.world().get::<CalculatedClip>(node) {
        Some(clip) => in_window.intersect(clip.clip),
        None => in_window,
    }
}

fn describe(rig: &Rig, node: Entity) -> String {
    if has::<Control>(rig, node) {
        return format!("the control {:?}", rig.name_of(node));
    }
    match rig.app.world().get::<Text>(node) {
        Some(text) => format!("{:.40}", format!("{:?}", text.0)),
        None => "an icon".into(),
    }
}

/// Each fault that has been found, with the windows and sizes of text that it was found at.
#[derive(Default)]
pub struct Misfits(BTreeMap<String, Vec<String>>);

impl Misfits {
    #[track_caller]
    pub fn assert_none(&self) {
        let mut report = String::new();
        for (fault, places) in &self.0 {
            report += &format!("\n{fault}, at {}", places.join(" "));
        }
        assert!(report.is_empty(), "{report}");
    }

    pub fn measure_everywhere(&mut self, rig: &mut Rig) {
        self.measure_in(&SIZES, rig);
    }

    /// Measures in these windows at every size of text, and then puts both back as they were.
    pub fn measure_in(&mut self, sizes: &[Vec2], rig: &mut Rig) {
        let first_size = window_size(rig);
        let first_text_size = rig.get::<Settings>().text_size;
        for size in sizes {
            let mut last_zoom = 0.0;
            for text_size in TEXT_SIZES {
                rig.world().resource_mut::<Settings>().text_size = text_size;
                let zoom = rig.resize(size.x, size.y).get::<Layout>().px_per_unit;
                // A small window has room for only so much zoom.
                if zoom != last_zoom {
                    self.measure(rig);
                }
                last_zoom = zoom;
            }
        }
        rig.world().resource_mut::<Settings>().text_size = first_text_size;
        rig.resize(first_size.x, first_size.y).laid_out();
    }

    /// Measures in the window as it is.
    pub fn measure(&mut self, rig: &mut Rig) {
        settle(rig);
        let size = window_size(rig);
        let text_size = rig.get::<Settings>().text_size;
        let mut faults = faults(rig);
        faults.extend(covered_by_start_card(rig));
        faults.sort();
        faults.dedup();
        for fault in faults {
            let language = rig.get::<Speech>().language().tag;
            let places = self
                .0
                .entry(format!("{language} {:?}: {fault}", rig.menu()));
            places
                .or_default()
                .push(format!("{}x{}/{text_size}", size.x, size.y));
        }
    }
}

/// Runs frames until no node moves and no text shrinks any more.
fn settle(rig: &mut Rig) {
    let mut last_look = (Vec::new(), Vec::new());
    let mut still_frames = 0;
    for _ in 0..60 {
        let nodes = all_with::<Node>(rig.frame(0));
        let areas: Vec<Rect> = nodes.iter().map(|node| rig.area(*node)).collect();
        let fonts = rig.all::<TextFont>();
        let font_sizes: Vec<FontSize> = fonts.iter().map(|(_, font)| font.font_size).collect();
        let look = (areas, font_sizes);
        still_frames = if look == last_look {
            still_frames + 1
        } else {
            0
        };
        if still_frames == 2 {
            return;
        }
        last_look = look;
    }
    panic!(
        "{:?} never stands still at {}",
        rig.menu(),
        window_size(rig)
    );
}

fn faults(rig: &Rig) -> Vec<String> {
    let mut faults = Vec::new();
    let mut roots = all_with::<MenuRoot>(rig);
    if roots.is_empty() {
        roots = all_with::<Floating>(rig);
    }
    roots.extend(all_with::<NoticeText>(rig));
    roots.extend(all_with::<Readouts>(rig));
    for root in roots {
        let parts = shown_parts(rig, root);
        for part in &parts {
            check_part(rig, *part, &mut faults);
            check_lines(rig, *part, &mut faults);
        }
        check_apart(rig, &parts, &mut faults);
    }
    let controls = rig.controls();
    for control in &controls {
        check_control(rig, *control, &mut faults);
    }
    check_apart(rig, &controls, &mut faults);
    faults
}

/// A start card leaves the snakes, their way ahead, an apple and the pause button in view.
fn covered_by_start_card(rig: &mut Rig) -> Vec<String> {
    if rig.menu() != Menu::None || rig.phase() != Phase::Ready {
        return Vec::new();
    }
    let state = rig.state();
    let card = rig.area_of::<Floating>();
    let board = rig.get::<Framing>().board;
    let is_covered = |cell: &[i32; 2]| overlap(card, rig.square(*cell).intersect(board));
    let mut faults = Vec::new();
    for snake in &state.snakes {
        if snake.body.iter().any(is_covered) {
            faults.push("the card covers a snake".into());
        }
        let [x, y] = snake.body[0];
        let mut ways = Direction::ALL.into_iter();
        let heading = ways.find(|way| way.name() == snake.heading).unwrap();
        let mut ahead = Cell::new(x, y);
        for _ in 0..4 {
            ahead = ahead.toward(heading);
            if is_covered(&[ahead.x, ahead.y]) {
                faults.push("the card covers the way ahead".into());
            }
        }
    }
    if !state.apples.is_empty() && state.apples.iter().all(is_covered) {
        faults.push("the card covers every apple".into());
    }
    let button = rig.pause_button();
    if button.is_empty() || overlap(card, button) {
        faults.push("the pause button is not in view".into());
    }
    faults
}

/// A text or an icon lies on the plate behind it, and is seen whole unless it has scrolled away.
fn check_part(rig: &Rig, part: Entity, faults: &mut Vec<String>) {
    let name = describe(rig, part);
    let area = reach(rig, part);
    let scroller = above::<Scroller>(rig, part);
    if !is_in_reach(rig, part, area) {
        faults.push(format!("{name} is clipped"));
    }
    if let Some(plate) = above::<Control>(rig, part).or(above::<Fill>(rig, part)) {
        let scrolls_over_plate = above::<Scroller>(rig, plate) != scroller;
        if !scrolls_over_plate && !holds(rig.area(plate), area) {
            faults.push(format!("{name} spills off its plate"));
        }
    }
    if let Some(readouts) = above::<Readouts>(rig, part) {
        let strip = rig.app.world().get::<ChildOf>(readouts).unwrap().parent();
        if !holds(rig.area(strip), area) {
            faults.push(format!("{name} spills out of the score display"));
        }
    }
    // Bevy clips a turned picture as if it were upright, so it would draw over the heading.
    if rig.app.world().get::<UiTransform>(part) != Some(&UiTransform::IDENTITY) {
        faults.push(format!("{name} is turned"));
    }
}

/// Whether an area is seen whole, or can be once its menu has been scrolled.
fn is_in_reach(rig: &Rig, node: Entity, area: Rect) -> bool {
    let Some(scroller) = above::<Scroller>(rig, node) else {
        return holds(seen(rig, node, area), area);
    };
    let viewport = rig.area(scroller);
    let is_within_width = viewport.min.x - 1.0 <= area.min.x && area.max.x <= viewport.max.x + 1.0;
    is_within_width && holds(seen(rig, scroller, viewport), viewport)
}

/// A text wraps between words, and leaves no number alone on a line.
fn check_lines(rig: &Rig, part: Entity, faults: &mut Vec<String>) {
    let node = rig.app.world().entity(part);
    let (Some(text), Some(block)) = (node.get::<Text>(), node.get::<ComputedTextBlock>()) else {
        return;
    };
    // The block keeps the lines of the last width that the layout tried, which may not be the one drawn.
    let glyphs = &node.get::<TextLayoutInfo>().unwrap().glyphs;
    if glyphs.iter().all(|glyph| glyph.line_index == 0) {
        return;
    }
    for line in block.buffer().lines().skip(1) {
        let range = line.text_range();
        let (Some(before), Some(words)) = (text.get(..range.start), text.get(range)) else {
            continue;
        };
        if before.ends_with('\n') {
            continue;
        }
        if words.starts_with(NEVER_FIRST) {
            faults.push(format!("{} starts a line with a mark", describe(rig, part)));
        }
        let is_letter = |mark: &char| mark.is_alphanumeric() && *mark < FIRST_SPACELESS_LETTER;
        let letters_before = before.chars().rev().take_while(is_letter).count();
        let letters_after = text[before.len()..].chars().take_while(is_letter).count();
        let is_broken = letters_before > 0 && letters_after > 0;
        if is_broken && letters_before + letters_after <= LONGEST_WHOLE_WORD {
            faults.push(format!("{} breaks inside a word", describe(rig, part)));
        }
        let word_before = before.trim_end().chars().rev().take_while(is_letter);
        if words.trim().parse::<u32>().is_ok() && word_before.count() <= LONGEST_WHOLE_WORD {
            faults.push(format!("{} leaves a number alone", describe(rig, part)));
        }
    }
}

fn check_control(rig: &Rig, control: Entity, faults: &mut Vec<String>) {
    let world = rig.app.world();
    let name = describe(rig, control);
    let area = rig.area(control);
    let scroller = above::<Scroller>(rig, control);
    let fits_viewport = scroller.is_none_or(|node| area.height() <= rig.area(node).height());
    if !fits_viewport || !is_in_reach(rig, control, area) {
        faults.push(format!("{name} is out of reach"));
    }

    // A menu that the player has scrolled may have left its main button behind.
    let is_main = world.get::<Fill>(control).unwrap().0 == Role::Accent;
    let has_focus = rig.get::<InputFocus>().get() == Some(control);
    let is_scrolled =
        scroller.is_some_and(|node| world.get::<ScrollPosition>(node).unwrap().y > 0.0);
    let ends_match = has_focus || (is_main && !is_scrolled);
    if ends_match && !holds(seen(rig, control, area), area) {
        faults.push(format!("{name} is not in view"));
    }
}

fn check_apart(rig: &Rig, nodes: &[Entity], faults: &mut Vec<String>) {
    let areas: Vec<Rect> = nodes
        .iter()
        .map(|node| seen(rig, *node, reach(rig, *node)))
        .collect();
    for (place, area) in areas.iter().enumerate() {
        for (earlier_place, earlier_area) in areas[..place].iter().enumerate() {
            if overlap(*area, *earlier_area) {
                let one = describe(rig, nodes[earlier_place]);
                faults.push(format!("{one} overlaps {}", describe(rig, nodes[place])));
            }
        }
    }
}
