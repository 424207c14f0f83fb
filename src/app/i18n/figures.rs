//! Numbers, chances and dates as each language writes them.

use super::language;
use super::{InWords, Named};
use leptos::prelude::{Get, Signal, use_context};
use num_integer::Integer;
use num_traits::{One, ToPrimitive, Zero};
use six_twenties::dice::Comparison;
use six_twenties::rules::calendar::{Calendar, Month};
use six_twenties::rules::critical::NEVER;
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::house_rules::ArmourClassStyle;
use six_twenties::units::{
    ArmourClass, Copper, Fraction, GameTime, Gold, Language, Level, Span, SpellLevel,
};
use std::sync::Arc;

pub use super::listed;

/// A context: how the open campaign writes AC.
#[derive(Clone, Copy)]
pub struct AcStyle(pub Signal<ArmourClassStyle>);

pub fn ac_style() -> ArmourClassStyle {
    use_context()
        .map(|AcStyle(style)| style.get())
        .unwrap_or_default()
}

/// The thousands mark and the decimal mark.
fn marks() -> (char, char) {
    if language() == Language::Italian {
        ('.', ',')
    } else {
        (',', '.')
    }
}

pub fn grouped(number: i64) -> String {
    let mut digits = number.unsigned_abs().to_string();
    let mut end = digits.len();
    while end > 3 {
        end -= 3;
        digits.insert(end, marks().0);
    }
    if number < 0 {
        digits.insert(0, '−');
    }
    digits
}

pub fn signed(number: i64) -> String {
    if number < 0 {
        grouped(number)
    } else {
        join!("+{0}", number)
    }
}

/// To two places, without trailing zeros.
pub fn hundredths(hundredths: i64) -> String {
    let sign = if hundredths < 0 { "−" } else { "" };
    let places = (100 + hundredths.unsigned_abs() % 100)
        .to_string()
        .replacen('1', marks().1.encode_utf8(&mut [0; 4]), 1);
    join!(
        "{0}{1}{2}",
        sign,
        (hundredths / 100).abs(),
        places.trim_end_matches('0').trim_end_matches(marks().1)
    )
}

/// So many times the fraction, to the nearest whole number.
fn scaled(fraction: &Fraction, scale: i64) -> i64 {
    // `round` would first reduce the product, which is slow for huge numbers.
    let (numerator, denominator) = (fraction.numer() * scale, fraction.denom());
    (&numerator + &numerator + denominator)
        .div_floor(&(denominator + denominator))
        .to_i64()
        .unwrap_or(i64::MAX)
}

pub fn decimal(number: &Fraction) -> String {
    hundredths(scaled(number, 100))
}

/// Never rounds the possible down to 0%, or the uncertain up to 100%.
pub fn percent_of_millionths(millionths: i64) -> String {
    match (millionths + 50) / 100 {
        0 if millionths > 0 => join!("<{0}%", hundredths(1)),
        10_000 if millionths < 1_000_000 => join!(">{0}%", hundredths(9_999)),
        share => join!("{0}%", hundredths(share)),
    }
}

pub fn chance(chance: &Fraction) -> String {
    let one_in = (!chance.is_zero()).then(|| scaled(&chance.recip(), 1));
    match one_in {
        Some(tries @ 1_000..1_000_000_000_000) => t!(figures.one_in, tries),
        _ if chance.is_zero() || chance.is_one() => {
            percent_of_millionths(scaled(chance, 1_000_000))
        }
        _ => percent_of_millionths(scaled(chance, 1_000_000).clamp(1, 999_999)),
    }
}

pub fn range(from: i64, to: i64) -> String {
    match from {
        _ if from == to => grouped(from),
        ..0 => t!(figures.from_to, from, to),
        _ => join!("{0}–{1}", from, to),
    }
}

pub fn critical_range(from: i64) -> String {
    if from >= NEVER {
        "—".into()
    } else {
        range(from, 20)
    }
}

pub fn armour_class(ArmourClass(ascending): ArmourClass) -> String {
    grouped(ac_style().show(ascending.clamp(-9_999, 9_999)))
}

/// As a bonus, or as THAC0 when AC descends.
pub fn level_bonus(bonus: i64) -> String {
    match ac_style() {
        ArmourClassStyle::Descending => grouped(ArmourClassStyle::Descending.show(bonus)),
        style => signed(style.show(bonus)),
    }
}

pub fn level_bonus_label() -> String {
    if ac_style() == ArmourClassStyle::Descending {
        "THAC0".into()
    } else {
        t!(common.level_bonus)
    }
}

/// In days, hours, minutes and seconds.
fn units_of(span: Span) -> [i64; 4] {
    [
        span.count(Span::DAY),
        (span % Span::DAY).count(Span::HOUR),
        (span % Span::HOUR).count(Span::MINUTE),
        (span % Span::MINUTE).0,
    ]
}

/// A context: the open campaign's calendar.
#[derive(Clone, Copy)]
pub struct OpenCalendar(pub Signal<Arc<Calendar>>);

pub fn date(time: GameTime) -> String {
    let calendar = use_context().map_or_else(Calendar::usual, |OpenCalendar(open)| open.get());
    date_in(&calendar, time)
}

pub fn date_in(calendar: &Calendar, time: GameTime) -> String {
    let (date, [_, hour, minute, _]) = (calendar.date(time), units_of(time.time_of_day()));
    let padded = |number: i64| (100 + number).to_string().split_off(1);
    t!(
        figures.date,
        day = date.day,
        month = month_name(calendar.month_of(date), date.month),
        year = date.year.to_string(),
        hour = padded(hour),
        minute = padded(minute)
    )
}

/// One with no name goes by its number.
pub fn month_name(month: &Month, number: i64) -> String {
    if month.name.is_empty() {
        t!(figures.month_number, number)
    } else {
        month.name.in_words()
    }
}

/// As gold, with any change.
pub fn coins(Copper(copper): Copper) -> String {
    t!(common.gold_gp, gold = hundredths(copper))
}

pub fn terms<T: Named>(terms: &[T]) -> String {
    listed(
        &terms.iter().map(InWords::in_words).collect::<Vec<_>>(),
        ", ",
    )
}

/// In its two largest units.
pub fn duration(span: Span) -> String {
    let [days, hours, minutes, seconds] = units_of(span);
    let parts = [
        (days, t!(common.days[days], days)),
        (hours, t!(common.hours[hours], hours)),
        (minutes, t!(common.minutes_min, minutes)),
        (seconds, t!(figures.seconds_s, seconds)),
    ];
    listed(
        &parts
            .into_iter()
            .filter(|part| part.0 > 0)
            .take(2)
            .map(|part| part.1)
            .collect::<Vec<_>>(),
        ", ",
    )
}

impl InWords for Copper {
    fn in_words(&self) -> String {
        coins(*self)
    }
}

impl InWords for Gold {
    fn in_words(&self) -> String {
        grouped(self.0)
    }
}

impl InWords for Span {
    fn in_words(&self) -> String {
        duration(*self)
    }
}

impl InWords for ArmourClass {
    fn in_words(&self) -> String {
        armour_class(*self)
    }
}

impl InWords for Level {
    fn in_words(&self) -> String {
        grouped(self.0)
    }
}

impl InWords for SpellLevel {
    fn in_words(&self) -> String {
        grouped(self.0)
    }
}

impl InWords for HexNumber {
    fn in_words(&self) -> String {
        self.to_string()
    }
}

impl InWords for Comparison {
    fn in_words(&self) -> String {
        self.sign().into()
    }
}
