//! The Share menu.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::picture_and_clip::{Filming, Product};
use crate::app::environment::{Environment, Request};
use crate::app::replays::description::describe_run;
use crate::app::session::{CopyLevelLink, CopyRunLink, ShareText, SharedRun};
use crate::app::states::Menu;
use crate::app::ui::{Notice, Panel, Widget};
use crate::app::view::Art;
use crate::sim::replay::Replay;
use crate::words::time::iso_date;
use crate::words::tr;

const MENU_WIDTH: f32 = 400.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Share), spawn_menu);
}

/// The name of a run's files, without their endings.
fn file_stem(replay: &Replay, environment: &Environment) -> String {
    let today = iso_date(environment.local(environment.now_ms()));
    format!("snake-{today}-score-{}", replay.claim.scores[0])
}

fn spawn_menu(run: Res<SharedRun>, environment: Res<Environment>, mut commands: Commands) {
    let mut menu = Panel::new(&mut commands, Menu::Share, tr!("share"), MENU_WIDTH);
    let mut rows = menu.rows();
    rows.note(describe_run(&run.replay, &environment));
    if environment.has_private_links() {
        rows.note(tr!("share-private-links"));
    }
    link_buttons(&mut rows.row(), &run);
    let mut files = rows.row();
    files
        .stacked("icon-picture", tr!("share-picture"))
        .help(tr!("share-picture-help"))
        .with(Makes(Product::Picture))
        .observe(start_filming);
    files
        .stacked("icon-clip", tr!("share-clip"))
        .help(tr!("share-clip-help"))
        .with(Makes(Product::Clip))
        .observe(start_filming);
    files
        .stacked("icon-save", tr!("share-save"))
        .help(tr!("share-save-help"))
        .observe(save_replay);
    menu.footer().back_button();
}

/// A link is what most players come for, so it stands first.
fn link_buttons(buttons: &mut Widget, run: &SharedRun) {
    if let Some(level) = &run.own_level {
        buttons
            .pictured("icon-link", tr!("copy-link"))
            .help(tr!("mine-link-help"))
            .triggers(CopyLevelLink(level.clone()));
        return;
    }
    let mut texts = run.texts.clone();
    if texts.is_empty() {
        texts.push(ShareText::plain(&run.replay));
    }
    for text in texts {
        buttons
            .pictured("icon-link", text.caption.to_string())
            .help(tr!("share-link-help"))
            .triggers(CopyRunLink(text));
    }
}

/// What a button makes when it is pressed.
#[derive(Component)]
struct Makes(Product);

fn start_filming(
    press: On<Activate>,
    buttons: Query<&Makes>,
    run: Res<SharedRun>,
    environment: Res<Environment>,
    art: Art,
    mut commands: Commands,
) -> Result {
    let product = buttons.get(press.entity)?.0;
    let file_stem = file_stem(&run.replay, &environment);
    commands.insert_resource(Filming::new(run.replay.clone(), &file_stem, product, &art));
    Ok(())
}

fn save_replay(
    _: On<Activate>,
    run: Res<SharedRun>,
    environment: Res<Environment>,
    mut commands: Commands,
) {
    let name = format!("{}.replay", file_stem(&run.replay, &environment));
    match run.replay.to_text() {
        Ok(text) => {
            commands.write_message(Request::SaveFile { name, text });
        }
        Err(error) => {
            let problem = tr!("share-cannot-save", cause = error.to_string());
            commands.trigger(Notice::Problem(problem));
        }
    }
}
