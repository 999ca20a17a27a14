//! Presses Tab in the real shells.

use std::fs;

use crate::harness::{Home, installed};

/// What is typed after `snake`, and the arguments that the game then gets, separated by `|`.
type Case = (&'static str, &'static str);

const CASES: &[Case] = &[
    // The command may stand anywhere.
    ("wat\t", "watch"),
    ("--mode calm wat\t", "--mode|calm|watch"),
    ("--mode=calm wat\t", "--mode=calm|watch"),
    ("--screensaver wat\t", "--screensaver|watch"),
    ("--games 3 ben\t", "--games|3|bench"),
    ("--mode calm bench --gam\t", "--mode|calm|bench|--games"),
    ("--mode=calm replay bes\t", "--mode=calm|replay|best"),
    ("replay --mode calm bes\t", "replay|--mode|calm|best"),
    ("-- replay bes\t", "--|replay|best"),
    // Nothing is offered that the game would refuse.
    ("--oppo\t", "--opponent"),
    ("--jobs\tx", "--jobsx"),
    ("scores --oppo\t", "scores|--oppo"),
    ("bench wat\t", "bench|wat"),
    ("replay last bes\t", "replay|last|bes"),
    ("--size wat\t", "--size|wat"),
    ("--mode note\t", "--mode|note"),
    ("replay --mode=note\t", "replay|--mode=note"),
    // A value is not a command, whatever it looks like.
    ("--record bench wat\t", "--record|bench|watch"),
    ("--record=bench wat\t", "--record=bench|watch"),
    ("--record a:b=c wat\t", "--record|a:b=c|watch"),
    ("--record 'a bench' --jso\t", "--record|a bench|--jso"),
    ("help bench --gam\t", "help|bench|--gam"),
    ("help ben\t", "help|bench"),
    // Directories named `classic` and `watch` exist.
    ("--mode cla\t", "--mode|classic"),
    ("--mode=cla\t", "--mode=classic"),
    ("--maze spi\t", "--maze|spiral"),
    ("completions fi\t", "completions|fish"),
    ("league eas\t--games 4 har\tnor\t", "league|easy|--games|4|hard|normal"),
    // Paths.
    ("campaign my\tx", "campaign|my stages/x"),
    ("campaign note\t", "campaign|notes.txt"),
    ("check a note\t", "check|a|notes.txt"),
    ("race old\t", "race|old run.snake"),
    ("race old\\ r\t", "race|old run.snake"),
    ("race 'old r\t", "race|old run.snake"),
    ("mazes my\\ st\t1\t", "mazes|my stages/1 a.stage"),
    ("--maze old\t", "--maze|old run.snake"),
    ("--config=old\t", "--config=old run.snake"),
    // Bash splits words at these characters.
    ("race at-12:3\t", "race|at-12:30.snake"),
    ("race at-12\\:3\t", "race|at-12:30.snake"),
    ("race 'at-12:3\t", "race|at-12:30.snake"),
    ("race seed=4\t", "race|seed=42.snake"),
    ("race me@ho\t", "race|me@home.snake"),
    ("race day\\ 1:t\tr\t", "race|day 1:two/run"),
    // Lists.
    ("--twist por\t", "--twist|portals"),
    ("--twist flip,por\t", "--twist|flip,portals"),
    ("--twist=flip,por\t", "--twist=flip,portals"),
    ("--twist flip,clock,portals,\t", "--twist|flip,clock,portals,bricks"),
];

const NOT_IN_FISH: &[Case] = &[
    // Each `\x02` moves the cursor one to the left. Fish cannot see past the cursor.
    ("--gam bench\x02\x02\x02\x02\x02\x02\t", "--games|bench"),
    // Fish also takes what follows a colon for a path of its own, whatever the command.
    ("race at-12:\t", "race|at-12:30.snake"),
    ("--config=at-12:3\t", "--config=at-12:30.snake"),
];

/// Stands in for the game, and writes down its arguments.
const LOGGER: &str = "snake() { local IFS='|'; echo \"$*\" >> ~/.arguments; }";

#[test]
fn bash_completes() {
    let home = Home::new();
    home.write(".script", home.stdout("completions bash"));
    home.write(".bashrc", format!("source ~/.script\n{LOGGER}\nPS1='prompt> '"));
    check(&home, "bash", &["--rcfile", ".bashrc"], NOT_IN_FISH);
}

#[test]
fn zsh_completes_from_fpath_and_when_sourced() {
    for load in ["fpath=(~/.functions $fpath); compinit -uD", "compinit -uD; . ~/.functions/_snake"]
    {
        let home = Home::new();
        home.write(".functions/_snake", home.stdout("completions zsh"));
        home.write(".zshrc", format!("autoload compinit; {load}\n{LOGGER}\nPS1='prompt> '"));
        check(&home, "zsh", &["--no-global-rcs"], NOT_IN_FISH);
    }
}

#[test]
fn fish_completes() {
    let home = Home::new();
    home.write(".config/fish/completions/snake.fish", home.stdout("completions fish"));
    home.write(
        ".config/fish/config.fish",
        "function snake; string join -- '|' $argv >> ~/.arguments; end
         function fish_prompt; echo -n 'prompt> '; end",
    );
    // Without these, fish starts to make completions from every man page.
    for directory in [".local/share", ".cache"] {
        home.write(format!("{directory}/fish/generated_completions/.keep"), "");
    }
    check(&home, "fish", &[], &[]);
}

fn check(home: &Home, shell: &str, arguments: &[&str], more_cases: &[Case]) {
    let Some(program) = installed(shell, "its completions") else { return };
    for file in ["at-12:30.snake", "seed=42.snake", "me@home.snake", "day 1:two/run"] {
        home.write(file, "");
    }
    for file in ["classic/a", "watch/a", "my stages/1 a.stage", "old run.snake", "notes.txt"] {
        home.write(file, "");
    }
    let cases = [CASES, more_cases].concat();
    let log = || fs::read_to_string(home.path(".arguments")).unwrap_or_default();
    let mut tty = home.open(program, arguments, (120, 40));
    tty.see("prompt>");
    for (done, (typed, _)) in cases.iter().enumerate() {
        tty.press(format!("snake {typed}\r"));
        tty.until(typed, |_| log().matches('\n').count() > done);
    }
    let log = log();
    let wrong: Vec<_> =
        cases.iter().zip(log.lines()).filter(|((_, wanted), got)| wanted != got).collect();
    assert!(wrong.is_empty(), "{shell}: {wrong:#?}");
}
