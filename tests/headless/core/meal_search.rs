//! A search for the next meal that knows only what a step does: it presses a turn, steps the real
//! game and looks at the result. It shares no code with whatever places the pieces.
//!
//! Guesses only choose which move is tried first. They never rule a move out.

use std::cmp::Reverse;
use std::collections::HashMap;

use snake::internal::game::{Capture, Outcome, Snapshot};
use snake::internal::rules::Direction;
use snake::internal::simulation::Simulation;

/// A meal only counts if the snake can then live for this many steps, so bait in a trap does not.
const STEPS_TO_GET_AWAY: usize = 6;
/// Each time that a move is tried from a like position, it counts as this much further from food.
const COST_OF_REPEATING: i32 = 3;
/// A line of play is given up at this length, because it may be going round in a pocket.
const LONGEST_LINE: usize = 250;
/// The game is captured once in this many steps of a line, so that taking a move back is cheap.
const STEPS_PER_CAPTURE: usize = 8;

type Pair = [i32; 2];

/// The head, its heading, and all that lies on the board.
type Situation = (Pair, &'static str, Vec<Pair>);

/// A position on the current line of play.
struct Fork {
    situation: Situation,
    /// The moves that are yet to be tried from here, with the most promising one last.
    untried: Vec<Direction>,
}

/// A depth-first search.
struct Search<'a> {
    game: &'a mut Simulation,
    /// The current line of play.
    turns: Vec<Direction>,
    /// The position before each turn of the line, and the one after the last.
    forks: Vec<Fork>,
    captures: Vec<Capture>,
    /// Whether the game is anywhere but at the end of the line.
    is_astray: bool,
    times_tried: HashMap<(Situation, Direction), i32>,
}

/// Plays on to the next apple, and returns whether it found one within that many tries. If it did,
/// the game is left just after the meal. Winning counts as a meal.
pub fn eat_next_apple(game: &mut Simulation, most_tries: usize) -> bool {
    let eaten_before = game.progress().apples_eaten;
    let mut search = Search {
        game,
        turns: Vec::new(),
        forks: Vec::new(),
        captures: Vec::new(),
        is_astray: false,
        times_tried: HashMap::new(),
    };
    search.add_fork();
    // How many turns of the line it took to eat, if the line has eaten.
    let mut meal_after = None;

    for _ in 0..most_tries {
        let Some(way) = search.next_untried() else {
            return false;
        };
        if meal_after > Some(search.turns.len()) {
            meal_after = None;
        }
        match search.try_move(way) {
            Outcome::Won(_) => return true,
            Outcome::Playing => {}
            _ => continue,
        }
        if meal_after.is_none() && search.game.progress().apples_eaten > eaten_before {
            meal_after = Some(search.turns.len());
        }
        if let Some(meal) = meal_after
            && search.turns.len() >= meal + STEPS_TO_GET_AWAY
        {
            search.cut_line_to(meal);
            search.return_to_line();
            return true;
        }
        if meal_after.is_none() && search.turns.len() >= LONGEST_LINE {
            search.start_again();
        }
    }
    false
}

impl Search<'_> {
    /// Takes moves back until one is left to try. There is none once every line has been fatal.
    fn next_untried(&mut self) -> Option<Direction> {
        loop {
            let fork = self.forks.last_mut()?;
            if let Some(way) = fork.untried.pop() {
                let tried = (fork.situation.clone(), way);
                *self.times_tried.entry(tried).or_default() += 1;
                return Some(way);
            }
            let shorter = self.turns.len().checked_sub(1)?;
            self.cut_line_to(shorter);
        }
    }

    /// Steps the game that way. The line is one turn longer afterwards if the game goes on.
    fn try_move(&mut self, way: Direction) -> Outcome {
        self.return_to_line();
        self.game.press(0, way);
        self.game.step();
        let outcome = self.game.progress().outcome;
        if outcome == Outcome::Playing {
            self.turns.push(way);
            self.add_fork();
        } else {
            self.is_astray = true;
        }
        outcome
    }

    fn add_fork(&mut self) {
        if self.turns.len().is_multiple_of(STEPS_PER_CAPTURE) {
            self.captures.push(Capture::of(&self.game.world));
        }
        let state = Snapshot::of(&mut self.game.world);
        let situation = situation(&state);
        let snake = &state.snakes[0];
        let mut untried = Direction::ALL.to_vec();
        untried.retain(|way| way.opposite().name() != snake.heading || snake.body.len() == 1);
        untried.sort_by_cached_key(|way| {
            let repeats = self.times_tried.get(&(situation.clone(), *way));
            let cost = guess_distance(&state, *way) + COST_OF_REPEATING * repeats.unwrap_or(&0);
            Reverse((looks_fatal(&state, *way), cost))
        });
        self.forks.push(Fork { situation, untried });
    }

    fn cut_line_to(&mut self, length: usize) {
        self.turns.truncate(length);
        self.forks.truncate(length + 1);
        self.captures.truncate(length / STEPS_PER_CAPTURE + 1);
        self.is_astray = true;
    }

    fn return_to_line(&mut self) {
        if !self.is_astray {
            return;
        }
        let latest = self.captures.len() - 1;
        self.captures[latest].restore(&mut self.game.world);
        for turn in &self.turns[latest * STEPS_PER_CAPTURE..] {
            self.game.press(0, *turn);
            self.game.step();
        }
        self.is_astray = false;
    }

    /// Goes back to the first position. What has been tried is remembered, so the next line differs.
    fn start_again(&mut self) {
        self.cut_line_to(0);
        self.return_to_line();
        self.forks.clear();
        self.captures.clear();
        self.add_fork();
    }
}

/// A move into a wall or a body is tried last.
fn looks_fatal(state: &Snapshot, way: Direction) -> bool {
    let ahead = toward(state.snakes[0].body[0], way);
    let mut bodies = state.snakes.iter().map(|snake| &snake.body);
    state.walls.contains(&ahead) || bodies.any(|body| body.contains(&ahead))
}

fn situation(state: &Snapshot) -> Situation {
    let mut things = cells_of(state, "box");
    things.extend(cells_of(state, "key"));
    things.extend(&state.apples);
    (state.snakes[0].body[0], state.snakes[0].heading, things)
}

fn cells_of(state: &Snapshot, kind: &str) -> Vec<Pair> {
    let pieces = state.pieces.iter().filter(|piece| piece.kind == kind);
    pieces.map(|piece| piece.cell).collect()
}

fn distance(one: Pair, other: Pair) -> i32 {
    (one[0] - other[0]).abs() + (one[1] - other[1]).abs()
}

fn toward([x, y]: Pair, way: Direction) -> Pair {
    match way {
        Direction::Up => [x, y - 1],
        Direction::Down => [x, y + 1],
        Direction::Left => [x - 1, y],
        Direction::Right => [x + 1, y],
    }
}

/// Roughly how much is left to do after a step that way, as the crow flies.
fn guess_distance(state: &Snapshot, way: Direction) -> i32 {
    // An apple that is still locked up or boxed is further away than any that is in the open.
    let packed_away = state.width + state.height;
    let mut guesses = Vec::new();
    // A twin goes the opposite way.
    for (snake, way) in state.snakes.iter().zip([way, way.opposite()]) {
        let head = toward(snake.body[0], way);
        for apple in &state.apples {
            guesses.push(distance(head, *apple));
        }
        for key in cells_of(state, "key") {
            guesses.push(packed_away + distance(head, key));
        }
        for cell in cells_of(state, "box") {
            for goal in cells_of(state, "goal") {
                guesses.push(packed_away + guess_pushing(head, way, cell, goal));
            }
        }
    }
    guesses.into_iter().min().unwrap_or(0)
}

/// The pushes that are left count most, and then the walk to where the next push begins.
fn guess_pushing(head: Pair, heading: Direction, cell: Pair, goal: Pair) -> i32 {
    const COST_OF_PUSH: i32 = 6;
    let is_pushed_now = head == cell;
    let cell = if is_pushed_now {
        toward(cell, heading)
    } else {
        cell
    };
    let walks = Direction::ALL
        .into_iter()
        .filter(|push| distance(toward(cell, *push), goal) < distance(cell, goal))
        .map(|push| distance(head, toward(cell, push.opposite())));
    COST_OF_PUSH * distance(cell, goal) + walks.min().unwrap_or(0)
}
