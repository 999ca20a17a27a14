//! The subcommands.

mod bench;
mod bot_input;
mod campaign;
mod check;
mod daily;
mod failure;
mod mazes;
mod output;
mod parting;
mod play;
mod scores;

use std::ffi::OsString;

use crate::app::launch::Launch;
use crate::game::Named;
use crate::options::completions::{self, Shell};
use crate::options::{self, Command, Flag, Invocation, Seed, Settings, config, manual};
use crate::saves::Store;
use crate::{term, text};
use failure::Failure;
use output::print;
pub use output::warn;

pub fn run(arguments: impl Iterator<Item = OsString>) -> Result<(), Failure> {
    term::prepare_signals();
    let invocation = Invocation::parse(arguments)?;
    if invocation.gives(Flag::Help) {
        return print(&manual::help(invocation.command));
    }
    if invocation.gives(Flag::Version) {
        return print(&format!("{}\n", manual::VERSION));
    }
    let mut store = Store::open();
    let result = dispatch(&invocation, &mut store);
    store.take_notices().iter().for_each(|notice| warn(notice));
    result
}

fn dispatch(invocation: &Invocation, store: &mut Store) -> Result<(), Failure> {
    let operand = invocation.operand();
    let in_force = |store: &mut Store| options::in_force(invocation, store);
    // Commands whose output is compared between machines read no settings of the player's.
    let flags_over = |settings| invocation.options(settings);
    let for_bots = || flags_over(Settings { seed: Seed::Fixed(1), ..Settings::default() });
    match invocation.command.unwrap_or(Command::Play) {
        Command::Play => play::show(Launch::Play, in_force(store)?, store),
        Command::Campaign if invocation.gives(Flag::Json) => {
            campaign::print_json(&campaign::find(operand)?, store)
        }
        Command::Campaign => {
            play::show_with(campaign::find(operand)?, Launch::Campaign, in_force(store)?, store)
        }
        Command::Puzzles => play::show(Launch::Puzzles, in_force(store)?, store),
        Command::Daily => daily::run(invocation, store),
        Command::Resume => play::resume(in_force(store)?, operand, store),
        Command::Race => play::race(in_force(store)?, operand, store),
        Command::Watch => play::watch(in_force(store)?, store),
        Command::Replay => play::replay(in_force(store)?, operand, store),
        Command::Config => print(&config::write(&in_force(store)?.settings)),
        Command::Bench => bench::run(for_bots()?),
        Command::League => bench::league::run(for_bots()?),
        Command::Mazes => mazes::run(flags_over(Settings::for_play())?.settings, operand),
        Command::Check => check::run(&invocation.operands, invocation.gives(Flag::Json)),
        Command::Scores => scores::run(invocation.gives(Flag::Json), store),
        Command::Manual => print(&manual::man_page()),
        Command::Help => print(&manual::help(invocation.operand_command()?)),
        Command::Completions => match operand.and_then(|shell| Shell::from_name(shell.to_str()?)) {
            Some(shell) => print(&completions::script(shell)),
            None => Err(Failure::Usage(format!(
                "completions needs a shell: {}",
                text::one_of(&Shell::names())
            ))),
        },
    }
}
