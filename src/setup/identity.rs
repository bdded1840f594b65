//! Names a set of rules: exactly, for score tables, and briefly, for players.

use crate::game::optional::in_force;
use crate::rules::options::{LENGTH, SPEED, STEP_MS};
use crate::rules::text::{shortened, titled};
use crate::rules::{Level, Rules, Value};

const LEVEL_NAME_CHARS: usize = 28;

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

    /// Such as `Classic 17x15, slow, wrap`.
    pub fn label(&self) -> String {
        let mut parts = vec![match self.level() {
            Some(level) => shortened(&level.name, LEVEL_NAME_CHARS),
            None => format!(
                "{} {}x{}",
                titled(self.preset.name),
                self.board.width,
                self.board.height
            ),
        }];
        let asked = &self.setup.options;
        parts.extend(asked.get(&STEP_MS).map(|ms| format!("{ms} ms")));
        parts.extend(self.options.get(&SPEED).filter(|speed| speed != "normal"));
        parts.extend(asked.get(&LENGTH).map(|length| format!("length {length}")));
        parts.extend(self.optional_rules().map(|(name, value)| match value {
            Value::Switch(_) => name.replace('-', " "),
            _ => format!("{} {value}", name.replace('-', " ")),
        }));
        parts.join(", ")
    }

    /// The optional rules that make a difference.
    fn optional_rules(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        in_force(&self.options)
            .filter_map(|rule| Some((rule.option.name, self.options.value(rule.option)?)))
    }
}
