//! Loads `Settings` and `Records` at start, and saves each whenever it changes.

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::document::{Document, load, save};
use super::worker::Job;
use super::{Records, Storage};
use crate::settings::Settings;

/// Needs a `Store` resource.
pub fn plugin(app: &mut App) {
    app.add_message::<Remark>()
        .configure_sets(Last, Saving.after(bevy::window::ExitSystems));
    keep::<Settings>(app);
    keep::<Records>(app);
}

#[derive(Resource, Clone)]
pub struct Store(pub Arc<dyn Storage>);

/// In `Last`. When the app is about to exit, this waits until everything is written.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Saving;

/// Something about saved data that the player should know.
#[derive(Message)]
pub struct Remark(pub String);

fn keep<D: Document + Resource<Mutability = Mutable> + Clone>(app: &mut App) {
    let mut remarks = Vec::new();
    let document: D =
        load(&*app.world().resource::<Store>().0, &mut remarks).unwrap_or_else(|cause| {
            remarks.push(format!("Could not read your saved {}: {cause}.", D::NAME));
            D::default()
        });
    app.world_mut()
        .write_message_batch(remarks.into_iter().map(Remark));
    app.insert_resource(document)
        .add_systems(Last, save_changes::<D>.in_set(Saving));
}

fn save_changes<D: Document + Resource<Mutability = Mutable> + Clone>(
    mut document: ResMut<D>,
    store: Res<Store>,
    exits: MessageReader<AppExit>,
    mut remarks: MessageWriter<Remark>,
    mut job: Local<Option<Job<(D, Vec<String>)>>>,
    mut is_unsaved: Local<bool>,
) {
    *is_unsaved |= document.is_changed() && !document.is_added();
    loop {
        if let Some(finished) = job.take_if(|job| job.is_done() || !exits.is_empty()) {
            let (merged, said) = finished.wait();
            document.bypass_change_detection().absorb(merged);
            remarks.write_batch(said.into_iter().map(Remark));
        }
        if job.is_some() || !std::mem::take(&mut *is_unsaved) {
            return;
        }
        let (storage, mut copy) = (store.0.clone(), document.clone());
        *job = Some(Job::start(move || {
            let mut said = Vec::new();
            let saved = save(&*storage, &mut copy, &mut said);
            said.extend(saved.err());
            (copy, said)
        }));
    }
}
