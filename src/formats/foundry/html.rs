//! Foundry's rich text as plain text.

/// Tags that end a line.
const BLOCKS: &str = "p br div li tr h1 h2 h3 h4 h5 h6 hr";

/// Those that Foundry's editors write for English and Italian.
const ENTITIES: &str = "amp& lt< gt> quot\" apos' rsquo’ lsquo‘ rdquo” ldquo“ laquo« raquo» \
    ndash– mdash— hellip… times× minus− frac12½ deg° bull• agraveà egraveè eacuteé igraveì \
    ograveò ugraveù AgraveÀ EgraveÈ nbsp\u{a0}";

/// No tag, entity or link is looked for beyond this many bytes.
const LONGEST_MARK: usize = 400;

pub fn plain(html: &str) -> String {
    let (mut text, mut rest) = (String::new(), html);
    while let Some(first) = rest.chars().next() {
        let near = &rest[..rest.floor_char_boundary(LONGEST_MARK)];
        let mark = match first {
            '<' => tag(rest),
            '&' => entity(near),
            '@' => link(near),
            '[' => inline_roll(near),
            _ => None,
        };
        let (shown, length) = mark.unwrap_or_else(|| (first.into(), first.len_utf8()));
        text += &shown;
        rest = &rest[length..];
    }
    let tidy = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ");
    Vec::from_iter(text.lines().map(tidy).filter(|line| !line.is_empty())).join("\n")
}

/// What is shown for a mark, and the mark's length.
type Mark = Option<(String, usize)>;

/// A tag may be long, with a picture inside it, so the search ends at the next one.
fn tag(text: &str) -> Mark {
    let end = text[1..].find(['<', '>'])? + 1;
    let inner = text[1..end].trim_start_matches('/');
    let name = inner.split([' ', '/', '\n']).next()?.to_ascii_lowercase();
    let is_a_tag = text[end..].starts_with('>') && name.starts_with(|c: char| c.is_alphabetic());
    let shown = match &*name {
        "td" | "th" => " ",
        _ if BLOCKS.split(' ').any(|block| block == name) => "\n",
        _ => "",
    };
    is_a_tag.then(|| (shown.into(), end + 1))
}

fn entity(text: &str) -> Mark {
    let (name, _) = text[1..].split_once(';')?;
    let letter = match name.strip_prefix('#') {
        Some(code) => char::from_u32(match code.strip_prefix('x') {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => code.parse().ok()?,
        })?,
        None => ENTITIES.split(' ').find_map(|entry| {
            let mut letters = entry.chars();
            letters.next_back().filter(|_| letters.as_str() == name)
        })?,
    };
    Some((letter.into(), name.len() + 2))
}

/// As in `@UUID[Item.abc]{Sleep}`.
fn link(text: &str) -> Mark {
    let (kind, rest) = text[1..].split_once('[')?;
    let (label, after) = rest.split_once(']')?.1.strip_prefix('{')?.split_once('}')?;
    let is_a_link = kind.chars().all(|letter| letter.is_ascii_alphabetic());
    is_a_link.then(|| (label.into(), text.len() - after.len()))
}

/// As in `[[/r 1d6]]`.
fn inline_roll(text: &str) -> Mark {
    let (inner, after) = text.strip_prefix("[[")?.split_once("]]")?;
    let roll = match inner.split_once(' ') {
        Some((command, roll)) if command.starts_with('/') => roll,
        _ => inner,
    };
    Some((roll.into(), text.len() - after.len()))
}
