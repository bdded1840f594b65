//! Names a set of rules exactly, for score tables.

use crate::sim::game::modes::in_force;
use crate::sim::rules::{Level, Rules, Value};

impl Level {
    /// The part of `Rules::key` that stands for its map.
    pub fn map_key(&self) -> String {
        format!("map={:08x}", crc32fast::hash(self.map().as_bytes()))
    }
}

impl Rules {
    /// Equal for two set-ups exactly when they are the same game, whatever the seed and whoever steers.
    /// Saved scores are filed under it, so it may only grow by rules that are switched on.
    pub fn key(&self) -> String {
        let start = self.starts[0];
        let heading = if self.heading_is_drawn {
            "any"
        } else {
            start.heading.name()
        };
        let mut parts = vec![
            format!("{}x{}", self.board.width, self.board.height),
            format!("{}us", self.step.as_micros()),
            format!("{}@{}:{heading}", self.length, start.head),
            format!("{}pt", self.preset.points_per_apple),
        ];
        parts.extend(self.level().map(Level::map_key));
        parts.extend(
            self.optional_rules()
                .map(|(name, value)| format!("{name}={value}")),
        );
        if self.is_versus() {
            parts.push(format!("snakes={}", self.steerers.len()));
        }
        parts.join(" ")
    }

    /// The optional rules that make a difference.
    pub fn optional_rules(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        in_force(&self.options)
            .filter_map(|rule| Some((rule.option.name, self.options.value(rule.option)?)))
    }
}
