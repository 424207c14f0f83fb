//! A pool of like dice, with its modifiers.

use super::comparison::Comparison;
use std::fmt;

/// Extra rolls that one exploding die can earn.
pub const EXPLOSIONS: i64 = 9;

#[derive(Clone, Debug, PartialEq)]
pub enum Faces {
    Range(i64, i64),
    Listed(Vec<i64>),
    /// Two dice of this size read as tens and units: d44, d66, d88 and dB%.
    TensAndUnits(i64),
    /// Three, read as hundreds, tens and units: d666.
    ThreeDigits(i64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Modifier {
    Min(i64),
    Max(i64),
    RerollOnce(Comparison, i64),
    RerollUntilClear(Comparison, i64),
    /// `compound` adds the extra rolls into one die.
    Explode {
        top: i64,
        compound: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keep {
    pub highest: bool,
    pub count: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pool {
    pub count: i64,
    pub faces: Faces,
    pub modifiers: Vec<Modifier>,
    pub keep: Option<Keep>,
}

impl Faces {
    /// The die that is written with this number after its `d`.
    pub fn numbered(number: i64) -> Self {
        match number {
            44 | 66 | 88 => Self::TensAndUnits(number / 11),
            666 => Self::ThreeDigits(6),
            sides => Self::Range(1, sides),
        }
    }

    /// Every face, with repeats, each as likely as the next.
    pub fn all(&self) -> Vec<i64> {
        match self {
            Self::Range(low, high) => (*low..=*high).collect(),
            Self::Listed(faces) => faces.clone(),
            Self::TensAndUnits(sides) => (0..sides * sides)
                .map(|n| 10 * (n / sides + 1) + n % sides + 1)
                .collect(),
            Self::ThreeDigits(sides) => (Self::TensAndUnits(*sides).all().into_iter())
                .flat_map(|tens| (1..=*sides).map(move |units| 10 * tens + units))
                .collect(),
        }
    }

    /// The different faces, in order.
    pub fn distinct(&self) -> Vec<i64> {
        distinct(self.all())
    }
}

pub fn distinct(mut values: Vec<i64>) -> Vec<i64> {
    values.sort_unstable();
    values.dedup();
    values
}

impl Pool {
    pub fn new(count: i64, faces: Faces) -> Self {
        Pool {
            count,
            faces,
            modifiers: Vec::new(),
            keep: None,
        }
    }

    pub fn plain(count: i64, sides: i64) -> Self {
        Self::new(count, Faces::Range(1, sides))
    }

    /// Faces below the floor count as the floor.
    pub fn floored(mut self, floor: i64) -> Self {
        self.modifiers.push(Modifier::Min(floor));
        self
    }

    pub fn kept(&self) -> i64 {
        self.keep.map_or(self.count, |keep| keep.count)
    }

    pub fn explodes_apart(&self) -> bool {
        self.modifiers.iter().any(|each| {
            matches!(
                each,
                Modifier::Explode {
                    compound: false,
                    ..
                }
            )
        })
    }

    /// The values that one die can show, in order. None at all means an endless re-roll.
    pub fn values(&self) -> Vec<i64> {
        self.modifiers
            .iter()
            .fold(self.faces.distinct(), |values, modifier| {
                modifier.on(values)
            })
    }

    /// The total with every kept die on its top face, before any explosion.
    pub fn top(&self) -> i64 {
        let mut calm = self.clone();
        calm.modifiers
            .retain(|each| !matches!(each, Modifier::Explode { .. }));
        self.kept() * calm.values().last().unwrap_or(&0)
    }
}

impl Modifier {
    pub(super) fn on(self, mut values: Vec<i64>) -> Vec<i64> {
        match self {
            Self::Min(floor) => values
                .iter_mut()
                .for_each(|value| *value = floor.max(*value)),
            Self::Max(cap) => values.iter_mut().for_each(|value| *value = cap.min(*value)),
            Self::RerollUntilClear(test, face) => values.retain(|value| !test.holds(*value, face)),
            Self::Explode {
                top,
                compound: true,
            } => {
                let last = values.iter().map(|value| value + EXPLOSIONS * top);
                let rest = &values[..values.len().saturating_sub(1)];
                let earlier =
                    (0..EXPLOSIONS).flat_map(|n| rest.iter().map(move |value| value + n * top));
                return distinct(earlier.chain(last).collect());
            }
            Self::RerollOnce(..) | Self::Explode { .. } => {}
        }
        values.dedup();
        values
    }
}

impl fmt::Display for Faces {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Range(1, 100) => f.write_str("d%"),
            Self::Range(1, sides) if Self::numbered(*sides) == *self => write!(f, "d{sides}"),
            Self::Range(-1, 1) => f.write_str("dF"),
            Self::Range(low, high) => write!(f, "d{{{low}..{high}}}"),
            Self::TensAndUnits(12) => f.write_str("dB%"),
            Self::TensAndUnits(sides) => write!(f, "d{sides}{sides}"),
            Self::ThreeDigits(sides) => write!(f, "d{sides}{sides}{sides}"),
            Self::Listed(faces) => {
                let faces: Vec<String> = faces.iter().map(i64::to_string).collect();
                write!(f, "d{{{}}}", faces.join(","))
            }
        }
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.count, self.faces)?;
        let sign = |test: &Comparison| {
            if *test == Comparison::Equal {
                ""
            } else {
                test.sign()
            }
        };
        for modifier in &self.modifiers {
            match modifier {
                Modifier::Min(floor) => write!(f, "min{floor}"),
                Modifier::Max(cap) => write!(f, "max{cap}"),
                Modifier::RerollOnce(test, face) => write!(f, "ro{}{face}", sign(test)),
                Modifier::RerollUntilClear(test, face) => write!(f, "rr{}{face}", sign(test)),
                Modifier::Explode { compound, .. } => {
                    f.write_str(if *compound { "!!" } else { "!" })
                }
            }?;
        }
        match self.keep {
            Some(Keep { highest, count }) => {
                write!(f, "k{}{count}", if highest { "h" } else { "l" })
            }
            None => Ok(()),
        }
    }
}
