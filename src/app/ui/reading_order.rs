//! Gives a screen reader the menus in the order in which they stand on the screen.
//!
//! Bevy keeps a node's place among its siblings only if their parent has an `AccessibilityNode`.
//! Otherwise it lists the node under the window, in no set order. So every node gets one.

use accesskit::{Action, Role};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui_widgets::Button;

use super::Widget;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, describe_plain_nodes.before(UiSystems::Prepare));
}

impl Widget<'_> {
    /// Makes this a button that is no `Control`: the focus never comes to it, but a pointer or a
    /// screen reader can click it.
    pub fn named_button(self, name: &str) -> Self {
        let mut accessible = accesskit::Node::new(Role::Button);
        accessible.set_label(name);
        accessible.add_action(Action::Click);
        self.with((Button, Pickable::default(), AccessibilityNode(accessible)))
    }

    /// Gives a screen reader these words for a node that is mostly pictures.
    pub fn heard_as(self, words: &str) -> Self {
        let mut accessible = accesskit::Node::new(Role::Label);
        accessible.set_value(words);
        self.with(AccessibilityNode(accessible))
    }
}

fn describe_plain_nodes(
    nodes: Query<(Entity, Has<ImageNode>), (With<Node>, Without<AccessibilityNode>)>,
    mut commands: Commands,
) {
    for (node, is_picture) in &nodes {
        // A screen reader is shown the children of such a container, but not the container.
        let mut accessible = accesskit::Node::new(Role::GenericContainer);
        // A picture stands beside words that say the same.
        if is_picture {
            accessible.set_hidden();
        }
        commands
            .entity(node)
            .try_insert(AccessibilityNode(accessible));
    }
}
