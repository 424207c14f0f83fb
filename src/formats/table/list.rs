//! Tables written a row to a line, with numbers or without, as on a blog or in a PDF.

use super::cells::MOST_COLUMNS;
use super::heading::{dice_in, find_dice};
use super::markup::without_bold;
use super::outline::{Entry, Line, Outline, Remark, Stumble, TableFault};
use super::totals::{Lead, Totals, lead};

type Led<'a> = (Line<'a>, Option<Lead<'a>>);

pub fn read(lines: &[Line]) -> Result<Outline, Stumble> {
    let (ids, lines): (Vec<Line>, Vec<Line>) = lines
        .iter()
        .filter(|line| !line.is_rule())
        .partition(|line| line.is_block_id());
    let led = Vec::from_iter(lines.iter().map(|line| {
        let text = line.after_bullet().unwrap_or(line.text);
        (*line, lead(text))
    }));
    let mut outline = if is_numbered(&led) {
        numbered(led)?
    } else {
        plain(&lines)
    };
    // Markdown counts for a writer who starts every item with "1.".
    let is_one = |entry: &Entry| entry.totals == Some(Totals::single(1));
    let ones = lines
        .iter()
        .filter(|line| line.text.starts_with("1. "))
        .count();
    let is_uncounted =
        ones > 1 && ones == outline.entries.len() && outline.entries.iter().all(is_one);
    for (count, entry) in (1..).zip(&mut outline.entries) {
        without_bold(&mut entry.text);
        if is_uncounted {
            entry.totals = Some(Totals::single(count));
        }
    }
    let left_out = ids.iter().map(|line| (line.number, Remark::LeftOut));
    outline.remarks.extend(left_out);
    Ok(outline)
}

fn is_lower(text: &str) -> bool {
    text.starts_with(char::is_lowercase)
}

/// Whether the numbers that start lines are totals, or counts as in "3 drunken carters".
fn is_numbered(lines: &[Led]) -> bool {
    let leads = Vec::from_iter(lines.iter().filter_map(|(_, lead)| *lead));
    let body = lines.iter().skip_while(|(_, lead)| lead.is_none());
    let others = Vec::from_iter(body.filter(|(_, lead)| lead.is_none()));
    let mut totals = Vec::from_iter(leads.iter().map(|lead| lead.totals));
    totals.sort_by_key(|totals| totals.from);
    let has_a_run = totals.windows(2).any(|pair| pair[1].follows(pair[0]));
    let are_counts = leads.iter().all(|lead| !lead.is_marked);
    let starts_low = totals.first().is_some_and(|first| first.from <= 1);
    let is_under_dice = || {
        let mut above = lines.iter().take_while(|(_, lead)| lead.is_none());
        above.any(|(line, _)| starts_with_dice(line.text) && !is_an_encounter(line.text))
    };
    match leads[..] {
        [] => false,
        _ if lines
            .iter()
            .any(|(line, lead)| line.after_bullet().is_some() && lead.is_some()) =>
        {
            let is_bare_bullet =
                |(line, lead): &Led| line.after_bullet().is_some() && lead.is_none();
            has_a_run && (starts_low || !are_counts) && !lines.iter().any(is_bare_bullet)
        }
        [only] => {
            let wraps = others.iter().all(|(line, _)| is_lower(line.text));
            let is_first = lines[0].1.is_some();
            lines.len() == 1
                || wraps && only.is_marked && (is_under_dice() || is_first && starts_low)
        }
        _ if are_counts => {
            let stand_alone = others.iter().any(|(line, _)| !is_lower(line.text));
            let are_sentences = leads.iter().all(|lead| is_lower(lead.text));
            let are_most = leads.len() * 2 > lines.len();
            let is_among_others = leads.len() < lines.len() && !starts_low && !is_under_dice();
            let is_a_list = are_sentences && (stand_alone || is_among_others && leads.len() < 4);
            !is_a_list && (are_most || has_a_run && !is_among_others)
        }
        _ => {
            let are_sentences = leads.iter().all(|lead| is_lower(lead.text));
            has_a_run || !are_sentences || leads.len() * 2 > lines.len()
        }
    }
}

fn numbered(mut lines: Vec<Led>) -> Result<Outline, Stumble> {
    let mut outline = Outline::default();
    shorten_false_ranges(&mut lines);
    unlead_title(&mut lines);
    outline.remarks = unlead_wrapped(&mut lines);
    let mut rest = &lines[..];
    while let [(line, lead), after @ ..] = rest {
        let is_bare = |(_, lead): &&Led| lead.is_some_and(|lead| lead.text.is_empty());
        let bare = rest.iter().take_while(is_bare).count();
        if bare > 1 {
            rest = pair_columns(rest, bare, &mut outline.entries)?;
            continue;
        }
        if lead.is_none() && is_a_spoilt_row(line.text, outline.entries.last(), after) {
            return Err((Some(line.number), TableFault::NoTotals));
        }
        match (lead, outline.entries.last_mut()) {
            (Some(lead), _) => {
                let entry = Entry::new(line.number, Some(lead.totals), lead.text);
                outline.entries.push(entry);
            }
            (None, None) => outline.headings.push((line.number, line.text.into())),
            (None, Some(_)) if line.is_markdown_heading() => {
                outline.remarks.push((line.number, Remark::LeftOut));
            }
            (None, Some(above)) => join(*line, above, &mut outline.remarks),
        }
        rest = after;
    }
    Ok(outline)
}

/// A line that does not plainly go on with a sentence may be a subheading or a footer.
fn join(line: Line, above: &mut Entry, remarks: &mut Vec<(usize, Remark)>) {
    if !above.text.is_empty() && !is_lower(line.text) {
        remarks.push((line.number, Remark::Joined));
    }
    above.extend(line.text);
}

/// Whether a line with no totals that can be read starts with a number that the rows lack.
fn is_a_spoilt_row(text: &str, above: Option<&Entry>, below: &[Led]) -> bool {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let Ok(number) = text[..text.len() - rest.len()].parse::<u16>() else {
        return false;
    };
    if lead(text).is_some() || starts_with_dice(text) {
        return false;
    }
    let number = i64::from(number);
    let next = below
        .iter()
        .find_map(|(_, lead)| *lead)
        .map(|next| next.totals);
    match above.and_then(|above| above.totals) {
        Some(above) => {
            let is_due = number == above.to + 1 || number == 0 && above.to % 10 == 9;
            is_due && !next.is_some_and(|next| next.follows(above))
        }
        None => {
            !rest.starts_with(char::is_alphabetic) && next.is_some_and(|next| number < next.from)
        }
    }
}

/// Whether the first line names columns, as "Name,Price" does above "Rope,1".
fn has_a_header(lines: &[Line]) -> bool {
    let [first, rows @ ..] = lines else {
        return false;
    };
    let is_digit = |letter: char| letter.is_ascii_digit();
    let parts = |sign: char| {
        let columns = first.text.split(sign).count();
        let is_figures = |column: usize| {
            let has_figure = |row: &Line| {
                row.text
                    .split(sign)
                    .nth(column)
                    .is_some_and(|cell| cell.starts_with(is_digit))
            };
            rows.iter().all(has_figure)
        };
        (1..columns.min(MOST_COLUMNS)).any(is_figures)
    };
    rows.len() > 1 && !first.text.contains(is_digit) && [',', ';', '\t'].into_iter().any(parts)
}

/// A PDF may give a column of totals and then a column of texts. Gives what is left.
fn pair_columns<'a, 'b>(
    lines: &'a [Led<'b>],
    count: usize,
    entries: &mut Vec<Entry>,
) -> Result<&'a [Led<'b>], Stumble> {
    let (numbers, rest) = lines.split_at(count);
    let is_text = |(_, lead): &&Led| lead.is_none_or(|lead| !lead.is_marked);
    if rest.iter().take_while(is_text).count() != count {
        return Err((Some(numbers[0].0.number), TableFault::NoText));
    }
    let pair = |((line, lead), (text, _)): (&Led, &Led)| {
        Entry::new(line.number, lead.map(|lead| lead.totals), text.text)
    };
    entries.extend(numbers.iter().zip(rest).map(pair));
    Ok(&rest[count..])
}

/// "1 - 2 goblins" is row 1 if row 2 comes next, or if it is the last of rows that all have a dash.
fn shorten_false_ranges(lines: &mut [Led]) {
    let mut leads = Vec::from_iter(lines.iter_mut().filter_map(|(_, lead)| lead.as_mut()));
    let mut all_have_dashes = leads.len() > 1;
    for place in 0..leads.len() {
        let next = leads.get(place + 1).map(|next| next.totals);
        let lead = &mut *leads[place];
        if let Some((totals, text)) = lead.shorter
            && next.map_or(all_have_dashes && !lead.has_dash, |next| {
                next.follows(totals) && !next.follows(lead.totals)
            })
        {
            (lead.totals, lead.text, lead.has_dash) = (totals, text, true);
        }
        all_have_dashes &= lead.has_dash;
    }
}

/// "6 Omens of the Fen" is no row, if the rows start afresh below it.
fn unlead_title(lines: &mut [Led]) {
    let leads = Vec::from_iter(lines.iter().filter_map(|(_, lead)| *lead));
    if let [title, first, second, ..] = leads[..]
        && let Some(last) = leads.last()
        && !title.is_marked
        && title.totals.wrapped.is_none()
        && title.totals.from > first.totals.from
        && second.totals.follows(first.totals)
        && (first.is_marked || !title.totals.follows(last.totals))
        && let Some((_, lead)) = lines.iter_mut().find(|(_, lead)| lead.is_some())
    {
        *lead = None;
    }
}

/// A wrapped line may start with a number. It is then out of turn, and unlike the rows.
fn unlead_wrapped(lines: &mut [Led]) -> Vec<(usize, Remark)> {
    let mut led = Vec::from_iter(lines.iter_mut().filter(|(_, lead)| lead.is_some()));
    let leads = Vec::from_iter(led.iter().filter_map(|(_, lead)| *lead));
    let most =
        |test: fn(&Lead) -> bool| leads.iter().filter(|lead| test(lead)).count() * 2 > leads.len();
    let starts_bare = leads.first().is_some_and(|lead| lead.text.is_empty());
    let are_marked = starts_bare || most(|lead| lead.is_marked);
    let are_capitalised = most(|lead| lead.text.starts_with(char::is_uppercase));
    let (mut above, mut remarks) = (None::<Lead>, Vec::new());
    for (place, lead) in leads.iter().enumerate() {
        let is_unlike = !lead.is_marked && (are_marked || are_capitalised && is_lower(lead.text));
        let next = leads.get(place + 1).map(|next| next.totals);
        let is_out_of_turn = |above: Totals| match next {
            Some(next) if next.follows(above) => true,
            Some(next) if next.follows(lead.totals) => false,
            _ => !lead.totals.follows(above) && (starts_bare || !above.follows(lead.totals)),
        };
        match above.filter(|above| is_unlike && is_out_of_turn(above.totals)) {
            Some(above) => {
                led[place].1 = None;
                if !above.text.is_empty() {
                    remarks.push((led[place].0.number, Remark::Joined));
                }
            }
            None => above = Some(*lead),
        }
    }
    remarks
}

fn plain(lines: &[Line]) -> Outline {
    let bullets = lines.iter().filter(|line| line.after_bullet().is_some());
    let is_bulleted = bullets.count() > 1;
    let above = if is_bulleted {
        let is_above = |line: &&Line| line.after_bullet().is_none();
        lines.iter().take_while(is_above).count()
    } else {
        let titles = (0..lines.len().min(3)).take_while(|place| is_title(&lines[*place..]));
        titles.count()
    };
    let mut outline = Outline::default();
    let heading = |line: &Line| (line.number, line.text.to_string());
    outline.headings.extend(lines[..above].iter().map(heading));
    let (header, rows) = lines[above..].split_at(usize::from(has_a_header(&lines[above..])));
    outline
        .remarks
        .extend(header.iter().map(|line| (line.number, Remark::LeftOut)));
    for line in rows {
        match (line.after_bullet(), outline.entries.last_mut()) {
            _ if line.is_markdown_heading() => outline.remarks.push((line.number, Remark::LeftOut)),
            (None, Some(above)) if is_bulleted => join(*line, above, &mut outline.remarks),
            (text, _) => {
                let entry = Entry::new(line.number, None, text.unwrap_or(line.text));
                outline.entries.push(entry);
            }
        }
    }
    outline
}

fn starts_with_dice(line: &str) -> bool {
    find_dice(line.trim_start_matches(['#', '*', '_', ' '])).is_some_and(|dice| dice.start == 0)
}

/// As "1d6 goblins" is.
fn is_an_encounter(line: &str) -> bool {
    line.starts_with(|letter: char| letter.is_ascii_digit())
        && find_dice(line).is_some_and(|dice| is_lower(line[dice.end..].trim_start()))
}

/// Whether the first line of a list without numbers or bullets heads the others.
fn is_title(lines: &[Line]) -> bool {
    let [first, rest @ ..] = lines else {
        return false;
    };
    let [second, .., last] = rest else {
        return first.is_markdown_heading();
    };
    let is_set_apart =
        second.number > first.number + 1 && last.number - second.number + 1 == rest.len();
    let is_bold = |line: &Line| line.text.starts_with("**") && line.text.ends_with("**");
    let has_dice = |line: &Line| find_dice(line.text).is_some();
    let counts_the_rest = dice_in(first.text).iter().any(|dice| {
        let totals = dice
            .expression()
            .ok()
            .flatten()
            .and_then(|dice| dice.totals().ok());
        totals.is_some_and(|totals| totals.len() == rest.len())
    });
    let names_a_die = first.text.starts_with(['d', 'D']) && starts_with_dice(first.text);
    let heads_with_dice = if has_dice(first) && rest.iter().any(has_dice) {
        names_a_die && counts_the_rest
    } else {
        names_a_die && !is_an_encounter(&format!("1{}", first.text))
            || counts_the_rest && !is_an_encounter(first.text)
    };
    first.is_markdown_heading()
        || first.text.ends_with(':')
        || is_bold(first) && !is_bold(second)
        || is_set_apart
        || heads_with_dice
}
