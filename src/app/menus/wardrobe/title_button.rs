//! The player's own snake on the title, with the bar toward its next look.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui_widgets::Button;

use super::basket::NewLooks;
use super::earnings::Earnings;
use super::prize_bar::{describe_next_prize, prize_bar};
use crate::app::environment::Environment;
use crate::app::settings::Settings;
use crate::app::states::Menu;
use crate::app::store::Records;
use crate::app::ui::{GAP, ValueText, Widget, centred};
use crate::app::view::{Picture, Role, WARDROBE};
use crate::words::tr;

/// What it takes to spawn the button.
#[derive(SystemParam)]
pub struct OwnSnake<'w> {
    records: Res<'w, Records>,
    environment: Res<'w, Environment>,
    new_looks: Res<'w, NewLooks>,
}

impl OwnSnake<'_> {
    pub fn button(&self, parent: &mut Widget, settings: &Settings, height: f32) {
        let earnings = Earnings::of(&self.records, &self.environment);
        let node = Node {
            padding: UiRect::axes(px(GAP), px(2)),
            ..centred(FlexDirection::Row, GAP)
        };
        let mut button = parent.plate(tr!("my-snake"), accesskit::Role::Button, Role::Button, node);
        button.icon(Picture::dressed(WARDROBE.outfit(settings)), height);

        let mut aside = button.child(Node {
            align_items: AlignItems::Stretch,
            ..centred(FlexDirection::Column, 2.0)
        });
        let mut value = String::new();
        if let Some(look) = self.new_looks.waiting.first() {
            value = tr!("new");
            let mut news = aside.child(centred(FlexDirection::Column, 0.0));
            news.icon(look.picture(settings), height / 2.0);
            news.line(&value, 11.0, Role::Text);
        } else if let Some(prize) = earnings.next_prize() {
            aside
                .child(centred(FlexDirection::Row, 0.0))
                .icon(prize.picture(settings), height / 2.0);
            prize_bar(&mut aside.child(Node::default()), earnings, earnings.apples);
        }
        let help = describe_next_prize(earnings).unwrap_or_else(|| tr!("setup-looks-help"));
        button
            .with((Button, ValueText(value)))
            .help(help)
            .opens(Menu::Looks);
    }
}
