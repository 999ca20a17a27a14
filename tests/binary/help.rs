//! Help, the man page and completions.

use crate::harness::Home;

#[test]
fn help_and_version_need_no_terminal_and_no_sound_config() {
    let home = Home::new();
    home.write(".config/snake/config", "nonsense");
    assert_eq!(home.stdout("--version"), concat!("snake ", env!("CARGO_PKG_VERSION"), "\n"));
    let help = home.stdout("--help");
    assert!(help.contains("--mode MODE") && help.lines().all(|line| line.len() < 80));
    assert_eq!(home.stdout("bench -h"), home.stdout("help bench"));
    assert!(home.error("config", 2).contains("snake/config:1: expected 'name = value'"));
}

#[test]
fn help_manual_and_completions_name_the_same_options() {
    let home = Home::new();
    let help = home.stdout("--help");
    let options: Vec<_> =
        help.lines().filter_map(|line| line.strip_prefix("  --")?.split(' ').next()).collect();
    assert!(options.len() > 20);
    let forms = [
        ("manual", r"\-\-"),
        ("completions bash", "--"),
        ("completions zsh", "--"),
        ("completions fish", "-l "),
    ];
    let guide = include_str!("../../docs/playing.md");
    for (text, prefix) in forms
        .map(|(command, prefix)| (home.stdout(command), prefix))
        .into_iter()
        .chain([(guide.to_owned(), "`--")])
    {
        let missing: Vec<_> =
            options.iter().filter(|name| !text.contains(&format!("{prefix}{name}"))).collect();
        assert!(missing.is_empty(), "{missing:?} not in:\n{text}");
    }
}
