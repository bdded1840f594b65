//! The whole app but for the platform: real devices' messages in, on a clock that the test moves.

mod bad_days;
mod campaign;
mod drawing;
mod eyes;
mod fit;
mod gamepad;
mod ghosts;
mod hands;
mod keyboard;
mod menus;
mod monkey;
mod opening_files;
mod phases;
mod picker;
mod pointer;
mod prompts;
mod rig;
mod saving;
mod schedule;
mod scores;
mod storage;
mod timing;
mod versus;
mod viewer;
