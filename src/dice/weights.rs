//! Sums of many like dice, as polynomials: the coefficient of xᵏ is the weight of the total k.

use num_bigint::BigInt;
use num_traits::{One, Pow, ToPrimitive, Zero};
use std::collections::BTreeMap;

pub type Weights = Vec<BigInt>;
/// A polynomial that has few of its coefficients.
type Terms = BTreeMap<usize, BigInt>;

/// The sum of `count` dice. The first weight of `die` is not zero.
pub fn sum(die: &[BigInt], count: i64) -> Weights {
    if die.iter().all(|weight| *weight == die[0]) {
        fair_sum(die.len() as i64, count)
    } else {
        loaded_sum(die, count)
    }
}

/// Differentiating ((1 − xˢ)/(1 − x))ⁿ gives each weight from three earlier ones.
fn fair_sum(sides: i64, count: i64) -> Weights {
    let last = (sides - 1) * count;
    let (mut weights, mut term) = (vec![BigInt::one()], BigInt::zero());
    for k in 0..last / 2 {
        let mut next = &weights[k as usize] * (k + count);
        let terms = [
            (k + 1 - sides, k + 1 - sides - count * sides),
            (k - sides, count * sides - count - k + sides),
        ];
        for (at, factor) in terms.into_iter().filter(|(at, _)| *at >= 0) {
            next += multiple(&mut term, &weights[at as usize], factor);
        }
        weights.push(next / (k + 1));
    }
    for k in last / 2 + 1..=last {
        weights.push(weights[(last - k) as usize].clone());
    }
    weights
}

/// Worked out in `scratch`, since allocating a number takes longer than multiplying it.
fn multiple<'a>(scratch: &'a mut BigInt, number: &BigInt, factor: i64) -> &'a BigInt {
    scratch.clone_from(number);
    *scratch *= factor;
    scratch
}

/// J. C. P. Miller's recurrence for the power of a polynomial.
fn loaded_sum(die: &[BigInt], count: i64) -> Weights {
    let faces = nonzero(die);
    let runs = Vec::from_iter(faces[1..].chunk_by(|one, next| one.1 == next.1));
    let mut weights = vec![power(&die[0], count)];
    let (mut term, mut of_run) = (BigInt::zero(), BigInt::zero());
    for k in 1..=(die.len() - 1) * count as usize {
        let mut next = BigInt::zero();
        // Faces of one weight are added up first, and multiplied by it once.
        for run in runs.iter().take_while(|run| run[0].0 <= k) {
            of_run.set_zero();
            for (face, _) in run.iter().take_while(|(face, _)| *face <= k) {
                let factor = (count + 1) * *face as i64 - k as i64;
                of_run += multiple(&mut term, &weights[k - face], factor);
            }
            of_run *= &run[0].1;
            next += &of_run;
        }
        weights.push(next / &die[0] / k as i64);
    }
    weights
}

/// The sum of the highest `kept` of `count` dice, with `0 < kept < count`.
///
/// Cases are told apart by the lowest kept face, and by how many dice are strictly above it.
/// The faces above it are their steps over 1 − x, and powers of the steps have few terms. So
/// the cases are added up as they are, and the divisions by 1 − x are left to the end.
pub fn sum_of_highest(die: &[BigInt], count: i64, kept: i64) -> Weights {
    let length = (die.len() - 1) * kept as usize + 1;
    let mut by_dice_above = vec![Terms::new(); kept as usize];
    let mut below = BigInt::zero();
    for (face, weight) in nonzero(die) {
        let mut above = die[face..].to_vec();
        above[0] = BigInt::zero();
        let steps = steps(&above);
        let mut cases = Terms::from([(face * kept as usize, BigInt::one())]);
        let ways = ways_by_dice_above(&weight, &below, count, kept);
        for (sum, ways) in by_dice_above.iter_mut().zip(ways.iter().rev()) {
            for (total, cases) in &cases {
                *sum.entry(*total).or_default() += cases * ways;
            }
            cases = times(&cases, &steps, length);
        }
        below += &weight;
    }
    // Horner's scheme, in which a running sum divides by 1 − x.
    let mut totals = vec![BigInt::zero(); length];
    for terms in by_dice_above.iter().rev() {
        for total in 1..length {
            let (lower, rest) = totals.split_at_mut(total);
            rest[0] += &lower[total - 1];
        }
        for (total, ways) in terms {
            totals[*total] += ways;
        }
    }
    totals
}

/// For `kept − 1` dice above a face down to none: the ways to choose them, with enough of
/// the rest on the face to fill the kept dice and the others below it.
fn ways_by_dice_above(on: &BigInt, below: &BigInt, count: i64, kept: i64) -> Weights {
    let dropped = count - kept;
    let at_most = on + below;
    let too_many_below = power(below, dropped + 1);
    // `fill` counts the ways that `rest` dice, none above the face, have at most
    // `dropped` below it.
    let mut fill = power(&at_most, dropped);
    let mut brink = too_many_below;
    let mut choices = (1..=kept).fold(BigInt::one(), |ways, n| ratio(&ways, count - n + 1, n));
    let mut ways = Weights::new();
    for rest in dropped + 1..=count {
        fill = &fill * &at_most - &brink;
        brink = ratio(&(&brink * on), rest, rest - dropped);
        choices = ratio(&choices, count - rest + 1, rest);
        ways.push(&fill * &choices);
    }
    ways
}

fn ratio(number: &BigInt, times: i64, over: i64) -> BigInt {
    number * times / over
}

fn power(base: &BigInt, exponent: i64) -> BigInt {
    Pow::pow(base, exponent as u32)
}

fn nonzero(weights: &[BigInt]) -> Vec<(usize, BigInt)> {
    weights
        .iter()
        .cloned()
        .enumerate()
        .filter(|(_, weight)| !weight.is_zero())
        .collect()
}

/// Where the weights change, and by how much. A fair die has two steps, whatever its size.
fn steps(weights: &[BigInt]) -> Vec<(usize, BigInt)> {
    let mut changes = weights.to_vec();
    changes.push(BigInt::zero());
    for (change, before) in changes[1..].iter_mut().zip(weights) {
        *change -= before;
    }
    nonzero(&changes)
}

/// The product, as far as `length`.
fn times(terms: &Terms, steps: &[(usize, BigInt)], length: usize) -> Terms {
    let mut product = Terms::new();
    for (at, weight) in terms {
        for (further, step) in steps
            .iter()
            .take_while(|(further, _)| at + further < length)
        {
            let sum = product.entry(at + further).or_default();
            match step.to_i8() {
                Some(1) => *sum += weight,
                Some(-1) => *sum -= weight,
                _ => *sum += weight * step,
            }
        }
    }
    product
}
