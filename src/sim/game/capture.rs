//! Copies a whole game between two steps, and puts the copy back later or in another world.
//!
//! Seeking in a replay and online play both need this. Each plugin names its own components and
//! resources once, through `CaptureApp`, and this file copies whatever has been named. A game that
//! never goes back in time needs nothing like it.

use std::hash::{Hash, Hasher};

use bevy::ecs::component::{ComponentId, Mutable};
use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;

use super::checksum::Checksum;

/// What a type must be able to do to be captured. In Bevy, a resource is a component too.
pub trait Captured: Component<Mutability = Mutable> + Clone {}
impl<T: Component<Mutability = Mutable> + Clone> Captured for T {}

/// Adds methods to `App` that name the parts of a game's state.
pub trait CaptureApp {
    /// Makes a component part of every capture, and of its checksum.
    fn capture<C: Captured + Hash>(&mut self) -> &mut Self;
    /// Makes a resource part of every capture, and of its checksum.
    fn capture_resource<R: Captured + Resource + Hash>(&mut self) -> &mut Self;
    /// Captures a component but leaves it out of the checksum, as suits a pilot's plans.
    fn capture_unsummed<C: Captured>(&mut self) -> &mut Self;
}

impl CaptureApp for App {
    fn capture<C: Captured + Hash>(&mut self) -> &mut Self {
        register_component::<C>(self, |world, holders| {
            ComponentValues::<C>::read(world, holders, Some(C::hash))
        });
        self
    }

    fn capture_unsummed<C: Captured>(&mut self) -> &mut Self {
        register_component::<C>(self, |world, holders| {
            ComponentValues::<C>::read(world, holders, None)
        });
        self
    }

    fn capture_resource<R: Captured + Resource + Hash>(&mut self) -> &mut Self {
        let read: ReadResource = |world| Box::new(ResourceValue(world.resource::<R>().clone()));
        let mut registry = self.world_mut().get_resource_or_init::<Registry>();
        registry.resources.push(read);
        self
    }
}

/// Finds a type's id, which Bevy gives it on first use. Most games never use most of the types.
type FindId = fn(&World) -> Option<ComponentId>;
/// Copies one type of component from the entities that hold it.
type ReadComponent = fn(&World, Vec<Entity>) -> Box<dyn Part>;
/// Copies one resource.
type ReadResource = fn(&World) -> Box<dyn Part>;

/// All that plugins have named.
#[derive(Resource, Default)]
struct Registry {
    components: Vec<(FindId, ReadComponent)>,
    resources: Vec<ReadResource>,
}

fn register_component<C: Component>(app: &mut App, read: ReadComponent) {
    let mut registry = app.world_mut().get_resource_or_init::<Registry>();
    registry.components.push((World::component_id::<C>, read));
}

/// Which of the registered components an entity has: bit N stands for the Nth of them.
type Makeup = u128;

/// Every entity that has a registered component.
///
/// Bevy keeps the entities that have the same components together, in an *archetype*, so the makeup
/// is worked out once for each archetype.
fn entities_of(world: &World) -> EntityHashMap<Makeup> {
    let components = &world.resource::<Registry>().components;
    let ids = Vec::from_iter(components.iter().map(|(find_id, _)| find_id(world)));
    let mut entities = EntityHashMap::new();
    for archetype in world.archetypes().iter() {
        if archetype.is_empty() {
            continue;
        }
        let mut makeup: Makeup = 0;
        for (bit, id) in ids.iter().enumerate() {
            if id.is_some_and(|id| archetype.contains(id)) {
                makeup |= 1 << bit;
            }
        }
        if makeup != 0 {
            let members = archetype.entities().iter();
            entities.extend(members.map(|member| (member.id(), makeup)));
        }
    }
    entities
}

/// A copy of a game.
pub struct Capture {
    entities: EntityHashMap<Makeup>,
    parts: Vec<Box<dyn Part>>,
}

impl Capture {
    pub fn of(world: &World) -> Self {
        let registry = world.resource::<Registry>();
        let entities = entities_of(world);

        // For each registered component, the entities that hold it.
        let mut holders = vec![Vec::new(); registry.components.len()];
        for (entity, makeup) in &entities {
            let mut bits_left = *makeup;
            while bits_left != 0 {
                let bit = bits_left.trailing_zeros() as usize;
                holders[bit].push(*entity);
                bits_left &= !(1 << bit);
            }
        }

        let mut parts = Vec::new();
        for ((_, read), holders) in registry.components.iter().zip(holders) {
            parts.push(read(world, holders));
        }
        for read in &registry.resources {
            parts.push(read(world));
        }
        Self { entities, parts }
    }

    /// Puts the captured game in the place of the world's own, which must have the same rules.
    pub fn restore(&self, world: &mut World) {
        let mut stand_ins = self.find_stand_ins(world);
        for part in &self.parts {
            part.restore(world, &mut stand_ins);
        }
    }

    /// A number that is equal for equal games, on every platform and whatever their entities' ids.
    pub fn checksum(&self) -> u64 {
        let mut sums = EntityHashMap::new();
        for (place, part) in self.parts.iter().enumerate() {
            part.sum(place, &mut sums);
        }
        // Adding the entities' sums gives the same total in any order.
        sums.values().map(Hasher::finish).sum()
    }

    /// Gives the world exactly one entity for each captured one, and maps the ids that differ.
    /// Entities with the right components are reused, so that they keep their sprites.
    fn find_stand_ins(&self, world: &mut World) -> EntityHashMap<Entity> {
        let mut unclaimed = entities_of(world);
        let mut missing = Vec::new();
        for (entity, makeup) in &self.entities {
            if unclaimed.get(entity) == Some(makeup) {
                unclaimed.remove(entity);
            } else {
                missing.push((*makeup, *entity));
            }
        }
        let mut spare = Vec::new();
        for (entity, makeup) in unclaimed {
            spare.push((makeup, entity));
        }

        // Both lists are walked from the highest makeup down, so that equal makeups meet.
        spare.sort_unstable();
        missing.sort_unstable();
        let mut stand_ins = EntityHashMap::new();
        for (makeup, entity) in missing.into_iter().rev() {
            while let Some((_, unneeded)) = spare.pop_if(|(other, _)| *other > makeup) {
                world.despawn(unneeded);
            }
            let stand_in = match spare.pop_if(|(other, _)| *other == makeup) {
                Some((_, alike)) => alike,
                None => world.spawn_empty().id(),
            };
            stand_ins.insert(entity, stand_in);
        }
        for (_, unneeded) in spare {
            world.despawn(unneeded);
        }
        stand_ins
    }
}

/// A system cannot take the whole world, but it can restore a capture with `commands.queue`.
impl Command for Capture {
    type Out = ();

    fn apply(self, world: &mut World) {
        self.restore(world);
    }
}

/// The copy of one type of component, or of one resource.
trait Part: Send + Sync {
    fn restore(&self, world: &mut World, stand_ins: &mut EntityHashMap<Entity>);
    /// Adds each value to its entity's sum. `place` tells this part from the others.
    fn sum(&self, place: usize, sums: &mut EntityHashMap<Checksum>);
}

type HashValue<C> = fn(&C, &mut Checksum);

struct ComponentValues<C> {
    values: Vec<(Entity, C)>,
    /// This is `None` for a component that the checksum leaves out.
    hash: Option<HashValue<C>>,
}

impl<C: Captured> ComponentValues<C> {
    fn read(world: &World, holders: Vec<Entity>, hash: Option<HashValue<C>>) -> Box<dyn Part> {
        let mut values = Vec::with_capacity(holders.len());
        for entity in holders {
            if let Some(value) = world.get::<C>(entity) {
                values.push((entity, value.clone()));
            }
        }
        Box::new(Self { values, hash })
    }
}

impl<C: Captured> Part for ComponentValues<C> {
    fn restore(&self, world: &mut World, stand_ins: &mut EntityHashMap<Entity>) {
        for (entity, mut value) in self.values.iter().cloned() {
            C::map_entities(&mut value, stand_ins);
            let entity = stand_ins.get_mapped(entity);
            if let Some(mut present) = world.get_mut::<C>(entity) {
                *present = value;
            } else {
                world.entity_mut(entity).insert(value);
            }
        }
    }

    fn sum(&self, place: usize, sums: &mut EntityHashMap<Checksum>) {
        let Some(hash) = self.hash else { return };
        for (entity, value) in &self.values {
            let sum = sums.entry(*entity).or_default();
            place.hash(sum);
            hash(value, sum);
        }
    }
}

struct ResourceValue<R>(R);

impl<R: Captured + Resource + Hash> Part for ResourceValue<R> {
    fn restore(&self, world: &mut World, stand_ins: &mut EntityHashMap<Entity>) {
        let mut value = self.0.clone();
        R::map_entities(&mut value, stand_ins);
        *world.resource_mut() = value;
    }

    fn sum(&self, _: usize, sums: &mut EntityHashMap<Checksum>) {
        // All the resources share one sum, under an id that no entity has.
        self.0.hash(sums.entry(Entity::PLACEHOLDER).or_default());
    }
}
