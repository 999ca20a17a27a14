//! Drives the real binary, in a pseudo-terminal or through pipes.

mod check;
mod command_line;
mod data;
mod harness;
mod headless;
mod help;
mod league;
mod mazes;
mod measure;
mod pixels;
mod play;
mod programs;
mod puzzles;
mod recordings;
mod terminal;
