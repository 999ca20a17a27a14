/// `a, b or c`.
pub fn one_of(words: &[&str]) -> String {
    match words.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} or {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// The end of a message that suggests the known word nearest to a mistyped one. It is empty if
/// none is near.
pub fn did_you_mean(typed: &str, known: &[&str], prefix: &str) -> String {
    let typed: Vec<char> = typed.to_ascii_lowercase().chars().take(64).collect();
    let distance = |word: &str| {
        let word: Vec<char> = word.chars().collect();
        if typed.len() >= 3 && word.starts_with(&typed) { 1 } else { edit_distance(&typed, &word) }
    };
    let nearest = known.iter().map(|word| (distance(word), word)).min_by_key(|pair| pair.0);
    let near = nearest.filter(|&(distance, _)| distance <= (typed.len() + 1) / 3);
    near.map(|(_, word)| format!("; did you mean {prefix}{word}?")).unwrap_or_default()
}

/// How many letters one must insert, delete, replace or swap with a neighbour.
fn edit_distance(a: &[char], b: &[char]) -> usize {
    let mut cost = vec![vec![0; b.len() + 1]; a.len() + 1];
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            if i == 0 || j == 0 {
                cost[i][j] = i + j;
                continue;
            }
            let replace = cost[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
            cost[i][j] = replace.min(cost[i - 1][j] + 1).min(cost[i][j - 1] + 1);
            if i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] {
                cost[i][j] = cost[i][j].min(cost[i - 2][j - 2] + 1);
            }
        }
    }
    cost[a.len()][b.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_misses_get_a_guess_and_others_none() {
        let guess = |typed| did_you_mean(typed, &["seed", "speed", "opponent"], "--");
        assert_eq!(["speeed", "SPEDE"].map(guess), ["; did you mean --speed?"; 2]);
        assert_eq!(guess("opp"), "; did you mean --opponent?");
        assert_eq!(["banana", "", "x"].map(guess), [""; 3]);
    }
}
