//! The menu My snake: a tile for each skin, hat and fruit. The demo beside it wears the choice.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::basket::NewLooks;
use super::earnings::Earnings;
use super::look::{Look, Shelf};
use super::prize_bar::{count_toward, prize_row};
use crate::app::choices::{ask_for_name, toggle};
use crate::app::environment::Environment;
use crate::app::settings::Settings;
use crate::app::states::Menu;
use crate::app::store::Records;
use crate::app::ui::{Icon, Panel, ScreenShape, Subject, Ui, Widget, card_node};
use crate::app::view::Price;
use crate::words::text::labelled;
use crate::words::tr;

/// Under the board, this menu is lower than others, to leave the snake more room.
const MOST_HEIGHT_PERCENT: f32 = 60.0;
const WIDTH_BELOW: f32 = 500.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Looks), spawn_menu)
        .add_systems(Update, show_pictures.in_set(Ui::Describe));
}

fn spawn_menu(
    records: Res<Records>,
    environment: Res<Environment>,
    settings: Res<Settings>,
    shape: Res<ScreenShape>,
    mut new_looks: ResMut<NewLooks>,
    mut commands: Commands,
) {
    let earnings = Earnings::of(&records, &environment);
    // Prizes that no result has handed over yet are handed over here.
    let news = std::mem::take(&mut *new_looks).waiting;
    let mut menu = Panel::docked(&mut commands, Menu::Looks, tr!("my-snake"), &shape);
    if shape.docks_below {
        menu = menu.with(Node {
            max_height: percent(MOST_HEIGHT_PERCENT),
            ..card_node(WIDTH_BELOW, 6.0)
        });
    }
    let mut rows = menu.rows();
    prize_row(&mut rows, earnings, earnings.apples, &settings);
    for shelf in Shelf::ALL {
        rows.note(shelf.name());
        let mut tiles = rows.grid(shape.tiles_across);
        for look in shelf.looks() {
            if !earnings.allow(look) {
                locked_tile(&mut tiles, look, earnings, &settings);
            } else if news.first() == Some(&look) {
                open_tile(&mut tiles, look, &settings).with(AutoFocus);
            } else {
                open_tile(&mut tiles, look, &settings);
            }
        }
    }

    let ask = |_: On<Activate>, settings: Res<Settings>, mut commands: Commands| {
        ask_for_name(&settings).open(&mut commands);
    };
    let mut footer = menu.footer();
    footer.back_button();
    footer
        .button(tr!("name"))
        .help(tr!("looks-name-help"))
        .observe(ask);
}

fn open_tile<'a>(tiles: &'a mut Widget, look: Look, settings: &Settings) -> Widget<'a> {
    let binding = toggle(
        move |choices| look.is_worn(&choices.settings),
        move |choices| look.wear(&mut choices.settings),
    );
    tiles
        .large_picture_switch(look.picture(settings), look.item().name())
        .with((look, binding))
}

/// A tile that shows how many apples it still takes in place of its name, and does nothing.
fn locked_tile(tiles: &mut Widget, look: Look, earnings: Earnings, settings: &Settings) {
    let item = look.item();
    let missing = item.apples - earnings.apples;
    let mut task = tr!("looks-earn-apples", count = missing);
    if let Some(price) = item.price {
        let other = describe_price(price, earnings);
        task = tr!("looks-earn-either", first = task, second = other);
    }
    let cost = if earnings.next_prize() == Some(look) {
        count_toward(look, earnings)
    } else {
        tr!("apple-count", count = missing)
    };
    tiles
        .locked_picture(look.picture(settings), cost)
        .with(look)
        .help(labelled(&item.name(), &task));
}

/// The hats are shown on whichever skin is chosen.
fn show_pictures(
    tiles: Query<(&Look, &Children)>,
    mut icons: Query<&mut Icon>,
    settings: Res<Settings>,
) -> Result {
    for (look, parts) in &tiles {
        let mut icon = icons.get_mut(parts[0])?;
        let height = icon.1;
        icon.set_if_neq(Icon(look.picture(&settings), height));
    }
    Ok(())
}

fn describe_price(price: Price, earnings: Earnings) -> String {
    let (earned, needed) = earnings.towards(price);
    match price {
        Price::Stars(_) => tr!("looks-earn-stars", count = needed, earned = earned),
        Price::Medals(_) => tr!("looks-earn-medals", count = needed, earned = earned),
        Price::GoldMedals(_) => tr!("looks-earn-gold", count = needed, earned = earned),
    }
}
