//! Speaks to screen readers: through AccessKit on the desktop, and the live region on the page.

use accesskit::{Live, Role};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::Ui;
use super::flow::Mode;
use crate::game::{Ate, Score, Snake};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Say>()
        .add_systems(Startup, spawn_live_region);
    app.add_systems(Update, say_score.in_set(Ui::Show))
        .add_systems(PostUpdate, fill_live_region);
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Say {
    News(String),
    /// The focused control. AccessKit reads that from the focus itself.
    Focus(String),
}

#[derive(Component)]
struct LiveRegion;

fn spawn_live_region(mut commands: Commands) {
    let mut node = accesskit::Node::new(Role::Label);
    node.set_live(Live::Polite);
    commands.spawn((
        Name::new("Live region"),
        LiveRegion,
        AccessibilityNode(node),
    ));
}

fn fill_live_region(
    mut said: MessageReader<Say>,
    mut regions: Query<&mut AccessibilityNode, With<LiveRegion>>,
) -> Result {
    let news: Vec<&str> = said
        .read()
        .filter_map(|said| {
            if let Say::News(news) = said {
                Some(news.as_str())
            } else {
                None
            }
        })
        .collect();
    if !news.is_empty() {
        regions.single_mut()?.set_value(news.join(" "));
    }
    Ok(())
}

fn say_score(
    mut meals: MessageReader<Ate>,
    snakes: Query<(&Snake, Ref<Score>)>,
    mode: Res<Mode>,
    mut say: MessageWriter<Say>,
) {
    if meals.read().count() > 0 && *mode == Mode::Play {
        let first = snakes
            .iter()
            .filter(|(snake, score)| snake.index == 0 && score.is_changed());
        say.write_batch(first.map(|(_, score)| Say::News(format!("Score {}.", score.points))));
    }
}
