//! Copies the link to a run, and offers to sign it with the player's name.

use bevy::prelude::*;

use crate::app::choices::{Ask, ask_for_name, set_name};
use crate::app::environment::{Environment, Request};
use crate::app::session::{Challenge, CopyRunLink, ShareText, SharedRun};
use crate::app::settings::Settings;
use crate::app::states::Menu;
use crate::app::ui::{Notice, Subject};
use crate::sim::replay::LONGEST_LINK;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_and_follow_up);
}

/// What was copied last. It is copied again if the player then gives a name.
#[derive(Resource)]
struct LastCopied(ShareText);

fn copy_and_follow_up(copy: On<CopyRunLink>, mut commands: Commands) {
    commands.insert_resource(LastCopied(copy.0.clone()));
    commands.run_system_cached(copy_link);
    commands.run_system_cached(follow_up);
}

fn copy_link(
    copied: Res<LastCopied>,
    environment: Res<Environment>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let ShareText { words, replay, .. } = &copied.0;
    match replay.link(&environment.page_address, &settings.name) {
        Ok(link) => {
            if let Some(warning) = environment.warning_about(&link) {
                commands.trigger(Notice::News(warning));
            }
            commands.write_message(Request::Copy(format!("{words}{link}")));
        }
        Err(error) => {
            let problem = tr!("run-cannot-copy", cause = error.to_string());
            commands.trigger(Notice::Problem(problem));
        }
    }
}

fn follow_up(
    copied: Res<LastCopied>,
    environment: Res<Environment>,
    menu: Res<State<Menu>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let replay = &copied.0.replay;
    let link = replay.link(&environment.page_address, &settings.name);
    let is_too_long = link.is_ok_and(|link| link.len() > LONGEST_LINK);
    // Such a link may not reach a friend, and the share menu offers the replay as a file.
    if (environment.has_private_links() || is_too_long) && *menu != Menu::Share {
        SharedRun::plain(replay.clone()).open(&mut commands);
    }
    if Challenge::suits(replay) && settings.name.is_empty() && !settings.was_asked_for_name {
        settings.was_asked_for_name = true;
        let ask = Ask {
            title: tr!("ask-add-name"),
            then: |name, commands| {
                commands.run_system_cached_with(set_name, name);
                commands.run_system_cached(copy_link);
            },
            ..ask_for_name(&settings)
        };
        ask.open(&mut commands);
    }
}
