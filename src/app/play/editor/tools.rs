//! The editor's buttons, beside the board.

use bevy::prelude::*;
use bevy::ui::Checked;
use bevy::ui_widgets::{Activate, observe};

use super::brush::{Figure, Symmetry, Tool};
use super::hands::Cursor;
use super::level_menu::{TryLevel, Trying};
use super::review::Review;
use super::session::{Editor, save_draft};
use crate::app::controls::{Device, Intent};
use crate::app::play::common::{GoHome, Home};
use crate::app::settings::Command;
use crate::app::states::{Menu, Screen};
use crate::app::ui::{
    Area, Caption, Help, Icon, LastDevice, Open, Reserve, Say, ScreenShape, Shortcuts, Spoken, Ui,
    card, centred, frame, grid, live_note, picture_button, picture_switch, triggers,
};

const TOOLS: [(Tool, &str, &str, &str); 6] = [
    (Tool::Wall, "wall", "Wall", "Draw walls"),
    (Tool::Erase, "icon-erase", "Erase", "Clear cells"),
    (
        Tool::Start,
        "head",
        "Start",
        "Put the snake down; again, to turn it",
    ),
    (
        Tool::Apple,
        "apple",
        "Apple",
        "Apples that are there from the start",
    ),
    (
        Tool::Portal,
        "portal",
        "Portal",
        "Put one down, and then its twin",
    ),
    (
        Tool::Move,
        "icon-move",
        "Move",
        "Drag the board, once it is zoomed in",
    ),
];
const FIGURES: [(Figure, &str, &str); 3] = [
    (Figure::Free, "icon-free", "Free"),
    (Figure::Line, "icon-line", "Line"),
    (Figure::Rectangle, "icon-rectangle", "Box"),
];
const SYMMETRIES: [(Symmetry, &str, &str); 5] = [
    (Symmetry::None, "icon-single", "Single"),
    (Symmetry::Across, "icon-across", "Mirror"),
    (Symmetry::Down, "icon-down-flip", "Flip"),
    (Symmetry::Both, "icon-four", "Four"),
    (Symmetry::HalfTurn, "icon-half-turn", "Turn"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Editor), spawn_tools)
        .add_systems(
            Update,
            (show_brush, show_status)
                .in_set(Ui::Describe)
                .run_if(in_state(Menu::Editor)),
        );
}

#[derive(Component, Clone, Copy)]
enum Part {
    Tool(Tool),
    Figure,
    Symmetry,
}

#[derive(Component)]
struct Status;

fn edits(change: fn(&mut Editor)) -> impl Bundle {
    observe(move |_: On<Activate>, mut editor: ResMut<Editor>| change(&mut editor))
}

fn after<T: Copy + PartialEq>(values: &[(T, &str, &str)], current: T) -> T {
    let place = values
        .iter()
        .position(|(value, ..)| *value == current)
        .unwrap_or(0);
    values[(place + 1) % values.len()].0
}

fn spawn_tools(shape: Res<ScreenShape>, mut commands: Commands) {
    let tools = TOOLS.into_iter().map(|(tool, picture, name, help)| {
        (
            picture_switch(picture, name),
            Part::Tool(tool),
            Help::new(help),
            observe(choose_tool),
        )
    });
    let button = |picture, name, help| (picture_button(picture, name), Help::new(help));
    let tries = |who| {
        observe(
            move |_: On<Activate>, editor: Res<Editor>, mut commands: Commands| {
                commands.trigger(TryLevel(editor.draft.clone(), who))
            },
        )
    };
    let next_figure = edits(|editor| editor.brush.figure = after(&FIGURES, editor.brush.figure));
    let next_symmetry =
        edits(|editor| editor.brush.symmetry = after(&SYMMETRIES, editor.brush.symmetry));
    let buttons = Children::spawn((
        SpawnIter(tools),
        Spawn((
            button(
                "icon-zoom",
                "Zoom",
                "Closer, and then the whole board again",
            ),
            edits(Editor::zoom_on),
        )),
        Spawn((
            button("icon-free", "", "Freehand, lines or rectangles"),
            Part::Figure,
            next_figure,
        )),
        Spawn((
            button("icon-single", "", "Draw once, or with mirror images"),
            Part::Symmetry,
            next_symmetry,
        )),
        Spawn((
            button("icon-settings", "More", "Name, size, modes and sharing"),
            triggers(Open(Menu::LevelDetails)),
        )),
        Spawn((
            button("icon-left", "Back", "It is saved in My levels"),
            Shortcuts(&[Intent::Back]),
            observe(leave),
        )),
        Spawn((
            button("icon-undo", "Undo", ""),
            Shortcuts(&[Intent::Undo]),
            edits(Editor::undo),
        )),
        Spawn((
            button("icon-redo", "Redo", ""),
            Shortcuts(&[Intent::Redo]),
            edits(Editor::redo),
        )),
        Spawn((
            button("icon-watch", "Watch", "Watch the autopilot play it"),
            tries(Trying::ByAutopilot),
        )),
        Spawn((
            button("icon-try", "Try it", "Play it yourself"),
            Shortcuts(&[Intent::Command(Command::Pause)]),
            tries(Trying::Myself),
        )),
    ));
    let (side, direction, width) = match shape.docks_below {
        true => (Reserve::Below, FlexDirection::Column, 420.0),
        false => (Reserve::Beside, FlexDirection::Row, 300.0),
    };
    // Its height is fixed, so that the board stands still.
    let status = (
        Node {
            height: px(62),
            overflow: Overflow::clip(),
            align_items: AlignItems::Stretch,
            ..centred(FlexDirection::Column, 0.0)
        },
        children![(Status, live_note())],
    );
    let parts = children![
        (
            Spoken,
            Text::new("Editor"),
            Node {
                display: Display::None,
                ..default()
            }
        ),
        status,
        (grid(5), buttons)
    ];
    let holder = Node {
        justify_content: JustifyContent::End,
        ..centred(direction, 0.0)
    };
    commands.spawn(frame(
        Menu::Editor,
        (
            Area::Safe,
            holder,
            children![(card(width, 8.0), side, parts)],
        ),
    ));
}

fn choose_tool(
    chosen: On<Activate>,
    parts: Query<&Part>,
    (mut editor, device): (ResMut<Editor>, Res<LastDevice>),
    mut commands: Commands,
) {
    if let Ok(Part::Tool(tool)) = parts.get(chosen.entity) {
        editor.brush.tool = *tool;
    }
    if !matches!(device.0, Device::Mouse | Device::Touch) {
        commands.spawn(Cursor(editor.cursor_cell()));
    }
}

fn leave(_: On<Activate>, mut home: ResMut<Home>, mut commands: Commands) {
    commands.run_system_cached(save_draft);
    *home = Home {
        screen: Screen::Title,
        menu: Menu::MyLevels,
        caption: "My levels",
    };
    commands.trigger(GoHome);
}

fn show_brush(
    parts: Query<(Entity, &Part, Has<Checked>, &mut Caption, &Children)>,
    mut icons: Query<&mut Icon>,
    editor: Res<Editor>,
    mut commands: Commands,
) -> Result {
    for (entity, part, is_checked, mut caption, children) in parts {
        let (picture, name) = match *part {
            Part::Tool(tool) => {
                match (tool == editor.brush.tool, is_checked) {
                    (true, false) => _ = commands.entity(entity).insert(Checked),
                    (false, true) => _ = commands.entity(entity).remove::<Checked>(),
                    _ => {}
                }
                continue;
            }
            Part::Figure => (
                FIGURES[editor.brush.figure as usize].1,
                FIGURES[editor.brush.figure as usize].2,
            ),
            Part::Symmetry => (
                SYMMETRIES[editor.brush.symmetry as usize].1,
                SYMMETRIES[editor.brush.symmetry as usize].2,
            ),
        };
        if caption.set_if_neq(Caption(name.into())) {
            icons.get_mut(children[0])?.0 = picture.into();
        }
    }
    Ok(())
}

fn show_status(
    mut status: Single<&mut Caption, With<Status>>,
    cursors: Query<(), With<Cursor>>,
    (review, editor, device): (Res<Review>, Res<Editor>, Res<LastDevice>),
    mut say: MessageWriter<Say>,
) {
    let (confirm, back) = if let Device::Gamepad(_) = device.0 {
        ("A", "B")
    } else {
        ("Enter", "Esc")
    };
    let hint = match cursors.is_empty() {
        true => TOOLS[editor.brush.tool as usize].3.into(),
        false if editor.is_drawing() => format!("{confirm} ends the stroke"),
        false => format!("{confirm} draws · {back} for the tools"),
    };
    if status.set_if_neq(Caption(format!("{}\n{hint}", review.words))) {
        say.write(Say::News(status.0.replace('\n', " ")));
    }
}
