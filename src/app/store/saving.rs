//! Loads each document at start, saves it whenever it changes, and takes in what others have saved.

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::document::{Document, load, save};
use super::worker::Job;
use super::{OwnLevels, Records, Storage, Unfinished};
use crate::app::settings::Settings;

const RETRY_SECONDS: f64 = 15.0;

/// Needs a `Store` resource.
pub fn plugin(app: &mut App) {
    app.add_message::<Remark>()
        .add_message::<Refresh>()
        .init_resource::<Jobs>()
        .configure_sets(Last, Saving.after(bevy::window::ExitSystems));
    keep::<Unfinished>(app);
    keep::<Settings>(app);
    keep::<Records>(app);
    keep::<OwnLevels>(app);
}

#[derive(Resource, Clone)]
pub struct Store(pub Arc<dyn Storage>);

/// In `Last`. When the app is about to exit, this waits until everything is written.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Saving;

/// Something about saved data that the player should know.
#[derive(Message)]
pub struct Remark(pub String);

/// Asks for what other windows have saved.
#[derive(Message)]
pub struct Refresh;

/// How many loads and saves are under way.
#[derive(Resource, Default)]
pub struct Jobs(pub u32);

trait Kept: Document + Resource<Mutability = Mutable> {}
impl<D: Document + Resource<Mutability = Mutable>> Kept for D {}

/// The document as it was sent and as it is now, the remarks, and why it could not be written.
type Report<D> = (D, D, Vec<String>, Option<String>);

#[derive(Resource)]
struct Saver<D: Kept> {
    /// What was stored when it was last seen.
    base: D,
    job: Option<Job<Report<D>>>,
    is_unsaved: bool,
    is_stale: bool,
    /// After a failure: when to try again, in seconds of real time, and what was said of it.
    retry: Option<(f64, String)>,
}

fn keep<D: Kept>(app: &mut App) {
    let mut remarks = Vec::new();
    let document =
        load::<D>(&*app.world().resource::<Store>().0, &mut remarks).unwrap_or_else(|cause| {
            remarks.push(format!("Could not read your saved {}: {cause}.", D::WORDS));
            None
        });
    let base = document.unwrap_or_default();
    app.world_mut()
        .write_message_batch(remarks.into_iter().map(Remark));
    app.insert_resource(base.clone())
        .insert_resource(Saver {
            base,
            job: None,
            is_unsaved: false,
            is_stale: false,
            retry: None,
        })
        .add_systems(Last, save_changes::<D>.in_set(Saving));
}

fn save_changes<D: Kept>(
    (mut document, saver): (ResMut<D>, ResMut<Saver<D>>),
    (store, time, mut jobs): (Res<Store>, Res<Time<Real>>, ResMut<Jobs>),
    (exits, mut refreshes): (MessageReader<AppExit>, MessageReader<Refresh>),
    mut remarks: MessageWriter<Remark>,
) {
    let (saver, now, is_exiting) = (
        saver.into_inner(),
        time.elapsed_secs_f64(),
        !exits.is_empty(),
    );
    let is_retry_due =
        saver.job.is_none() && saver.retry.as_ref().is_some_and(|(at, _)| *at <= now);
    saver.is_unsaved |= document.is_changed() || is_retry_due || is_exiting;
    saver.is_stale |= refreshes.read().count() > 0;
    loop {
        if let Some(finished) = saver.job.take_if(|job| job.is_done() || is_exiting) {
            let (sent, merged, said, failure) = finished.wait();
            jobs.0 -= 1;
            if merged != sent {
                match *document == sent {
                    true => *document = merged.clone(),
                    false => document.absorb(merged.clone(), &sent),
                }
            }
            let earlier = saver.retry.take().map(|(_, cause)| cause);
            let news = failure.clone().filter(|_| failure != earlier);
            remarks.write_batch(said.into_iter().chain(news).map(Remark));
            match failure {
                Some(cause) => saver.retry = Some((now + RETRY_SECONDS, cause)),
                None => saver.base = merged,
            }
        }
        if saver.job.is_some() {
            return;
        }
        let (is_unsaved, is_stale) = (
            std::mem::take(&mut saver.is_unsaved),
            std::mem::take(&mut saver.is_stale),
        );
        let writes = (is_unsaved || is_stale) && *document != saver.base;
        if !writes && !is_stale {
            saver.retry.take_if(|_| is_unsaved);
            return;
        }
        let (storage, sent, base) = (store.0.clone(), document.clone(), saver.base.clone());
        jobs.0 += 1;
        saver.job = Some(Job::start(move || {
            let (mut merged, mut said, mut failure) = (sent.clone(), Vec::new(), None);
            if writes {
                failure = save(&*storage, &mut merged, &base, &mut said).err();
            } else if let Ok(Some(stored)) = load(&*storage, &mut said) {
                merged.absorb(stored, &base);
            }
            (sent, merged, said, failure)
        }));
    }
}
