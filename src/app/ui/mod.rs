//! The parts that every menu is made of: widgets, frames, focus, notices and narration.
//!
//! `widgets.rs` says how a menu is put together from them. Nothing here names a particular menu.

mod buttons;
mod chart;
mod control;
mod focus;
mod layout;
mod narration;
mod navigation;
mod notices;
mod panel;
mod pictures;
mod pointing;
mod prose;
mod reading_order;
mod routing;
mod rows;
mod scrolling;
mod shrinking;
mod skin;
mod slider;
mod stepper;
mod switch;
mod tiles;
mod typing;
mod way_back;
mod widgets;

use bevy::prelude::*;
pub use buttons::FINGER_SIZE;
pub use chart::{Across, Chart};
pub use control::{Adjust, Adjustable, Caption, CaptionPhrase, Control, Help, Shows, ValueText};
pub use focus::{Columns, FocusOrder, MenuRoot};
pub use layout::{Area, HUD_HEIGHT, Layout, Reserve, ScreenShape};
pub use narration::{Say, Spoken, spoken};
pub use notices::{BelowNotices, Notice, NoticeText};
pub use panel::{Panel, card_at_side, card_node, docked_card, veiled_card};
pub use pictures::Pictures;
pub use pointing::{IsPointerResting, PointerQueue};
pub use routing::{Intercepted, Intercepting, LastDevice};
pub use rows::GAP;
pub use scrolling::Scroller;
pub use skin::{
    Decoration, Fill, Icon, NO_BREAK_SPACE, centred, place, set_displayed, set_visible,
};
pub use slider::Track;
pub use stepper::{Arrow, StepsOnce};
pub use typing::{TextEntered, TypedText, spawn_typing_panel};
pub use way_back::{GoBack, Open, Reopen, Subject, WayBack};
pub use widgets::Widget;

use crate::app::view::Draw;

/// The stages of the interface's work, which run in this order in `Update`.
///
/// A system set is a label for a group of systems, so that whole groups can be put in order. The
/// board is drawn between `Arrange` and `Describe`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ui {
    /// Time passes: countdowns run, and replays are checked and searched.
    Flow,
    /// The window is shared out between the board and what stands beside it.
    Arrange,
    /// Features set what their widgets say.
    Describe,
    /// Widgets show and speak what they were told to say.
    Show,
    /// Nodes take their colours and pictures from the theme.
    Paint,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (Ui::Flow, Ui::Arrange, Draw::Style).chain());
    app.configure_sets(
        Update,
        (Draw::Ink, Ui::Describe, Ui::Show, Ui::Paint).chain(),
    );
    // One tuple holds at most 15 plugins, so they are added in two calls.
    app.add_plugins((
        skin::plugin,
        layout::plugin,
        routing::plugin,
        pointing::plugin,
        control::plugin,
        stepper::plugin,
        switch::plugin,
        tiles::plugin,
        chart::plugin,
        typing::plugin,
        slider::plugin,
        shrinking::plugin,
    ));
    app.add_plugins((
        focus::plugin,
        navigation::plugin,
        scrolling::plugin,
        panel::plugin,
        prose::plugin,
        pictures::plugin,
        way_back::plugin,
        notices::plugin,
        narration::plugin,
        reading_order::plugin,
    ));
}
