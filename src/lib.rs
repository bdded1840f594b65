pub mod game;
pub mod pilot;
pub mod replay;
pub mod rules;
