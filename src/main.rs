mod game;

fn main() {}
