//! The native half of the Python package `snake_env`. The rules are the game's own `sim`.
//!
//! `game.rs` plays one game, and `planes.rs` shows it to an agent. `games.rs` is the class that
//! Python sees, which steps any number of games in one call.

mod cores;
mod fate;
mod game;
mod games;
mod planes;

use pyo3::prelude::*;
use pyo3::types::PyTuple;

/// Hundreds of worlds lie scattered over many pages of memory. This allocator asks for large pages,
/// so that the processor finds them sooner. Python's own allocations do not pass through it.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("PLANES", PyTuple::new(module.py(), planes::PLANES)?)?;
    module.add_class::<games::Games>()
}
