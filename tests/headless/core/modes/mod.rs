//! The edge cases of each mode, as pictures.

mod bodies;
mod fruit;
mod hazards;
mod puzzles;
mod shrink;
