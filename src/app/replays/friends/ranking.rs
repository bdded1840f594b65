//! The games that friends have sent runs of, and the ranking of one such game.

use std::cmp::Reverse;
use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::removal::{RemovedRuns, remove_game};
use super::standings::{Player, Standing, games_among, standings};
use super::subjects::{RankedGame, ShownChallenge};
use crate::app::play::daily::daily_name;
use crate::app::session::{Challenge, Watch};
use crate::app::states::Menu;
use crate::app::store::{FriendRun, Friends, Records};
use crate::app::ui::{Panel, Widget};
use crate::sim::replay::Replay;
use crate::words::snakes::friend_name;
use crate::words::summary::RulesSummary;
use crate::words::text::capitalised;
use crate::words::time::exact_time;
use crate::words::{number, tr};

const WIDTH: f32 = 460.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RemovedRuns>()
        .add_systems(OnEnter(Menu::Friends), spawn_games)
        .add_systems(OnEnter(Menu::Ranking), spawn_ranking);
}

/// A game that friends have sent runs of.
struct ListedGame<'a> {
    any_run: &'a FriendRun,
    runs: usize,
    name: String,
}

/// The games in the order of their list. Those whose names would be alike are numbered.
fn listed_games(friends: &Friends) -> Vec<ListedGame<'_>> {
    let mut games = games_among(friends.0.values());
    // This puts the dailies first, and the latest of them at the top.
    games.sort_by_key(|&(run, _)| (Reverse(&run.table), &run.seed));
    let mut uses: HashMap<String, u32> = HashMap::new();
    let mut listed = Vec::new();
    for (any_run, runs) in games {
        let mut name = game_name(any_run);
        let number = uses.entry(name.clone()).or_default();
        *number += 1;
        if *number > 1 {
            name = tr!("scores-numbered", rules = name, number = *number);
        }
        listed.push(ListedGame {
            any_run,
            runs,
            name,
        });
    }
    listed
}

fn game_name(run: &FriendRun) -> String {
    if let Some(name) = daily_name(&run.table) {
        return name;
    }
    match Replay::unpack(&run.replay) {
        Ok(replay) => RulesSummary::of(&replay.rules).to_string(),
        Err(error) => capitalised(&error.to_string()),
    }
}

fn spawn_games(friends: Res<Friends>, removed: Res<RemovedRuns>, mut commands: Commands) {
    let title = tr!("friend-list-title");
    let mut menu = Panel::new(&mut commands, Menu::Friends, title, WIDTH);
    let mut rows = menu.rows();
    rows.note(tr!("friend-list-intro"));
    removed.offer(&mut rows);
    let mut entries = rows.list(1);
    for game in listed_games(&friends) {
        let runs = tr!("friend-run-count", count = game.runs);
        entries
            .pictured_entry(Vec::new(), game.name, runs)
            .opens_for(RankedGame(game.any_run.clone()));
    }
    menu.footer().back_button();
}

fn spawn_ranking(
    game: Res<RankedGame>,
    friends: Res<Friends>,
    records: Res<Records>,
    removed: Res<RemovedRuns>,
    mut commands: Commands,
) {
    let game = &game.0;
    let mut games = listed_games(&friends).into_iter();
    let listed = games.find(|listed| listed.any_run.is_same_game(game));
    let has_friends = listed.is_some();

    let mut menu = Panel::new(&mut commands, Menu::Ranking, tr!("ranking"), WIDTH);
    let mut rows = menu.rows();
    rows.note(listed.map_or_else(|| game_name(game), |listed| listed.name));
    if removed.0.iter().all(|run| run.is_same_game(game)) {
        removed.offer(&mut rows);
    }
    let mut entries = rows.list(1);
    for standing in standings(game, &friends, &records) {
        add_line(&mut entries, standing);
    }
    let mut footer = menu.footer();
    footer.back_button();
    if has_friends {
        footer
            .button(tr!("friend-remove-all"))
            .help(tr!("friend-remove-all-help"))
            .observe(remove_game);
    }
}

fn add_line(entries: &mut Widget, standing: Standing) {
    let place = standing.place;
    let result = format!(
        "{} · {}",
        number(standing.score),
        exact_time(standing.time_ms)
    );
    let line = match &standing.player {
        // The picture tells this line from that of a friend who calls themselves "You".
        Player::You => {
            let caption = tr!("friend-own-place", place = place);
            entries.pictured_entry(vec!["icon-face"], caption, result)
        }
        Player::Friend { name, .. } => {
            let caption = tr!("friend-place", place = place, name = friend_name(name));
            entries.pictured_entry(Vec::new(), caption, result)
        }
    };
    let Some(Ok(replay)) = standing.replay.as_deref().map(Replay::unpack) else {
        return;
    };
    let replay = Arc::new(replay);
    match standing.player {
        Player::You => line.triggers(Watch(replay)),
        Player::Friend { name, run_id } => line.opens_for(ShownChallenge {
            challenge: Challenge { replay, name },
            id: Some(run_id),
            is_from_ranking: true,
        }),
    };
}
