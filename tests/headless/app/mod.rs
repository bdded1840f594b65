//! The whole app but for the platform: real devices' messages in, on a clock that the test moves.

mod drawing;
mod gamepad;
mod ghosts;
mod hands;
mod keyboard;
mod menus;
mod monkey;
mod opening_files;
mod phases;
mod pointer;
mod rig;
mod saving;
mod scores;
mod shelf;
mod timing;
mod versus;
mod viewer;
