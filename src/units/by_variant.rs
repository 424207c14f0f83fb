//! A value for each ability, each saving throw, or each variant of another
//! small enum.

use super::invalid::Fault;
use garde::rules::inner::Inner;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ability {
    #[default]
    Strength,
    Intelligence,
    Wisdom,
    Dexterity,
    Constitution,
    Charisma,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum SavingThrow {
    #[default]
    Death,
    Wands,
    Paralysis,
    Breath,
    Spells,
}

pub type ByAbility<T> = ByVariant<Ability, T, 6>;
pub type BySave<T> = ByVariant<SavingThrow, T, 5>;

/// Stored as a list, in the order of the variants of `K`.
///
/// ```
/// use six_twenties::units::{Ability, ByAbility};
///
/// let mut scores = ByAbility::new([10; 6]);
/// scores[Ability::Wisdom] = 16;
/// assert_eq!(scores.values(), &[10, 10, 16, 10, 10, 10]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByVariant<K, T, const N: usize>([T; N], PhantomData<K>);

impl<K: VariantArray + Copy + PartialEq, T, const N: usize> ByVariant<K, T, N> {
    pub const fn new(values: [T; N]) -> Self {
        const { assert!(K::VARIANTS.len() == N) };
        Self(values, PhantomData)
    }

    pub fn values(&self) -> &[T; N] {
        &self.0
    }

    pub fn iter(&self) -> impl Iterator<Item = (K, &T)> {
        K::VARIANTS.iter().copied().zip(&self.0)
    }

    fn place(key: K) -> usize {
        K::VARIANTS.iter().take_while(|each| **each != key).count()
    }
}

impl<K: VariantArray + Copy + PartialEq, T, const N: usize> Index<K> for ByVariant<K, T, N> {
    type Output = T;

    fn index(&self, key: K) -> &T {
        &self.0[Self::place(key)]
    }
}

impl<K: VariantArray + Copy + PartialEq, T, const N: usize> IndexMut<K> for ByVariant<K, T, N> {
    fn index_mut(&mut self, key: K) -> &mut T {
        &mut self.0[Self::place(key)]
    }
}

impl<K, T: Default, const N: usize> Default for ByVariant<K, T, N> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| T::default()), PhantomData)
    }
}

impl<K, T: Serialize, const N: usize> Serialize for ByVariant<K, T, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.as_slice().serialize(serializer)
    }
}

impl<'de, K, T: Deserialize<'de>, const N: usize> Deserialize<'de> for ByVariant<K, T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let values = Vec::deserialize(deserializer)?
            .try_into()
            .map_err(|_| de::Error::custom(Fault::WrongCount { wanted: N }.encode()))?;
        Ok(Self(values, PhantomData))
    }
}

impl<K, T, const N: usize> Inner<T> for ByVariant<K, T, N> {
    type Key = usize;

    fn validate_inner<F: FnMut(&T, &usize)>(&self, check: F) {
        self.0.validate_inner(check);
    }
}

#[cfg(test)]
impl<K, T: schemars::JsonSchema, const N: usize> schemars::JsonSchema for ByVariant<K, T, N> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        format!("ListOf{N}").into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let items = generator.subschema_for::<T>();
        schemars::json_schema!({ "type": "array", "items": items, "minItems": N, "maxItems": N })
    }
}
