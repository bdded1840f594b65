//! The list of tables, latest first. The daily challenges share one entry, which opens their own list.

use std::cmp::Reverse;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::names::table_names;
use crate::app::environment::Environment;
use crate::app::play::daily::{DAILY_KEY, streak};
use crate::app::session::ChosenTable;
use crate::app::states::Menu;
use crate::app::store::{Friends, Records, Table};
use crate::app::ui::{Panel, Reopen, Ui};
use crate::words::tr;

const MENU_WIDTH: f32 = 460.0;
const ENTRIES_A_PAGE: usize = 30;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pages>()
        .add_systems(OnEnter(Menu::Title), return_to_first_pages)
        .add_systems(OnEnter(Menu::Scores), spawn_list)
        .add_systems(OnEnter(Menu::Dailies), spawn_list)
        .add_systems(Update, show_new_scores.in_set(Ui::Describe));
}

/// The page that each of the two lists is on, counted from zero.
#[derive(Resource, Default)]
struct Pages {
    tables: usize,
    dailies: usize,
}

fn return_to_first_pages(mut pages: ResMut<Pages>) {
    *pages = Pages::default();
}

/// Another window may save scores while a list of them is open.
fn show_new_scores(records: Res<Records>, menu: Res<State<Menu>>, mut commands: Commands) {
    if records.is_changed() && matches!(menu.get(), Menu::Scores | Menu::Table) {
        commands.trigger(Reopen);
    }
}

/// The tables of one list, latest first. In the main list the latest daily stands for them all.
fn listed_tables(records: &Records, only_dailies: bool) -> Vec<(&String, &Table)> {
    let mut tables: Vec<_> = records.tables.iter().collect();
    tables.sort_by_key(|(_, table)| Reverse(table.last_played_ms()));
    let mut listed = Vec::new();
    let mut has_daily = false;
    for (key, table) in tables {
        let is_daily = key.starts_with(DAILY_KEY);
        let is_listed = if only_dailies {
            is_daily
        } else {
            !is_daily || !has_daily
        };
        if is_listed {
            listed.push((key, table));
        }
        has_daily |= is_daily;
    }
    listed
}

fn spawn_list(
    records: Res<Records>,
    environment: Res<Environment>,
    menu: Res<State<Menu>>,
    pages: Res<Pages>,
    friends: Res<Friends>,
    mut commands: Commands,
) {
    let only_dailies = *menu == Menu::Dailies;
    let tables = listed_tables(&records, only_dailies);
    let page_count = tables.len().div_ceil(ENTRIES_A_PAGE).max(1);
    let turns = if only_dailies {
        pages.dailies
    } else {
        pages.tables
    };
    // After the last page comes the first again.
    let page = turns % page_count;

    let title = if only_dailies {
        tr!("scores-dailies")
    } else {
        tr!("scores")
    };
    let mut panel = Panel::new(&mut commands, *menu.get(), title, MENU_WIDTH);
    let mut rows = panel.rows();
    let mut entries = rows.list(1);
    if !friends.is_empty() && !only_dailies {
        let runs = tr!("scores-run-count", count = friends.0.len());
        entries
            .entry(tr!("scores-friends"), runs)
            .opens(Menu::Friends);
    }
    let names = table_names(&records);
    for (key, table) in tables
        .iter()
        .skip(page * ENTRIES_A_PAGE)
        .take(ENTRIES_A_PAGE)
    {
        if key.starts_with(DAILY_KEY) && !only_dailies {
            let days = streak(&records, &environment);
            entries
                .entry(tr!("scores-dailies"), tr!("scores-streak", count = days))
                .opens(Menu::Dailies);
        } else {
            let best = table.runs.first().map_or(0, |run| run.score);
            let name = &names[key.as_str()];
            let best = tr!("scores-best", score = best);
            entries
                .pictured_entry(name.pictures.clone(), &name.words, best)
                .opens_for(ChosenTable((*key).clone()));
        }
    }
    if page_count > 1 {
        let is_last_page = page + 1 == page_count;
        let caption = if is_last_page {
            tr!("scores-latest")
        } else {
            tr!("scores-older")
        };
        rows.row().button(caption).observe(turn_page);
    }
    if tables.is_empty() {
        rows.note(tr!("scores-none"));
    }

    let mut footer = panel.footer();
    footer.back_button();
    footer
        .button(tr!("open"))
        .help(tr!("open-help"))
        .opens(Menu::Open);
}

fn turn_page(
    _: On<Activate>,
    menu: Res<State<Menu>>,
    mut pages: ResMut<Pages>,
    mut commands: Commands,
) {
    if *menu == Menu::Dailies {
        pages.dailies += 1;
    } else {
        pages.tables += 1;
    }
    commands.trigger(Reopen);
}
