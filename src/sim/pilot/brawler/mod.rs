//! The brawler is the arena's rival. It looks only at what is near, so that dozens cost little.
//!
//! It picks a goal to suit its mood, and takes the way toward it that seems safe. Its `Temper` says
//! how much it sees and how often it slips.

mod survey;
mod temper;

use bevy_rand::prelude::WyRand;
use rand::RngExt;
use survey::{Head, is_open};
pub use survey::{Lookout, Survey};
use temper::Temper;

use crate::sim::game::{Grid, Snake, Tier};
use crate::sim::rules::streams::index_below;
use crate::sim::rules::{Board, Cell, Direction, Rules, Skill};

/// A mood lasts this many steps.
const MOOD_STEPS: u32 = 16;
/// A brawler looks for better food once in this many steps.
const GLANCE_STEPS: u32 = 4;
/// A hunt is for a head within this many steps, and aims at most this far ahead of it.
const PREY_STEPS: u32 = 8;
const MOST_LEAD_STEPS: u32 = 6;
/// Brawlers keep this many steps from where a snake is about to come back.
const BERTH_STEPS: u32 = 7;

// What a way costs. A turn only breaks a tie, so a brawler moves in long lines as people do.
const TURN_COST: u32 = 1;
const STEP_COST: u32 = 2;
const BERTH_COST: u32 = 3;
const CONTESTED_COST: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Feed,
    /// It cuts off any snake that is near, and feeds while there is none.
    Hunt,
    /// It heads for nothing in particular.
    Roam,
}

#[derive(Clone)]
pub struct Brawler {
    rng: WyRand,
    temper: Temper,
    mood: Mood,
    /// The steps until the next mood.
    mood_steps: u32,
    /// The food that it is after, or where it roams to.
    target: Cell,
}

impl Brawler {
    /// A brawler finds no way round walls, and only suits a game in which a slip is not the end.
    pub fn suits(rules: &Rules) -> bool {
        rules.respawns() && rules.level().is_none()
    }

    pub fn new(skill: Skill, rng: WyRand) -> Self {
        Self {
            rng,
            temper: Temper::of(skill),
            mood: Mood::Feed,
            mood_steps: 0,
            target: Cell::default(),
        }
    }

    /// Returns the next move of a living snake.
    pub fn steer(&mut self, snake: &Snake, survey: &mut Survey, grid: &Grid) -> Direction {
        let me = survey.look_from(snake.index, PREY_STEPS, grid.board());
        self.update_mood(grid.board());
        if self.is_too_late(me, survey, grid) {
            return me.heading;
        }
        let goal = self.goal(me, survey, grid);
        let room_wanted = self.temper.room_seen.min(snake.body.len() + 1);

        // The best way that has room enough is taken, or else the one with the most.
        let mut roomiest = (0, me.heading);
        for way in self.ways_by_cost(me, goal, survey, grid.board()) {
            let next = grid.board().adjacent(me.cell, way);
            let room = survey.room_at(next, room_wanted, grid);
            if room >= room_wanted {
                return way;
            }
            if room > roomiest.0 {
                roomiest = (room, way);
            }
        }
        roomiest.1
    }

    fn happens(&mut self, percent: u32) -> bool {
        self.rng.random_ratio(percent, 100)
    }

    fn update_mood(&mut self, board: &Board) {
        if self.mood_steps == 0 {
            self.mood_steps = MOOD_STEPS;
            self.mood = if self.happens(self.temper.roams) {
                Mood::Roam
            } else if self.happens(self.temper.hunts) {
                Mood::Hunt
            } else {
                Mood::Feed
            };
            let cells = board.apple_cells();
            self.target = cells[index_below(&mut self.rng, cells.len())];
        }
        self.mood_steps -= 1;
    }

    /// Whether the brawler drives into what is right ahead. A snake that has only just cut in front
    /// of it is the likeliest to catch it out.
    fn is_too_late(&mut self, me: Head, survey: &Survey, grid: &Grid) -> bool {
        let ahead = grid.board().adjacent(me.cell, me.heading);
        if is_open(ahead, grid) {
            return false;
        }
        let mut others = survey.neighbours.iter();
        if others.any(|other| other.cell == ahead || other.neck == ahead) {
            self.happens(self.temper.late_turns)
        } else {
            self.happens(self.temper.blunders)
        }
    }

    fn goal(&mut self, me: Head, survey: &Survey, grid: &Grid) -> Cell {
        if self.mood == Mood::Hunt
            && let Some(cell) = cell_to_cut_off(me, survey, grid)
        {
            return cell;
        }
        let is_target_gone = grid.at(self.target, Tier::Item).is_none();
        let looks_again = is_target_gone || self.mood_steps.is_multiple_of(GLANCE_STEPS);
        if self.mood != Mood::Roam
            && looks_again
            && let Some(food) = survey.best_food(me.cell, grid.board())
        {
            self.target = food;
        }
        self.target
    }

    /// Straight on and the two turns, the best first.
    fn ways_by_cost(
        &mut self,
        me: Head,
        goal: Cell,
        survey: &Survey,
        board: &Board,
    ) -> [Direction; 3] {
        let mut turn = me.heading.clockwise();
        if self.rng.random() {
            turn = turn.opposite();
        }
        let is_wary = self.happens(self.temper.wariness);
        let mut ways = [me.heading, turn, turn.opposite()].map(|way| {
            let next = board.adjacent(me.cell, way);
            let mut cost = STEP_COST * board.distance(next, goal);
            if way != me.heading {
                cost += TURN_COST;
            }
            for spot in &survey.spots {
                cost += BERTH_COST * BERTH_STEPS.saturating_sub(board.distance(next, *spot));
            }
            if is_wary && self.is_contested(next, survey, board) {
                cost += CONTESTED_COST;
            }
            (cost, way)
        });
        ways.sort_by_key(|(cost, _)| *cost);
        ways.map(|(_, way)| way)
    }

    /// Whether another head may enter a cell too. A hunter counts on the others going straight on.
    fn is_contested(&self, cell: Cell, survey: &Survey, board: &Board) -> bool {
        survey.neighbours.iter().any(|other| {
            if self.mood == Mood::Hunt {
                board.adjacent(other.cell, other.heading) == cell
            } else {
                board.distance(other.cell, cell) == 1
            }
        })
    }
}

/// The nearest cell in another snake's path that the brawler would reach just before it.
fn cell_to_cut_off(me: Head, survey: &Survey, grid: &Grid) -> Option<Cell> {
    let board = grid.board();
    let mut nearest = None;
    for prey in &survey.neighbours {
        let mut cell = prey.cell;
        for lead in 1..=MOST_LEAD_STEPS {
            cell = board.adjacent(cell, prey.heading);
            if !is_open(cell, grid) {
                break;
            }
            let steps = board.distance(me.cell, cell);
            if steps < lead {
                if nearest.is_none_or(|best| (steps, cell) < best) {
                    nearest = Some((steps, cell));
                }
                break;
            }
        }
    }
    nearest.map(|(_, cell)| cell)
}
