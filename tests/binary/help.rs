//! Help and the man page, and that they agree with the completions and the docs.

mod completions;

use std::collections::BTreeSet;
use std::fs;

use crate::harness::Home;

/// The terms of one section of a help page.
fn terms<'a>(help: &'a str, title: &str) -> Vec<&'a str> {
    let section = help.lines().skip_while(|line| !line.starts_with(title)).skip(1);
    let rows = section.map_while(|line| line.strip_prefix("  "));
    rows.filter_map(|row| row.split("  ").next()).filter(|term| !term.is_empty()).collect()
}

fn commands(home: &Home) -> Vec<String> {
    let help = home.stdout("--help");
    let name = |usage: &str| usage.split(' ').next().unwrap().to_owned();
    let commands: Vec<_> = terms(&help, "Commands").into_iter().map(name).collect();
    assert!(commands.len() >= 14, "{help}");
    commands
}

/// The names that follow this prefix anywhere in a text.
fn names_after(prefix: &str, text: &str) -> BTreeSet<String> {
    let is_in_name = |character: &char| character.is_ascii_lowercase() || *character == '-';
    let name = |rest: &str| rest.chars().take_while(is_in_name).collect();
    text.split(prefix).skip(1).map(name).collect()
}

/// The options that have a row on a help page.
fn options_in(help: &str) -> BTreeSet<String> {
    let rows = help.lines().filter_map(|line| line.strip_prefix("  -"));
    let terms: Vec<_> = rows.filter_map(|row| row.split("  ").next()).collect();
    names_after("--", &format!("-{}", terms.join(" -")))
}

fn all_options(home: &Home) -> BTreeSet<String> {
    let of = |command: &String| options_in(&home.stdout(&format!("help {command}")));
    let options: BTreeSet<_> = commands(home).iter().flat_map(of).collect();
    assert!(options.len() > 30, "{options:?}");
    options
}

#[test]
fn help_and_version_need_no_terminal_and_no_sound_config() {
    let home = Home::new();
    home.write(".config/snake/config", "nonsense");
    assert_eq!(home.stdout("--version"), concat!("snake ", env!("CARGO_PKG_VERSION"), "\n"));
    assert_eq!(home.stdout("-V"), home.stdout("--version"));
    assert_eq!(home.stdout("--help"), home.stdout("help"));
    assert_eq!(home.stdout("bench -h"), home.stdout("help bench"));
    assert!(home.error("config", 2).contains("snake/config:1: expected 'name = value'"));
}

#[test]
fn the_first_page_is_for_players() {
    let options = options_in(&Home::new().stdout("--help"));
    assert!(options.contains("mode") && options.contains("twist"), "{options:?}");
    for name in ["bot", "program", "rival-program", "move-time", "games", "jobs", "json", "trace"] {
        assert!(!options.contains(name), "{name}");
    }
}

#[test]
fn every_page_fits_in_80_columns() {
    let home = Home::new();
    for command in commands(&home).into_iter().chain([String::new()]) {
        let help = home.stdout(&format!("help {command}"));
        assert!(help.lines().all(|line| line.len() < 80), "{help}");
    }
}

#[test]
fn an_option_is_explained_as_its_command_means_it() {
    let home = Home::new();
    assert!(home.stdout("help bench").contains("first lost game"));
    assert!(!home.stdout("help play").contains("first lost game"));
    assert!(home.stdout("manual").contains("first lost game"));
}

#[test]
fn the_help_of_a_command_lists_exactly_the_options_that_it_takes() {
    let home = Home::new();
    let options = all_options(&home);
    for command in commands(&home) {
        // With --help, the line is checked and nothing is run.
        let takes = |name: &&String| {
            let forms = [format!("--{name}=1"), format!("--{name}")];
            forms.iter().any(|form| home.run(&format!("{command} {form} --help")).status.success())
        };
        let taken: BTreeSet<_> = options.iter().filter(takes).cloned().collect();
        assert_eq!(options_in(&home.stdout(&format!("help {command}"))), taken, "{command}");
    }
}

#[test]
fn every_example_is_a_valid_command_line() {
    let home = Home::new();
    let mut checked = 0;
    for command in commands(&home) {
        for example in terms(&home.stdout(&format!("help {command}")), "Examples") {
            let (_, arguments) = example.split_once("snake ").unwrap();
            home.stdout(&format!("{} --help", arguments.split(['|', '>', ')']).next().unwrap()));
            checked += 1;
        }
    }
    assert!(checked > 10);
}

#[test]
fn help_the_man_page_and_the_completions_name_the_same_options() {
    let home = Home::new();
    let options = all_options(&home);
    let manual = home.stdout("manual").replace(r"\-", "-");
    let terms: String = manual.lines().filter(|line| line.starts_with(r"\fB\&-")).collect();
    assert_eq!(names_after("--", &terms), options);
    for (shell, prefix) in [("bash", " --"), ("zsh", "'--"), ("fish", "' -l ")] {
        let mut named = names_after(prefix, &home.stdout(&format!("completions {shell}")));
        named.remove("");
        assert_eq!(named, options, "{shell}");
    }
}

#[test]
fn the_man_page_names_every_setting() {
    let home = Home::new();
    let manual = home.stdout("manual").replace(r"\-", "-");
    let section = manual.split(".SH ").find(|text| text.starts_with("CONFIGURATION")).unwrap();
    let named = names_after(" ", section);
    for line in home.stdout("config").lines() {
        assert!(named.contains(line.split(' ').next().unwrap()), "{line}");
    }
}

#[test]
fn the_docs_name_every_option() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap();
    let docs: String = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    let missing = &all_options(&Home::new()) - &names_after("--", &docs);
    assert!(missing.is_empty(), "docs/*.md do not name {missing:?}");
}

#[test]
fn the_locale_chooses_the_keyboard_layout() {
    // These are the Serbian keys at w, a and q. In Russian, the second is at f.
    let home = Home::new().with("LANG", "sr_RS.UTF-8");
    let mut tty = home.play("--speed 50 --seed 3");
    assert!(tty.press("ња").see("Game over").press("љ").wait().success());
    assert!(home.json("replay --trace")["moves"].as_str().unwrap().ends_with("LLL"));
}
