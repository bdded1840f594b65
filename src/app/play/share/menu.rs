//! The Share menu.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::filming::{Filming, Product};
use crate::app::environment::{Environment, Request};
use crate::app::play::common::words::describe_run;
use crate::app::play::common::{Pause, Share, ShareText, copies_link};
use crate::app::states::Menu;
use crate::app::ui::{Help, Notice, Open, back_button, grid, note, panel, pictured};
use crate::sim::replay::Replay;
use crate::words::time::date;

const PRIVATE_LINKS: &str = "This game knows no public page. Its links open only on this computer, or for someone \
    who pastes them into Snake. For anyone else, save the replay, a picture or a clip.";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_menu)
        .add_systems(OnEnter(Menu::Share), spawn_menu);
}

#[derive(Resource)]
struct Shared(Arc<Replay>);

fn open_menu(share: On<Share>, mut commands: Commands) {
    commands.insert_resource(Shared(share.0.clone()));
    commands.trigger(Pause);
    commands.trigger(Open(Menu::Share));
}

fn file_stem(replay: &Replay, environment: &Environment) -> String {
    format!(
        "snake-{}-score-{}",
        date(environment.local(environment.now_ms())),
        replay.claim.scores[0]
    )
}

fn spawn_menu(shared: Res<Shared>, environment: Res<Environment>, mut commands: Commands) {
    let film = |product: Product| {
        observe(
            move |_: On<Activate>,
                  shared: Res<Shared>,
                  environment: Res<Environment>,
                  mut commands: Commands| {
                commands.insert_resource(Filming::new(
                    shared.0.clone(),
                    file_stem(&shared.0, &environment),
                    product,
                ));
            },
        )
    };
    let buttons = children![
        (
            pictured("icon-save", "Save replay"),
            Help::new("A small file that Snake opens"),
            observe(save_replay)
        ),
        (
            pictured("icon-link", "Copy link"),
            copies_link(ShareText::plain(&shared.0)),
            Help::new("The whole run is in the link")
        ),
        (
            pictured("icon-picture", "Picture"),
            Help::new("The last board and the score"),
            film(Product::Picture)
        ),
        (
            pictured("icon-clip", "Clip"),
            Help::new("The last seconds, as a GIF"),
            film(Product::Clip)
        ),
    ];
    let rows = Children::spawn((
        Spawn(note(&describe_run(&shared.0, &environment))),
        SpawnIter(
            environment
                .has_private_links()
                .then(|| note(PRIVATE_LINKS))
                .into_iter(),
        ),
        Spawn((grid(2), buttons)),
    ));
    commands.spawn(panel(
        Menu::Share,
        "Share",
        400.0,
        rows,
        children![back_button()],
    ));
}

fn save_replay(
    _: On<Activate>,
    shared: Res<Shared>,
    environment: Res<Environment>,
    mut commands: Commands,
) {
    let name = format!("{}.replay", file_stem(&shared.0, &environment));
    match shared.0.to_text() {
        Ok(text) => _ = commands.write_message(Request::SaveFile { name, text }),
        Err(error) => commands.trigger(Notice::Problem(format!("That cannot be done: {error}."))),
    }
}
