//! Recognises the notation of other rollers, so that a refusal can name it.

use super::error::Problem;

/// What a text that went wrong at this character was trying to say, and where that begins.
pub fn recognise(text: &[char], at: usize) -> Option<(Problem, usize)> {
    let text: Vec<char> = text.iter().map(char::to_ascii_lowercase).collect();
    let find = |sign: &str| {
        let sign: Vec<char> = sign.chars().collect();
        text.windows(sign.len()).position(|part| part == sign)
    };
    let (before, rest) = text.split_at(at.min(text.len()));
    let (before, rest) = (String::from_iter(before), String::from_iter(rest));
    let before = before.trim_end();
    let word: String = rest.chars().take_while(|c| c.is_alphabetic()).collect();
    if let Some(at) = find("[[") {
        return Some((Problem::InlineRoll, at));
    }
    let problem = match word.as_str() {
        _ if before.is_empty() && rest.starts_with(['/', '!']) => Problem::ChatCommand,
        _ if rest.starts_with(['@', '?', '$']) => Problem::Variable,
        _ if rest.starts_with('{') => Problem::Group,
        "round" | "abs" if rest.contains('(') => Problem::UnknownFunction,
        _ if before.is_empty() => return None,
        "p" => Problem::Penetrating,
        "cs" | "cf" | "f" | "t" | "ms" => Problem::CountsSuccesses,
        "s" | "sa" | "sd" => Problem::Sorting,
        "e" | "ie" => Problem::OtherExplosion,
        "" | "o" if before.ends_with('x') && !before.ends_with("max") => Problem::OtherExplosion,
        "d" if before.ends_with(')') => Problem::RolledCount,
        "" if before.ends_with('d') && rest.starts_with('(') => Problem::RolledCount,
        _ => return None,
    };
    Some((problem, at))
}
