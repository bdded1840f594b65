//! The skin: palette, widgets, focus, notices and narration. It knows no screen.

mod chart;
mod control;
mod focus;
mod layout;
mod menu_stack;
mod narration;
mod navigation;
mod notices;
mod panel;
mod pointing;
mod prose;
mod routing;
mod scrolling;
mod skin;
mod slider;
mod tiles;
mod typing;
mod widgets;

use bevy::prelude::*;
pub use chart::{Chart, chart};
pub use control::{
    Adjust, Adjustable, Caption, Control, Help, Shortcuts, Shows, ValueText, requests, triggers,
};
pub use focus::{Columns, FocusOrder, MenuRoot};
pub use layout::{Area, HUD_HEIGHT, Layout, Reserve, ScreenShape};
pub use menu_stack::{GoBack, Open, Reopen};
pub use narration::{Say, Spoken, spoken};
pub use notices::{Notice, NoticeText};
pub use panel::{
    back_button, card, column, docked_panel, frame, grid, list, panel, row, scroller, veiled,
};
pub use pointing::PointerQueue;
pub use prose::{feature, heading, help_line, legend, live_note, note};
pub use routing::{Intercepted, Intercepting, LastDevice};
pub use scrolling::Scroller;
pub use skin::{FONT, Fill, Icon, centred, line, place, text};
pub use slider::{Track, slider};
pub use tiles::{picture_button, picture_switch};
pub use typing::{Typed, typing_panel};
pub use widgets::{
    Arrow, button, entry, link, pictured, plate, primary, stacked, stepper, switch, tile,
};

use crate::app::view::Draw;

/// In `Update`, in this order. The board is drawn between `Arrange` and `Describe`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ui {
    /// Time passes: countdowns run, and replays are checked and searched.
    Flow,
    /// The window is shared out.
    Arrange,
    /// Features set what their widgets say.
    Describe,
    /// Widgets show and speak it.
    Show,
    /// They take their colours and pictures.
    Paint,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (Ui::Flow, Ui::Arrange, Draw::Style).chain());
    app.configure_sets(
        Update,
        (Draw::Ink, Ui::Describe, Ui::Show, Ui::Paint).chain(),
    );
    app.add_plugins((
        skin::plugin,
        layout::plugin,
        routing::plugin,
        pointing::plugin,
        control::plugin,
        (
            widgets::plugin,
            tiles::plugin,
            chart::plugin,
            typing::plugin,
        ),
        slider::plugin,
        focus::plugin,
        navigation::plugin,
        scrolling::plugin,
        (panel::plugin, prose::plugin),
        menu_stack::plugin,
        notices::plugin,
        narration::plugin,
    ));
}
