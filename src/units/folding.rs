//! Text as it is compared, so that it matches however it was typed.

/// Without letter case, accents, spaces or punctuation.
pub fn fold(text: &str) -> String {
    const FROM_A_GRAVE: &[u8; 32] = b"aaaaaaaceeeeiiiidnoooooxouuuuyty";
    let plain = |letter: char| match letter {
        'À'..='ÿ' => Some(FROM_A_GRAVE[letter as usize % 32].into()),
        '\0'..='¿' => letter
            .is_ascii_alphanumeric()
            .then(|| letter.to_ascii_lowercase()),
        '\u{300}'..='\u{36f}' | '\u{2000}'..='\u{206f}' => None,
        _ => Some(letter),
    };
    // A search folds thousands of names at each keystroke.
    let mut folded = String::with_capacity(text.len());
    folded.extend(text.chars().filter_map(plain));
    folded
}
