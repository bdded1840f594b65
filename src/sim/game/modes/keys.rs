//! `keys`: each apple is locked up, and its key lies elsewhere.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::apples::{Replaceable, Stock};
use crate::sim::game::{
    Apple, CaptureApp, Cue, DrawnAs, Edible, Hook, Listing, Placer, RuleApp, Serving, Solid,
    SolidKind, Tier, Trim, Trims, unused_marks,
};
use crate::sim::rules::options::{OptionOf, switch};
use crate::sim::rules::streams::Purpose;

pub const KEYS: OptionOf<bool> = switch("keys");
pub const RULE: OptionalRule = OptionalRule {
    obstructs: true,
    ..OptionalRule::new(&KEYS.0, plugin).pictured("key")
};

fn plugin(rule: &mut RuleApp) {
    rule.capture::<Key>();
    rule.capture::<Lock>();
    rule.on(Hook::Start, claim_apples);
    rule.on(Hook::Fed, open_locks);
    rule.on(Hook::Serve, lock_up_apples);
}

/// A key. It is `Edible`, so the eating stage picks it up like any food.
#[derive(Component, Clone, Hash)]
#[require(Edible { worth: 0, is_apple: false, sound: "key" })]
struct Key;

/// A lock. The number is the mark that it shares with its key, so that a player can pair them.
#[derive(Component, Clone, Hash)]
#[require(Solid(SolidKind::Lock))]
struct Lock(usize);

fn claim_apples(mut stock: ResMut<Stock>) {
    stock.replacers.push(KEYS.name);
}

/// Turns each new apple into a key, and puts its lock elsewhere. Where a lock would be unfair on
/// every cell, the apple stays as it is.
fn lock_up_apples(replaceable: Replaceable, locks: Query<&Lock>, mut placer: Placer) {
    let step = placer.progress.step;
    let due = replaceable.by(KEYS.name, step, &placer.pieces);
    if due.is_empty() {
        return;
    }
    let mut marks = unused_marks(locks.iter().map(|lock| lock.0).collect());
    for (cell, apple, serving) in due {
        let draws = placer.draws(Purpose::named(KEYS.name), serving.0);
        if let Some(site) = placer.fair_site(draws)
            && let Some(mark) = marks.next()
        {
            let key = (Key, serving, looks("key", mark));
            let lock = (Lock(mark), serving, looks("lock", mark));
            placer.pieces.despawn(apple);
            placer.pieces.spawn(cell, Tier::Item, key);
            placer.pieces.spawn(site, Tier::Item, lock);
        }
    }
}

/// The components that draw a key or a lock, and list it in the JSON state.
fn looks(kind: &'static str, mark: usize) -> impl Bundle {
    (
        DrawnAs::new(kind).marked(mark),
        Trims(vec![Trim::new("tag", mark)]),
        Listing::marked(kind, mark).alone(),
    )
}

/// Turns each lock whose key has been taken into an apple.
fn open_locks(
    locks: Query<(Entity, &Serving), With<Lock>>,
    keys: Query<&Serving, With<Key>>,
    mut placer: Placer,
    mut cues: MessageWriter<Cue>,
) {
    if keys.count() == locks.count() {
        return;
    }
    for (lock, &serving) in &locks {
        let is_key_on_board = keys.iter().any(|key| *key == serving);
        if is_key_on_board {
            continue;
        }
        let cell = placer.pieces.cell_of(lock);
        let apple = Apple::placed(placer.progress.step);
        placer.pieces.despawn(lock);
        placer.pieces.spawn(cell, Tier::Item, (apple, serving));
        cues.write(Cue::burst("open", cell, "lock"));
    }
}
