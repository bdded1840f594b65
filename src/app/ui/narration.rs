//! Speaks to screen readers: through AccessKit on the desktop, and the live region on the page.

use accesskit::{Live, Role};
use bevy::a11y::AccessibilityNode;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui::Checkable;

use super::control::ShowWords;
use super::{Caption, Help, MenuRoot, Ui, ValueText};
use crate::words::text::sentence;

pub(super) fn plugin(app: &mut App) {
    let mut node = accesskit::Node::new(Role::Label);
    node.set_live(Live::Polite);
    app.world_mut().spawn((
        Name::new("Live region"),
        LiveRegion,
        AccessibilityNode(node),
    ));
    let systems = (say_new_menu, say_focus, fill_live_region).chain();
    app.add_message::<Say>()
        .add_systems(Update, systems.after(ShowWords).in_set(Ui::Show));
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Say {
    News(String),
    /// The focused control. AccessKit reads that from the focus itself.
    Focus(String),
}

/// This text is read out as its menu opens.
#[derive(Component)]
pub struct Spoken;

#[derive(Component)]
struct LiveRegion;

/// A control's caption and value, as they are said.
pub fn spoken(Caption(caption): &Caption, ValueText(value): &ValueText, is_switch: bool) -> String {
    match (caption.is_empty() || value.is_empty(), is_switch) {
        (true, _) => format!("{caption}{value}"),
        (_, true) => format!("{caption}: {}", value.to_lowercase()),
        _ => format!("{caption}: {value}"),
    }
}

fn say_new_menu(
    root: Single<Entity, Added<MenuRoot>>,
    (children, texts): (Query<&Children>, Query<&Text, With<Spoken>>),
    mut say: MessageWriter<Say>,
) {
    let texts = texts.iter_many(children.iter_descendants_depth_first(*root));
    say.write(Say::News(
        texts
            .map(|text| sentence(text))
            .collect::<Vec<_>>()
            .join(" "),
    ));
}

/// Whenever the focus moves, or what it is on changes.
fn say_focus(
    controls: Query<(&Caption, &ValueText, &Help, Has<Checkable>)>,
    focus: Res<InputFocus>,
    mut say: MessageWriter<Say>,
    mut said: Local<Option<(Entity, String)>>,
) {
    let now = focus.get().and_then(|control| {
        let (caption, value, Help(help), is_switch) = controls.get(control).ok()?;
        let words = format!("{} {help}", sentence(&spoken(caption, value, is_switch)));
        Some((control, words.trim_end().to_owned()))
    });
    if now != *said {
        say.write_batch(now.iter().map(|(_, words)| Say::Focus(words.clone())));
        *said = now;
    }
}

fn fill_live_region(
    mut said: MessageReader<Say>,
    mut region: Single<&mut AccessibilityNode, With<LiveRegion>>,
) {
    let news = said.read().filter_map(|said| match said {
        Say::News(news) => Some(news.as_str()),
        Say::Focus(_) => None,
    });
    let news: Vec<&str> = news.collect();
    if !news.is_empty() {
        region.set_value(news.join(" "));
    }
}
