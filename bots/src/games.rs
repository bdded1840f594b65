//! The class that Python sees. `snake_env/_native.pyi` gives its types.

use std::ops::RangeInclusive;

use numpy::{PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyType;
use rayon::prelude::*;
use snake::internal::flags::rules_of_flags;
use snake::internal::replay::Replay;
use snake::internal::rules::{Direction, Rules};

use crate::cores::Cores;
use crate::fate::ACTIONS;
use crate::game::{Game, Standing, Terms};
use crate::planes::{Framing, PLANES};

const GAME_COUNTS: RangeInclusive<i64> = 1..=16_384;
const THREAD_COUNTS: RangeInclusive<i64> = 1..=1024;
const STEP_LIMITS: RangeInclusive<i64> = 1..=u32::MAX as i64;
/// The largest window shows all of the largest board, wherever the head is.
const WINDOW_SIDES: RangeInclusive<i64> = 3..=511;

/// What Python asks for, besides the rules.
#[derive(Clone, Copy, FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
struct Wishes {
    max_steps: i64,
    window: Option<i64>,
    threads: Option<i64>,
    /// Whether each player's seat has an agent, and not only the first.
    steers_all: bool,
}

/// A number for each agent of each game, in the order of the games.
type Column<'py, T> = Bound<'py, PyArray1<T>>;

/// Any number of games with the same rules.
#[pyclass(module = "snake_env._native")]
pub struct Games {
    games: Vec<Game>,
    terms: Terms,
    wishes: Wishes,
    cores: Cores,
}

#[pymethods]
impl Games {
    #[new]
    fn new(flags: Vec<String>, count: i64, wishes: Wishes) -> PyResult<Self> {
        let count = within("num_envs", count, GAME_COUNTS)?;
        let rules = rules_of_flags(&flags).map_err(PyValueError::new_err)?;
        let mut batch = Self::empty(rules, wishes)?;
        for _ in 0..count {
            batch.games.push(Game::new(&batch.terms, 0));
        }
        Ok(batch)
    }

    #[getter]
    fn seats(&self) -> Vec<usize> {
        self.terms.seats.clone()
    }

    #[getter]
    fn shape(&self) -> (usize, i32, i32) {
        self.shape_of(self.terms.framing)
    }

    /// Starts the games in `restarts` again, each with its seed, and steps the others if there are
    /// actions. It paints into `planes`, and returns the rewards, terminations and truncations.
    fn advance<'py>(
        &mut self,
        py: Python<'py>,
        actions: Option<PyReadonlyArray1<i64>>,
        restarts: Vec<(usize, u64)>,
        planes: &Bound<PyArrayDyn<u8>>,
    ) -> PyResult<(Column<'py, f64>, Column<'py, bool>, Column<'py, bool>)> {
        // All is checked before any game changes.
        let presses = match actions {
            Some(actions) => Some(self.presses(actions.as_slice()?)?),
            None => None,
        };
        let mut seeds = vec![None; self.games.len()];
        for (index, seed) in restarts {
            *seeds.get_mut(index).ok_or_else(|| no_such_game(index))? = Some(seed);
        }
        let mut planes = planes.try_readwrite()?;
        let planes = planes.as_slice_mut()?;
        let (terms, agents) = (&self.terms, self.terms.seats.len());
        let bytes_each = agents * terms.framing.bytes(&terms.rules.board);
        if planes.len() != self.games.len() * bytes_each {
            return Err(PyValueError::new_err("the planes have the wrong shape"));
        }

        let play = |(index, (game, planes)): (usize, (&mut Game, &mut [u8]))| {
            if let Some(seed) = seeds[index] {
                game.restart(terms, seed);
            } else if let Some(presses) = &presses {
                game.step(terms, &presses[index * agents..][..agents]);
            }
            planes.fill(0);
            game.observe(terms, planes);
        };
        let games = &mut self.games;
        if games.len() == 1 || self.wishes.threads == Some(1) {
            let jobs = games.iter_mut().zip(planes.chunks_mut(bytes_each));
            py.detach(|| jobs.enumerate().for_each(play));
        } else {
            let pool = self.cores.pool()?;
            let jobs = games.par_iter_mut().zip(planes.par_chunks_mut(bytes_each));
            py.detach(|| pool.install(|| jobs.enumerate().for_each(play)));
        }
        Ok((
            self.column(py, |standing| standing.reward),
            self.column(py, |standing| standing.is_terminated),
            self.column(py, |standing| standing.is_truncated),
        ))
    }

    /// The games that are over for all their agents.
    fn finished(&self) -> Vec<usize> {
        let indices = 0..self.games.len();
        indices
            .filter(|index| self.games[*index].is_over())
            .collect()
    }

    fn scores<'py>(&self, py: Python<'py>) -> Column<'py, i64> {
        self.column(py, |standing| standing.score.into())
    }

    fn lengths<'py>(&self, py: Python<'py>) -> Column<'py, i64> {
        self.column(py, |standing| standing.length.into())
    }

    fn steps<'py>(&self, py: Python<'py>) -> Column<'py, i64> {
        let steps = self
            .games
            .iter()
            .map(|game| game.simulation.progress().step.into());
        PyArray1::from_iter(py, steps)
    }

    /// Four numbers for each agent.
    fn action_masks<'py>(&self, py: Python<'py>) -> Column<'py, i8> {
        let masks = self.standings().flat_map(|standing| standing.action_mask);
        PyArray1::from_iter(py, masks.map(i8::from))
    }

    /// The JSON that the command line would print.
    fn state(&mut self, index: usize) -> PyResult<String> {
        serde_json::to_string(&self.game(index)?.state()).map_err(value_error)
    }

    /// The planes of a game's whole board, even where the agents have a window.
    fn board<'py>(&mut self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyAny>> {
        let mut planes = vec![0; Framing::WholeBoard.bytes(&self.terms.rules.board)];
        let game = self.games.get_mut(index);
        let game = game.ok_or_else(|| no_such_game(index))?;
        game.paint_board(&self.terms, &mut planes);
        let shape = self.shape_of(Framing::WholeBoard);
        PyArray1::from_vec(py, planes).call_method1("reshape", shape)
    }

    fn replay(&mut self, index: usize) -> PyResult<String> {
        let replay = self.game(index)?.replay();
        replay.to_text().map_err(value_error)
    }

    fn __deepcopy__(&mut self, _memo: &Bound<PyAny>) -> PyResult<Self> {
        let mut batch = Self::empty(self.terms.rules.clone(), self.wishes)?;
        for game in &mut self.games {
            batch.games.push(game.copy(&self.terms));
        }
        Ok(batch)
    }

    /// A pickle holds replays. They carry their level along, and every release reads them.
    fn __reduce__<'py>(
        &mut self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (Vec<String>, Wishes))> {
        let mut replays = Vec::new();
        for index in 0..self.games.len() {
            replays.push(self.replay(index)?);
        }
        let restore = py.get_type::<Self>().getattr("from_replays")?;
        Ok((restore, (replays, self.wishes)))
    }

    #[classmethod]
    fn from_replays(_class: &Bound<PyType>, texts: Vec<String>, wishes: Wishes) -> PyResult<Self> {
        let mut replays = Vec::new();
        for text in texts {
            replays.push(Replay::from_file_or_link(text.as_bytes()).map_err(value_error)?);
        }
        let first = replays.first().ok_or_else(|| no_such_game(0))?;
        let mut batch = Self::empty(first.rules.clone(), wishes)?;
        for replay in &replays {
            let game = Game::replayed(&batch.terms, replay);
            let cause = "this release's rivals play the pickled game otherwise";
            batch.games.push(game.ok_or_else(|| value_error(cause))?);
        }
        Ok(batch)
    }
}

impl Games {
    fn empty(rules: Rules, wishes: Wishes) -> PyResult<Self> {
        let mut seats: Vec<usize> = rules.people().collect();
        if seats.is_empty() || (!wishes.steers_all && seats[0] != 0) {
            let cause = "the flags leave no snake to steer; drop --autopilot or --players 0";
            return Err(value_error(cause));
        }
        if !wishes.steers_all {
            seats.truncate(1);
        }
        let framing = match wishes.window {
            None => Framing::WholeBoard,
            Some(side) if side % 2 == 0 => {
                return Err(value_error(format!("window must be odd, not {side}")));
            }
            Some(side) => Framing::Window(within("window", side, WINDOW_SIDES)? as i32),
        };
        let threads = match wishes.threads {
            Some(threads) => Some(within("threads", threads, THREAD_COUNTS)? as usize),
            None => None,
        };
        let terms = Terms {
            rules,
            seats,
            max_steps: within("max_steps", wishes.max_steps, STEP_LIMITS)? as u32,
            framing,
        };
        Ok(Self {
            games: Vec::new(),
            terms,
            wishes,
            cores: Cores::new(threads),
        })
    }

    fn shape_of(&self, framing: Framing) -> (usize, i32, i32) {
        let size = framing.size(&self.terms.rules.board);
        (PLANES.len(), size.y, size.x)
    }

    fn game(&mut self, index: usize) -> PyResult<&mut Game> {
        self.games.get_mut(index).ok_or_else(|| no_such_game(index))
    }

    fn standings(&self) -> impl Iterator<Item = &Standing> {
        self.games.iter().flat_map(|game| &game.standings)
    }

    fn column<'py, T: numpy::Element>(
        &self,
        py: Python<'py>,
        read: impl Fn(&Standing) -> T,
    ) -> Column<'py, T> {
        PyArray1::from_iter(py, self.standings().map(read))
    }

    fn presses(&self, actions: &[i64]) -> PyResult<Vec<Direction>> {
        let wanted = self.games.len() * self.terms.seats.len();
        if actions.len() != wanted {
            let given = actions.len();
            return Err(value_error(format!(
                "there must be {wanted} actions, not {given}"
            )));
        }
        let mut presses = Vec::with_capacity(wanted);
        for &action in actions {
            presses.push(ACTIONS[within("an action", action, 0..=3)? as usize]);
        }
        Ok(presses)
    }
}

fn within(name: &str, value: i64, range: RangeInclusive<i64>) -> PyResult<i64> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (least, most) = range.into_inner();
    Err(value_error(format!(
        "{name} must be {least} to {most}, not {value}"
    )))
}

fn no_such_game(index: usize) -> PyErr {
    PyIndexError::new_err(format!("there is no game {index}"))
}

fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
