//! Which actions are sure to kill a snake in the next step.

use bevy::ecs::query::QueryData;
use snake::internal::game::modes::grace::Hesitation;
use snake::internal::game::modes::poison::Dizzy;
use snake::internal::game::modes::swap_ends::Waiting;
use snake::internal::game::{
    Dangers, Hazards, Move, Returning, Score, Snake, SnakeTraits, TurnQueue,
};
use snake::internal::rules::{Cell, Direction};

/// An action is a place in this list.
pub const ACTIONS: [Direction; 4] = [
    Direction::Up,
    Direction::Down,
    Direction::Left,
    Direction::Right,
];

/// A snake, with all that decides what a press does to it.
#[derive(QueryData)]
pub struct Steered {
    pub snake: &'static Snake,
    pub score: Option<&'static Score>,
    pub last_move: &'static Move,
    pub returning: Option<&'static Returning>,
    pub dizzy: Option<&'static Dizzy>,
    queue: &'static TurnQueue,
    waiting: Option<&'static Waiting>,
    hesitation: Option<&'static Hesitation>,
}

impl SteeredItem<'_, '_> {
    /// For each action, whether it is sure to kill. `head` is the cell of the snake's head.
    pub fn fatal_actions(
        &self,
        head: Cell,
        dangers: &Dangers,
        hazards: &Hazards,
        traits: &SnakeTraits,
    ) -> [bool; 4] {
        let has_grace = self.hesitation.is_some_and(|held| held.0.is_none());
        if !self.snake.is_alive() || traits.is_immortal || has_grace {
            return [false; 4];
        }
        if self.waiting.is_some_and(|waiting| waiting.0 > 0) {
            return [hazards.blast_on(head).is_some(); 4];
        }
        let fatal = ACTIONS.map(|press| dangers.is_fatal(self.snake, self.way_after(press)));
        if self.dizzy.is_some() {
            // A dizzy snake takes a safe way by itself, as long as it has one.
            return [fatal == [true; 4]; 4];
        }
        fatal
    }

    /// The actions that are worth taking: they neither turn back nor kill. Where all kill, the
    /// agent must still choose one.
    pub fn action_mask(&self, fatal: [bool; 4]) -> [bool; 4] {
        let is_doomed = fatal == [true; 4];
        std::array::from_fn(|action| {
            !self.turns_back(ACTIONS[action]) && (is_doomed || !fatal[action])
        })
    }

    fn way_after(&self, press: Direction) -> Direction {
        if self.queue.is_held || self.turns_back(press) {
            self.snake.heading
        } else {
            press
        }
    }

    fn turns_back(&self, press: Direction) -> bool {
        press != self.snake.heading && !self.snake.can_turn(self.snake.heading, press)
    }
}
