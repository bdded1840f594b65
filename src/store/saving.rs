//! Loads `Settings` and `Records` at start, and saves each whenever it changes.

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::document::{Document, load, save};
use super::worker::Job;
use super::{Records, Storage};
use crate::settings::Settings;

const RETRY_SECONDS: f64 = 15.0;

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

struct Saver<D> {
    /// It gives the merged document, its remarks, and whether it was written.
    job: Option<Job<(D, Vec<String>, Result<(), String>)>>,
    is_unsaved: bool,
    /// After a failure: when to try again, in seconds of real time, and what was said of it.
    retry: Option<(f64, String)>,
}

impl<D> Default for Saver<D> {
    fn default() -> Self {
        Self {
            job: None,
            is_unsaved: false,
            retry: None,
        }
    }
}

fn save_changes<D: Document + Resource<Mutability = Mutable> + Clone>(
    mut document: ResMut<D>,
    (store, time): (Res<Store>, Res<Time<Real>>),
    exits: MessageReader<AppExit>,
    mut remarks: MessageWriter<Remark>,
    mut saver: Local<Saver<D>>,
) {
    let (now, is_exiting) = (time.elapsed_secs_f64(), !exits.is_empty());
    if document.is_changed() && !document.is_added() {
        (saver.is_unsaved, saver.retry) = (true, None);
    }
    let is_retry_due =
        saver.job.is_none() && saver.retry.as_ref().is_some_and(|(at, _)| *at <= now);
    saver.is_unsaved |=
        is_retry_due || (is_exiting && (saver.job.is_some() || saver.retry.is_some()));
    loop {
        if let Some(finished) = saver.job.take_if(|job| job.is_done() || is_exiting) {
            let (merged, said, written) = finished.wait();
            document.bypass_change_detection().absorb(merged);
            let (earlier, failure) = (saver.retry.take().map(|(_, cause)| cause), written.err());
            let news = failure.clone().filter(|_| failure != earlier);
            remarks.write_batch(said.into_iter().chain(news).map(Remark));
            saver.retry = failure.map(|cause| (now + RETRY_SECONDS, cause));
        }
        if saver.job.is_some() || !std::mem::take(&mut saver.is_unsaved) {
            return;
        }
        let (storage, mut copy) = (store.0.clone(), document.clone());
        saver.job = Some(Job::start(move || {
            let mut said = Vec::new();
            let written = save(&*storage, &mut copy, &mut said);
            (copy, said, written)
        }));
    }
}
