//! Where files go, after the XDG Base Directory Specification.

use std::env;
use std::path::PathBuf;

pub fn data_directory() -> Option<PathBuf> {
    ours_under("XDG_DATA_HOME", ".local/share")
}

pub fn config_file() -> Option<PathBuf> {
    Some(ours_under("XDG_CONFIG_HOME", ".config")?.join("config"))
}

fn ours_under(variable: &str, in_home: &str) -> Option<PathBuf> {
    let absolute = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    Some(absolute(variable).or_else(|| Some(absolute("HOME")?.join(in_home)))?.join("snake"))
}
