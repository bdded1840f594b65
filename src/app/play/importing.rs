//! Importing an export: what it will change is shown first, and it can be undone.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::Checked;
use bevy::ui_widgets::{Activate, observe};

use crate::app::controls::Intent;
use crate::app::environment::Environment;
use crate::app::settings::Settings;
use crate::app::states::Menu;
use crate::app::store::{Export, Import, OwnLevels, Records, Store};
use crate::app::ui::{
    Adjust, GoBack, Notice, Open, Reopen, Shortcuts, button, note, panel, primary, switch, triggers,
};
use crate::words::text::counted;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer)
        .add_observer(undo)
        .add_systems(OnEnter(Menu::Import), spawn_preview);
}

#[derive(Event)]
pub(super) struct OfferImport(pub Box<Export>);

#[derive(Event, Clone)]
pub struct UndoImport;

#[derive(Resource)]
struct Offered(Export);

#[derive(Component)]
struct WithSettings;

/// All that an export holds.
#[derive(SystemParam)]
pub struct Saved<'w> {
    settings: ResMut<'w, Settings>,
    scores: ResMut<'w, Records>,
    levels: ResMut<'w, OwnLevels>,
}

impl Saved<'_> {
    pub fn export(&self) -> Export {
        Export {
            settings: self.settings.clone(),
            scores: self.scores.clone(),
            levels: self.levels.clone(),
        }
    }

    fn set(&mut self, saved: Export) {
        (*self.settings, *self.scores, *self.levels) = (saved.settings, saved.scores, saved.levels);
    }
}

fn offer(offer: On<OfferImport>, mut commands: Commands) {
    commands.insert_resource(Offered((*offer.0).clone()));
    commands.trigger(Open(Menu::Import));
    commands.trigger(Reopen);
}

fn spawn_preview(
    offered: Res<Offered>,
    saved: Saved,
    environment: Res<Environment>,
    mut commands: Commands,
) {
    let plan = Import::plan(saved.export(), offered.0.clone(), environment.now_ms());
    let adds = plan
        .additions()
        .map_or("It has no run or level that you lack.".into(), |what| {
            format!("It adds {what}.")
        });
    let outranked = match plan.outranked() {
        0 => String::new(),
        count => format!(
            " That moves {} of yours out of the ten best.",
            counted(count, "run")
        ),
    };
    let flip = |adjust: On<Adjust>, switches: Query<(), With<Checked>>, mut commands: Commands| {
        match switches.contains(adjust.entity) {
            true => _ = commands.entity(adjust.entity).remove::<Checked>(),
            false => _ = commands.entity(adjust.entity).insert(Checked),
        }
    };
    let settings = plan
        .has_other_settings()
        .then(|| (switch("Its settings too"), WithSettings, observe(flip)));
    let rows = Children::spawn((
        Spawn(note(&format!(
            "{adds}{outranked} Settings has a button to undo an import."
        ))),
        SpawnIter(settings.into_iter()),
    ));
    let footer = children![
        (
            button("Cancel"),
            Shortcuts(&[Intent::Back]),
            triggers(GoBack)
        ),
        (primary("Import"), observe(import)),
    ];
    commands.spawn(panel(
        Menu::Import,
        "Import this file?",
        420.0,
        rows,
        footer,
    ));
}

fn import(
    _: On<Activate>,
    with_settings: Query<(), (With<WithSettings>, With<Checked>)>,
    (offered, store, environment): (Res<Offered>, Res<Store>, Res<Environment>),
    mut saved: Saved,
    mut commands: Commands,
) {
    let plan = Import::plan(saved.export(), offered.0.clone(), environment.now_ms());
    commands.trigger(GoBack);
    commands.trigger(match plan.carry_out(&*store.0, !with_settings.is_empty()) {
        Ok((all, message)) => {
            saved.set(all);
            Notice::News(message)
        }
        Err(message) => Notice::Problem(message),
    });
}

fn undo(
    _: On<UndoImport>,
    (store, environment): (Res<Store>, Res<Environment>),
    mut saved: Saved,
    mut commands: Commands,
) {
    commands.trigger(Reopen);
    commands.trigger(
        match saved.export().undo_import(&*store.0, environment.now_ms()) {
            Ok(all) => {
                saved.set(all);
                Notice::News("The import is undone.".into())
            }
            Err(message) => Notice::Problem(message),
        },
    );
}
