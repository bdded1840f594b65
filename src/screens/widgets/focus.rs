//! The page that is up, and how presses move its focus and work its controls.

use bevy::a11y::ActionRequest;
use bevy::prelude::*;

use super::pointing::point;
use super::{Control, Page, Target};
use crate::controls::Intent;
use crate::rules::Direction;
use crate::screens::{Layout, Say, Ui, pages};
use crate::settings::Command;
use crate::view::{Awake, Sound};

const TEXT_SCROLL_PX: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menu>()
        .add_systems(Update, obey_screen_reader.in_set(Ui::Flow));
    // Pages arrange their rows by the shape of the window.
    app.add_systems(
        Update,
        refresh_page
            .after(Ui::Arrange)
            .before(Ui::Show)
            .run_if(resource_changed::<Layout>),
    );
}

#[derive(Resource, Default)]
pub struct Menu {
    pub page: Option<Page>,
    pub focus: usize,
    pub(super) is_undrawn: bool,
    /// What is drawn belongs to another screen, and must not be hit.
    pub(super) is_new: bool,
    /// In UI units.
    pub(super) scroll: f32,
    pub(super) must_reveal_focus: bool,
    /// Until then a repeating key was held from before the page, as into a crash.
    had_fresh_turn: bool,
}

impl Menu {
    pub fn focused(&self) -> Option<&Control> {
        self.page.as_ref()?.controls().nth(self.focus)
    }
}

/// Puts up the page of the screen that has just been entered.
pub fn open_page(world: &mut World, focus: Option<usize>) {
    let page = pages::of_screen(world);
    let words: Vec<String> = page.iter().flat_map(Page::words).map(sentence).collect();
    let focus = focus
        .or(page.as_ref().map(|page| page.first_focus))
        .unwrap_or(0);
    world.insert_resource(Menu {
        page,
        focus,
        is_new: true,
        must_reveal_focus: true,
        ..default()
    });
    if !words.is_empty() {
        world.write_message(Say::News(words.join(" ")));
    }
    refresh_page(world);
    say_focus(world);
}

/// Describes the page again, because something that it shows may have changed.
pub fn refresh_page(world: &mut World) {
    let page = pages::of_screen(world);
    let mut menu = world.resource_mut::<Menu>();
    menu.focus = menu.focus.min(
        page.iter()
            .flat_map(Page::controls)
            .count()
            .saturating_sub(1),
    );
    (menu.page, menu.is_undrawn) = (page, true);
    world.resource_mut::<Awake>().stay();
}

pub fn handle(world: &mut World, intent: Intent) {
    if let Intent::Turn(_) = intent {
        world.resource_mut::<Menu>().had_fresh_turn = true;
    }
    let menu = world.resource::<Menu>();
    let Some(page) = &menu.page else { return };
    let (focus, count) = (menu.focus as i32, page.controls().count() as i32);
    let shortcut = match intent {
        Intent::Back => Some(page.on_back),
        Intent::Command(Command::Pause) => page.on_pause,
        Intent::Command(Command::Restart) => page.on_restart,
        _ => None,
    };
    match intent {
        Intent::Confirm => operate(world, None),
        Intent::Repeat(_) if !menu.had_fresh_turn => {}
        Intent::Turn(direction) | Intent::Repeat(direction) => {
            let across = [0, 0, -1, 1][direction as usize];
            if across != 0
                && menu
                    .focused()
                    .is_some_and(|control| control.adjust.is_some())
            {
                operate(world, Some(across));
            } else if across == 0 && page.control_rows().count() == 1 {
                // A page of text has no focus to follow.
                scroll(
                    world,
                    if direction == Direction::Up {
                        -TEXT_SCROLL_PX
                    } else {
                        TEXT_SCROLL_PX
                    },
                );
            } else {
                move_focus(world, neighbour(page, menu.focus, direction));
            }
        }
        Intent::Cycle(by) => move_focus(world, (focus + by).rem_euclid(count) as usize),
        Intent::Scroll(by) => scroll(world, by),
        Intent::Hover(at) | Intent::Touch(at) | Intent::Tap(at) | Intent::Drag { at, .. } => {
            point(world, intent, at)
        }
        _ => {
            if let Some(shortcut) = shortcut {
                act(world, Sound::Select, shortcut);
            }
        }
    }
}

/// Activates the focused control, or adjusts it.
pub(super) fn operate(world: &mut World, adjustment: Option<i32>) {
    let Some(control) = world.resource::<Menu>().focused() else {
        return;
    };
    let activate = control.activate.clone();
    match adjustment.zip(control.adjust.clone()) {
        Some((by, adjust)) => act(world, Sound::Move, |world| adjust(world, by)),
        None => act(world, Sound::Select, |world| activate(world)),
    }
}

fn act(world: &mut World, sound: Sound, action: impl FnOnce(&mut World)) {
    world.write_message(sound);
    action(world);
    refresh_page(world);
    say_focus(world);
}

fn move_focus(world: &mut World, to: usize) {
    let mut menu = world.resource_mut::<Menu>();
    menu.must_reveal_focus = true;
    if std::mem::replace(&mut menu.focus, to) != to {
        world.write_message(Sound::Move);
        say_focus(world);
    }
}

/// The control next to `from`; rows and columns both go round.
fn neighbour(page: &Page, from: usize, direction: Direction) -> usize {
    let mut first = 0;
    let rows: Vec<_> = page
        .control_rows()
        .map(|row| {
            first += row.len();
            first - row.len()..first
        })
        .collect();
    let Some(row) = rows.iter().position(|row| row.contains(&from)) else {
        return from;
    };
    let (here, column) = (&rows[row], from - rows[row].start);
    let there = match direction {
        Direction::Left => return here.start + (column + here.len() - 1) % here.len(),
        Direction::Right => return here.start + (column + 1) % here.len(),
        Direction::Up => &rows[(row + rows.len() - 1) % rows.len()],
        Direction::Down => &rows[(row + 1) % rows.len()],
    };
    there.start + column * there.len() / here.len()
}

pub(super) fn scroll(world: &mut World, logical_px: f32) {
    let layout = world.resource::<Layout>();
    let units = logical_px * layout.px_per_logical / layout.px_per_unit;
    world.resource_mut::<Menu>().scroll += units;
}

pub(super) fn say_focus(world: &mut World) {
    if let Some(control) = world.resource::<Menu>().focused() {
        let words = format!("{} {}", sentence(&control.spoken()), control.help);
        world.write_message(Say::Focus(words.trim_end().into()));
    }
}

fn sentence(text: &str) -> String {
    if text.ends_with(['.', '!', '…']) {
        text.into()
    } else {
        format!("{text}.")
    }
}

fn obey_screen_reader(
    mut requests: MessageReader<ActionRequest>,
    targets: Query<&Target>,
    mut commands: Commands,
) {
    for request in requests.read() {
        let node = Entity::try_from_bits(request.target_node.0)
            .and_then(|entity| targets.get(entity).ok());
        if let Some(&Target::Control(index)) = node {
            let is_click = request.action == accesskit::Action::Click;
            commands.queue(move |world: &mut World| {
                move_focus(world, index);
                if is_click {
                    operate(world, None);
                }
            });
        }
    }
}
