//! Captures a game between steps, restores it in any world that runs the same rules, and sums it.
//!
//! A plugin names each component or resource of its own once, through `CaptureApp`.

use std::hash::{Hash, Hasher};

use bevy::ecs::component::{ComponentId, Mutable};
use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;

use super::checksum::Checksum;

pub trait Captured: Component<Mutability = Mutable> + Clone {}
impl<T: Component<Mutability = Mutable> + Clone> Captured for T {}

pub trait CaptureApp {
    fn capture<C: Captured + Hash>(&mut self) -> &mut Self;
    fn capture_resource<R: Captured + Resource + Hash>(&mut self) -> &mut Self;
    /// For what is no part of the game's state, such as a pilot's plans.
    fn capture_unsummed<C: Captured>(&mut self) -> &mut Self;
}

impl CaptureApp for App {
    fn capture<C: Captured + Hash>(&mut self) -> &mut Self {
        add_component::<C>(self, |world, holders| {
            Values::<C>::read(world, holders, Some(C::hash))
        })
    }

    fn capture_unsummed<C: Captured>(&mut self) -> &mut Self {
        add_component::<C>(self, |world, holders| {
            Values::<C>::read(world, holders, None)
        })
    }

    fn capture_resource<R: Captured + Resource + Hash>(&mut self) -> &mut Self {
        let mut registry = self.world_mut().get_resource_or_init::<Registry>();
        registry
            .resources
            .push(|world| Box::new(OneValue(world.resource::<R>().clone())));
        self
    }
}

fn add_component<C: Component>(app: &mut App, read: ReadComponent) -> &mut App {
    let id = app.world_mut().register_component::<C>();
    let mut registry = app.world_mut().get_resource_or_init::<Registry>();
    registry.components.push((id, read));
    app
}

type ReadComponent = fn(&World, Vec<Entity>) -> Box<dyn Part>;

#[derive(Resource, Default)]
struct Registry {
    components: Vec<(ComponentId, ReadComponent)>,
    resources: Vec<fn(&World) -> Box<dyn Part>>,
}

/// Which of the registered components an entity has, a bit for each.
type Makeup = u128;

fn entities_of(world: &World) -> EntityHashMap<Makeup> {
    let components = &world.resource::<Registry>().components;
    let mut entities = EntityHashMap::new();
    for archetype in world
        .archetypes()
        .iter()
        .filter(|archetype| !archetype.is_empty())
    {
        let held = components
            .iter()
            .enumerate()
            .filter(|(_, (id, _))| archetype.contains(*id));
        let makeup: Makeup = held.map(|(bit, _)| 1 << bit).sum();
        if makeup != 0 {
            entities.extend(
                archetype
                    .entities()
                    .iter()
                    .map(|entity| (entity.id(), makeup)),
            );
        }
    }
    entities
}

pub struct Capture {
    entities: EntityHashMap<Makeup>,
    parts: Vec<Box<dyn Part>>,
}

impl Capture {
    pub fn of(world: &World) -> Self {
        let (registry, entities) = (world.resource::<Registry>(), entities_of(world));
        let mut holders = vec![Vec::new(); registry.components.len()];
        for (entity, mut makeup) in entities.iter().map(|(entity, makeup)| (*entity, *makeup)) {
            while makeup != 0 {
                holders[makeup.trailing_zeros() as usize].push(entity);
                makeup &= makeup - 1;
            }
        }
        let components = registry.components.iter().zip(holders);
        let components = components.map(|((_, read), holders)| read(world, holders));
        let resources = registry.resources.iter().map(|read| read(world));
        let parts = components.chain(resources).collect();
        Self { entities, parts }
    }

    /// Reuses the entities that are there, so that they keep their sprites.
    pub fn restore(&self, world: &mut World) {
        let mut spare = entities_of(world);
        let mut lacking = Vec::new();
        for (entity, makeup) in &self.entities {
            match spare.get(entity) {
                Some(present) if present == makeup => _ = spare.remove(entity),
                _ => lacking.push((*makeup, *entity)),
            }
        }
        let mut spare: Vec<_> = spare
            .into_iter()
            .map(|(entity, makeup)| (makeup, entity))
            .collect();
        spare.sort_unstable();
        lacking.sort_unstable();
        let mut stand_ins = EntityHashMap::new();
        for (makeup, entity) in lacking.into_iter().rev() {
            while let Some((_, unfit)) = spare.pop_if(|(other, _)| *other > makeup) {
                world.despawn(unfit);
            }
            let fit = spare.pop_if(|(other, _)| *other == makeup);
            stand_ins.insert(
                entity,
                fit.map_or_else(|| world.spawn_empty().id(), |fit| fit.1),
            );
        }
        for (_, unfit) in spare {
            world.despawn(unfit);
        }
        for part in &self.parts {
            part.restore(world, &mut stand_ins);
        }
    }

    /// Equal for equal games, on every platform and whatever their entities are called.
    pub fn checksum(&self) -> u64 {
        let mut sums = EntityHashMap::new();
        for (place, part) in self.parts.iter().enumerate() {
            part.sum(place, &mut sums);
        }
        sums.values().map(Hasher::finish).sum()
    }
}

impl Command for Capture {
    type Out = ();

    fn apply(self, world: &mut World) {
        self.restore(world);
    }
}

trait Part: Send + Sync {
    fn restore(&self, world: &mut World, stand_ins: &mut EntityHashMap<Entity>);
    fn sum(&self, place: usize, sums: &mut EntityHashMap<Checksum>);
}

struct Values<C>(Vec<(Entity, C)>, Option<fn(&C, &mut Checksum)>);

impl<C: Captured> Values<C> {
    fn read(
        world: &World,
        holders: Vec<Entity>,
        hash: Option<fn(&C, &mut Checksum)>,
    ) -> Box<dyn Part> {
        let read = |entity| Some((entity, world.get::<C>(entity)?.clone()));
        Box::new(Self(holders.into_iter().filter_map(read).collect(), hash))
    }
}

impl<C: Captured> Part for Values<C> {
    fn restore(&self, world: &mut World, stand_ins: &mut EntityHashMap<Entity>) {
        for (entity, mut value) in self.0.iter().cloned() {
            C::map_entities(&mut value, stand_ins);
            let entity = stand_ins.get_mapped(entity);
            match world.get_mut::<C>(entity) {
                Some(mut present) => *present = value,
                None => _ = world.entity_mut(entity).insert(value),
            }
        }
    }

    fn sum(&self, place: usize, sums: &mut EntityHashMap<Checksum>) {
        let Some(hash) = self.1 else { return };
        for (entity, value) in &self.0 {
            let sum = sums.entry(*entity).or_default();
            place.hash(sum);
            hash(value, sum);
        }
    }
}

struct OneValue<R>(R);

impl<R: Captured + Resource + Hash> Part for OneValue<R> {
    fn restore(&self, world: &mut World, stand_ins: &mut EntityHashMap<Entity>) {
        let mut value = self.0.clone();
        R::map_entities(&mut value, stand_ins);
        *world.resource_mut() = value;
    }

    fn sum(&self, _: usize, sums: &mut EntityHashMap<Checksum>) {
        self.0.hash(sums.entry(Entity::PLACEHOLDER).or_default());
    }
}
