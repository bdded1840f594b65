//! Finds the controls of the menu that is up, and where things are in the window.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui::Checkable;
use bevy::ui_widgets::Button;
use snake::internal::hud::PauseButton;
use snake::internal::rules::{Cell, Direction};
use snake::internal::steering::PadKey;
use snake::internal::ui::{Caption, Control, FocusOrder, ValueText, spoken};
use snake::internal::view::Framing;

use super::locale::translations_of;
use super::rig::Rig;

impl Rig {
    pub fn controls(&self) -> Vec<Entity> {
        self.get::<FocusOrder>().controls.clone()
    }

    pub fn name_of(&self, control: Entity) -> String {
        let control = self.app.world().entity(control);
        let (caption, value) = control.components::<(&Caption, &ValueText)>();
        spoken(caption, value, control.contains::<Checkable>())
    }

    #[track_caller]
    pub fn control(&self, label: &str) -> Entity {
        let found = self.translated_control(label).or_else(|| {
            let mut controls = self.controls().into_iter();
            controls.find(|control| self.name_of(*control).starts_with(label))
        });
        found.unwrap_or_else(|| panic!("there is no {label:?} on {:?}", self.menu()))
    }

    /// In another language, the control with the shortest caption that translates this label.
    fn translated_control(&self, label: &str) -> Option<Entity> {
        let caption = |control: &Entity| &self.app.world().get::<Caption>(*control).unwrap().0;
        let mut found = Vec::new();
        for pieces in translations_of(label) {
            let mut controls = self.controls();
            controls.retain(|control| pieces.iter().all(|piece| caption(control).contains(piece)));
            found.extend(controls);
        }
        found
            .into_iter()
            .min_by_key(|control| caption(control).len())
    }

    pub fn focus(&self) -> Entity {
        self.get::<InputFocus>().get().expect("a menu is up")
    }

    pub fn focused(&self) -> String {
        self.name_of(self.focus())
    }

    /// Asserts that a screen reader hears these words in the name of a control.
    #[track_caller]
    pub fn says_of(&mut self, label: &str, words: &str) -> &mut Self {
        let name = self.name_of(self.control(label));
        assert!(name.contains(words), "{words:?} is not in {name:?}");
        self
    }

    pub fn area(&self, node: Entity) -> Rect {
        let (node, at) = self
            .app
            .world()
            .entity(node)
            .components::<(&ComputedNode, &UiGlobalTransform)>();
        Rect::from_center_size(at.translation, node.size)
    }

    pub fn area_of<C: Component>(&self) -> Rect {
        self.area(self.all::<C>()[0].0)
    }

    pub fn square(&self, [x, y]: [i32; 2]) -> Rect {
        let framing = self.get::<Framing>();
        Rect::from_center_size(
            framing.centre_of(Cell::new(x, y)),
            Vec2::splat(framing.cell_px),
        )
    }

    pub fn middle_of(&self, label: &str) -> Vec2 {
        self.area(self.control(label)).center()
    }

    pub fn pad_key(&self, direction: Direction) -> Vec2 {
        let keys = self.all::<PadKey>();
        self.area(keys.iter().find(|(_, key)| key.0 == direction).unwrap().0)
            .center()
    }

    pub fn pause_button(&self) -> Rect {
        self.area_of::<PauseButton>()
    }

    /// Everything that can be pointed at.
    pub fn targets(&self) -> Vec<Entity> {
        let buttons = self.all::<Button>().into_iter().map(|(entity, _)| entity);
        buttons
            .chain(self.all::<Control>().into_iter().map(|(entity, _)| entity))
            .collect()
    }

    pub fn descendants(&self, node: Entity) -> Vec<Entity> {
        let children = self.app.world().get::<Children>(node).into_iter().flatten();
        children
            .flat_map(|child| [vec![*child], self.descendants(*child)].concat())
            .collect()
    }

    /// The parts of a control that have a `C`.
    pub fn parts<C: Component>(&self, label: &str) -> Vec<Rect> {
        let parts = self.descendants(self.control(label)).into_iter();
        parts
            .filter(|part| self.app.world().entity(*part).contains::<C>())
            .map(|part| self.area(part))
            .collect()
    }

    /// Lets whatever has to be measured find its place.
    pub fn laid_out(&mut self) -> &mut Self {
        for _ in 0..4 {
            self.frame(0);
        }
        self
    }
}
