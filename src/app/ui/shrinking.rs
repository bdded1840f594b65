//! Makes a text smaller where one of its words is too wide for its place.
//!
//! A word's width depends on the language and on the fonts that the player's system has, so no size
//! suits everyone. A caption reads better a little smaller than broken in the middle of a word.

use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, TextLayoutInfo};
use bevy::ui::widget::text_system;

use super::{Layout, Ui};
use crate::app::view::Awake;

/// In each frame, a text that does not fit keeps this share of its size.
const SHRINK_FACTOR: f32 = 0.9;
const SMALLEST_SIZE: f32 = 8.0;
/// A longer word is part of a name or a link. It would not fit at any size, so it is left to break.
const LONGEST_WORD_LETTERS: usize = 16;
/// Japanese and Chinese start here. They have no spaces, and a line may end after any letter.
const FIRST_SPACELESS_LETTER: char = '\u{3000}';

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, restore_sizes.in_set(Ui::Paint));
    app.add_systems(PostUpdate, shrink_texts.after(text_system));
}

/// Marks a text that has been made smaller.
#[derive(Component)]
struct Shrunk {
    full_size: FontSize,
    /// The part of the window that menus had at the time.
    safe_area: Rect,
}

/// Bevy changes a text's `TextLayoutInfo` whenever it has laid the text out anew.
fn shrink_texts(
    texts: Query<
        (
            Entity,
            &Text,
            &mut TextFont,
            &ComputedTextBlock,
            &ComputedNode,
        ),
        Changed<TextLayoutInfo>,
    >,
    layout: Res<Layout>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (entity, text, mut font, lines, node) in texts {
        let size = font.font_size.eval(Vec2::ZERO, 0.0);
        if size <= SMALLEST_SIZE || node.is_empty() || !breaks_a_word(text, size, lines, node) {
            continue;
        }
        if text.split_whitespace().any(is_too_long) {
            continue;
        }
        commands.entity(entity).try_insert_if_new(Shrunk {
            full_size: font.font_size,
            safe_area: layout.safe,
        });
        // Bevy keeps an image of letters for each size, so whole sizes keep those few.
        let smaller = (size * SHRINK_FACTOR).round();
        font.font_size = smaller.max(SMALLEST_SIZE).into();
        awake.stay();
    }
}

/// Other words, or another window, may fit at the full size.
fn restore_sizes(
    texts: Query<(Entity, Ref<Text>, &Shrunk, &mut TextFont)>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    for (entity, text, shrunk, mut font) in texts {
        if text.is_changed() || shrunk.safe_area != layout.safe {
            font.font_size = shrunk.full_size;
            commands.entity(entity).try_remove::<Shrunk>();
        }
    }
}

fn is_too_long(word: &str) -> bool {
    word.chars().count() > LONGEST_WORD_LETTERS
}

#[cfg(not(target_arch = "wasm32"))]
fn breaks_a_word(text: &str, _size: f32, lines: &ComputedTextBlock, _node: &ComputedNode) -> bool {
    has_line_that_starts_inside_a_word(text, lines)
}

/// On the page, the browser lays out any text that the game's own font cannot draw.
#[cfg(target_arch = "wasm32")]
fn breaks_a_word(text: &str, size: f32, lines: &ComputedTextBlock, node: &ComputedNode) -> bool {
    use crate::app::lettering::browser::BrowserText;
    use crate::app::lettering::has_all_letters;

    if has_all_letters(text) {
        return has_line_that_starts_inside_a_word(text, lines);
    }
    let whole_words = TextLayout::new(Justify::Left, LineBreak::WordBoundary);
    let text = BrowserText::new(text, size / node.inverse_scale_factor, whole_words);
    // With no room at all, each word has a line of its own, and the widest gives the width.
    let widest_word_px = text.size(0.0).x;
    // The layout rounds a node's edges to whole pixels, which can take one from its width.
    widest_word_px > node.size.x + 1.0
}

fn has_line_that_starts_inside_a_word(text: &str, lines: &ComputedTextBlock) -> bool {
    let is_letter = |mark: char| mark.is_alphabetic() && mark < FIRST_SPACELESS_LETTER;
    for line in lines.buffer().lines() {
        if let Some((before, after)) = text.split_at_checked(line.text_range().start)
            && before.ends_with(is_letter)
            && after.starts_with(is_letter)
        {
            return true;
        }
    }
    false
}
