//! `keys`: each apple is locked up, and its key lies elsewhere.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::apples::Stock;
use crate::sim::game::{
    Apple, CaptureApp, Cue, DrawnAs, Edible, Hook, Listing, Placer, RuleApp, Serving, Solid,
    SolidKind, Tier, Trim, Trims, by_cell, unused_mark,
};
use crate::sim::rules::options::{OptionOf, switch};
use crate::sim::rules::streams::Purpose;

pub const KEYS: OptionOf<bool> = switch("keys");
pub const RULE: OptionalRule = OptionalRule {
    obstructs: true,
    ..OptionalRule::new(&KEYS.0, plugin).pictured("key")
};

fn plugin(rule: &mut RuleApp) {
    rule.capture::<Key>().capture::<Lock>();
    rule.on(Hook::Start, |mut stock: ResMut<Stock>| {
        stock.replacers.push(KEYS.name)
    })
    .on(Hook::Fed, unlock)
    .on(Hook::Serve, lock_up);
}

#[derive(Component, Clone, Hash)]
#[require(Edible { worth: 0, is_apple: false, sound: "key" })]
struct Key;

/// With its mark.
#[derive(Component, Clone, Hash)]
#[require(Solid(SolidKind::Lock))]
struct Lock(usize);

fn looks(kind: &'static str, mark: usize) -> impl Bundle {
    let tag = Trims(vec![Trim::new("tag", mark)]);
    (
        DrawnAs::new(kind).marked(mark),
        tag,
        Listing::marked(kind, mark).alone(),
    )
}

fn lock_up(
    apples: Query<(Entity, (&Apple, &Serving))>,
    locks: Query<&Lock>,
    stock: Res<Stock>,
    mut placer: Placer,
) {
    let step = placer.progress.step;
    let is_due = |(_, (apple, serving)): &(_, (&Apple, &Serving))| {
        stock.is_for(KEYS.name, apple, **serving, step)
    };
    let mut marks: Vec<usize> = locks.iter().map(|lock| lock.0).collect();
    for (cell, apple, (_, &serving)) in by_cell(&placer.pieces, apples.iter().filter(is_due)) {
        let draws = placer.draws(Purpose::named(KEYS.name), serving.0);
        if let Some(site) = placer.fair_site(draws, |_| true) {
            let mark = unused_mark(&marks);
            marks.push(mark);
            placer.pieces.despawn(apple);
            placer
                .pieces
                .spawn(cell, Tier::Item, (Key, serving, looks("key", mark)));
            placer
                .pieces
                .spawn(site, Tier::Item, (Lock(mark), serving, looks("lock", mark)));
        }
    }
}

fn unlock(
    locks: Query<(Entity, &Serving), With<Lock>>,
    keys: Query<&Serving, With<Key>>,
    mut placer: Placer,
    mut cues: MessageWriter<Cue>,
) {
    if keys.count() == locks.count() {
        return;
    }
    for (lock, &serving) in locks
        .iter()
        .filter(|(_, serving)| keys.iter().all(|key| key != *serving))
    {
        let (cell, apple) = (
            placer.pieces.cell_of(lock),
            Apple::placed(placer.progress.step),
        );
        placer.pieces.despawn(lock);
        placer.pieces.spawn(cell, Tier::Item, (apple, serving));
        cues.write(Cue::burst("open", cell, "lock"));
    }
}
