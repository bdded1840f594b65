//! The editor's buttons, and the line above them that says how the level stands.

use bevy::prelude::*;
use bevy::ui::Checked;
use bevy::ui_widgets::Activate;

use super::autosave::SavedDraft;
use super::brush::{Figure, Symmetry, Tool};
use super::brush_words::BrushWords;
use super::cursor::BoardCursor;
use super::open_level::Editor;
use super::review::Review;
use super::trial::{Trial, TryLevel};
use super::undo_buttons::undo_and_redo;
use super::viewport::BoardViewport;
use crate::app::controls::{Device, Intent};
use crate::app::settings::Command;
use crate::app::states::Menu;
use crate::app::ui::{
    Area, Caption, Columns, Help, Icon, LastDevice, Reserve, Say, ScreenShape, Spoken, Ui,
    ValueText, Widget, card_at_side, card_node, centred,
};
use crate::words::tr;

/// With this gap and padding, five buttons fit across the smallest phone at the largest text.
const COLUMNS: u16 = 5;
const GAP: f32 = 4.0;
const PADDING: f32 = 4.0;
const WIDTH_BELOW: f32 = 420.0;
const WIDTH_BESIDE: f32 = 290.0;
/// The status has room for three lines. Its height is fixed, so that the board stands still.
const STATUS_HEIGHT: f32 = 62.0;

const TOOLS: [Tool; 6] = [
    Tool::Wall,
    Tool::Erase,
    Tool::Start,
    Tool::Apple,
    Tool::Portal,
    Tool::Move,
];

pub(super) fn plugin(app: &mut App) {
    let show = (
        show_tool,
        show_figure,
        show_symmetry,
        show_status,
        show_saving,
    )
        .in_set(Ui::Describe)
        .run_if(in_state(Menu::Editor));
    app.init_resource::<BrushHint>()
        .add_systems(OnEnter(Menu::Editor), spawn_toolbar)
        .add_systems(Update, show);
}

/// The hint for whichever setting of the brush was changed last.
#[derive(Resource, Default)]
struct BrushHint(String);

#[derive(Component)]
struct ToolButton(Tool);

#[derive(Component)]
struct FigureButton;

#[derive(Component)]
struct SymmetryButton;

#[derive(Component)]
struct LeaveEditorButton;

#[derive(Component)]
struct EditorStatus;

fn spawn_toolbar(
    editor: Res<Editor>,
    shape: Res<ScreenShape>,
    mut hint: ResMut<BrushHint>,
    mut commands: Commands,
) {
    hint.0 = BrushWords::of_tool(editor.brush.tool).hint;
    let (side, width) = if shape.docks_below {
        (Reserve::Below, WIDTH_BELOW)
    } else {
        (Reserve::Beside, WIDTH_BESIDE)
    };
    let card = card_node(width, PADDING);
    let mut toolbar = card_at_side(&mut commands, Menu::Editor, Area::Safe, side, card);

    // Only a screen reader gets a heading, because the board needs the room.
    let hidden = Node {
        display: Display::None,
        ..default()
    };
    toolbar.child((Spoken, Text::new(tr!("editor")), hidden));
    let mut status_box = toolbar.child(Node {
        height: px(STATUS_HEIGHT),
        align_items: AlignItems::Stretch,
        ..centred(FlexDirection::Column, 0.0)
    });
    status_box.live_note().with(EditorStatus);

    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(COLUMNS, 1.0),
        column_gap: px(GAP),
        row_gap: px(GAP),
        flex_shrink: 0.0,
        ..default()
    };
    buttons(&mut toolbar.child((Columns(COLUMNS), grid)));
}

fn buttons(grid: &mut Widget) {
    for tool in TOOLS {
        let words = BrushWords::of_tool(tool);
        grid.picture_switch(words.picture, words.name)
            .help(words.hint)
            .with(ToolButton(tool))
            .observe(choose_tool);
    }
    grid.picture_button("icon-zoom", tr!("tool-zoom"))
        .help(tr!("tool-zoom-help"))
        .observe(|_: On<Activate>, mut viewport: ResMut<BoardViewport>| viewport.next_zoom());
    grid.picture_button("icon-free", "")
        .help(tr!("tool-figure-help"))
        .with(FigureButton)
        .observe(next_figure);
    grid.picture_button("icon-single", tr!("tool-mirror"))
        .help(tr!("tool-mirror-help"))
        .with(SymmetryButton)
        .observe(next_symmetry);
    grid.picture_button("icon-settings", tr!("more"))
        .help(tr!("tool-more-help"))
        .opens(Menu::LevelDetails);
    grid.picture_button("icon-left", tr!("back"))
        .with(LeaveEditorButton)
        .goes_back();
    undo_and_redo(grid);
    grid.picture_button("icon-watch", tr!("watch"))
        .help(tr!("tool-watch-help"))
        .does(|commands| commands.run_system_cached_with(try_draft, Trial::ByAutopilot));
    grid.picture_button("icon-try", tr!("tool-try"))
        .help(tr!("tool-try-help"))
        .shortcuts(&[Intent::Command(Command::Pause)])
        .does(|commands| commands.run_system_cached_with(try_draft, Trial::Myself));
}

fn try_draft(In(how): In<Trial>, editor: Res<Editor>, mut commands: Commands) {
    let draft = editor.draft().clone();
    commands.trigger(TryLevel { draft, how });
}

/// With keys or a gamepad, choosing a tool also puts the cursor on the board.
fn choose_tool(
    chosen: On<Activate>,
    buttons: Query<&ToolButton>,
    mut editor: ResMut<Editor>,
    viewport: Res<BoardViewport>,
    device: Res<LastDevice>,
    mut hint: ResMut<BrushHint>,
    mut commands: Commands,
) -> Result {
    let ToolButton(tool) = *buttons.get(chosen.entity)?;
    editor.brush.tool = tool;
    hint.0 = BrushWords::of_tool(tool).hint;
    if !matches!(device.0, Device::Mouse | Device::Touch) {
        commands.spawn(BoardCursor::new(&editor, &viewport));
    }
    Ok(())
}

fn next_figure(_: On<Activate>, mut editor: ResMut<Editor>, mut hint: ResMut<BrushHint>) {
    editor.brush.figure = match editor.brush.figure {
        Figure::Freehand => Figure::Line,
        Figure::Line => Figure::Rectangle,
        Figure::Rectangle => Figure::Freehand,
    };
    hint.0 = BrushWords::of_figure(editor.brush.figure).hint;
}

fn next_symmetry(_: On<Activate>, mut editor: ResMut<Editor>, mut hint: ResMut<BrushHint>) {
    editor.brush.symmetry = match editor.brush.symmetry {
        Symmetry::None => Symmetry::LeftAndRight,
        Symmetry::LeftAndRight => Symmetry::TopAndBottom,
        Symmetry::TopAndBottom => Symmetry::FourCorners,
        Symmetry::FourCorners => Symmetry::HalfTurn,
        Symmetry::HalfTurn => Symmetry::None,
    };
    hint.0 = BrushWords::of_symmetry(editor.brush.symmetry).hint;
}

fn show_tool(
    buttons: Query<(Entity, &ToolButton, Has<Checked>)>,
    editor: Res<Editor>,
    mut commands: Commands,
) {
    for (button, ToolButton(tool), is_checked) in &buttons {
        let is_chosen = *tool == editor.brush.tool;
        if is_chosen && !is_checked {
            commands.entity(button).insert(Checked);
        } else if !is_chosen && is_checked {
            commands.entity(button).remove::<Checked>();
        }
    }
}

fn show_figure(
    button: Single<(&mut Caption, &Children), With<FigureButton>>,
    mut icons: Query<&mut Icon>,
    editor: Res<Editor>,
) -> Result {
    let (mut caption, parts) = button.into_inner();
    let words = BrushWords::of_figure(editor.brush.figure);
    if caption.set_if_neq(Caption(words.name)) {
        // The first part of a picture button is its icon.
        icons.get_mut(parts[0])?.0 = words.picture.into();
    }
    Ok(())
}

/// The button is always called Mirror. Its picture shows the setting, and a screen reader says it.
fn show_symmetry(
    button: Single<(&mut ValueText, &Children), With<SymmetryButton>>,
    mut icons: Query<&mut Icon>,
    editor: Res<Editor>,
) -> Result {
    let (mut value, parts) = button.into_inner();
    let words = BrushWords::of_symmetry(editor.brush.symmetry);
    if value.set_if_neq(ValueText(words.name)) {
        icons.get_mut(parts[0])?.0 = words.picture.into();
    }
    Ok(())
}

fn show_status(
    mut status: Single<&mut Caption, With<EditorStatus>>,
    cursors: Query<(), With<BoardCursor>>,
    review: Res<Review>,
    editor: Res<Editor>,
    brush_hint: Res<BrushHint>,
    device: Res<LastDevice>,
    mut say: MessageWriter<Say>,
) {
    let is_on_gamepad = matches!(device.0, Device::Gamepad(_));
    let hint = if cursors.is_empty() {
        brush_hint.0.clone()
    } else if editor.is_drawing() && is_on_gamepad {
        tr!("tool-gamepad-stops")
    } else if editor.is_drawing() {
        tr!("tool-keys-stop")
    } else if is_on_gamepad {
        tr!("tool-gamepad-draws")
    } else {
        tr!("tool-keys-draw")
    };
    if status.set_if_neq(Caption(format!("{}\n{hint}", review.words))) {
        say.write(Say::News(format!("{} {hint}", review.words)));
    }
}

fn show_saving(mut help: Single<&mut Help, With<LeaveEditorButton>>, saved: Res<SavedDraft>) {
    let words = if saved.has_failed() {
        tr!("tool-not-saved")
    } else {
        tr!("tool-saved")
    };
    help.set_if_neq(Help(words));
}
