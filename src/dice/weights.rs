//! Sums of many like dice, as polynomials: the coefficient of xᵏ is the weight of the total k.

use num_bigint::BigInt;
use num_traits::{One, Pow, Zero};

pub type Weights = Vec<BigInt>;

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
    let mut weights = vec![BigInt::one()];
    for k in 0..last / 2 {
        let mut next = BigInt::zero();
        let terms = [
            (k, k + count),
            (k + 1 - sides, k + 1 - sides - count * sides),
            (k - sides, count * sides - count - k + sides),
        ];
        for (at, factor) in terms.into_iter().filter(|(at, _)| *at >= 0) {
            next += &(&weights[at as usize] * &BigInt::from(factor));
        }
        weights.push(&next / &BigInt::from(k + 1));
    }
    for k in last / 2 + 1..=last {
        weights.push(weights[(last - k) as usize].clone());
    }
    weights
}

/// J. C. P. Miller's recurrence for the power of a polynomial.
fn loaded_sum(die: &[BigInt], count: i64) -> Weights {
    let faces = nonzero(die);
    let mut weights = vec![power(&die[0], count)];
    for k in 1..=(die.len() - 1) * count as usize {
        let mut next = BigInt::zero();
        for (face, weight) in faces.iter().skip(1).take_while(|(face, _)| *face <= k) {
            let factor = BigInt::from((count + 1) * *face as i64 - k as i64);
            next += &(&weights[k - face] * &(weight * &factor));
        }
        weights.push(&next / &(&die[0] * &BigInt::from(k as i64)));
    }
    weights
}

/// The sum of the highest `kept` of `count` dice, with `0 < kept < count`.
///
/// Cases are told apart by the lowest kept face, and by how many dice are strictly above it.
pub fn sum_of_highest(die: &[BigInt], count: i64, kept: i64) -> Weights {
    let mut totals = vec![BigInt::zero(); (die.len() - 1) * kept as usize + 1];
    let mut below = BigInt::zero();
    for (face, weight) in nonzero(die) {
        let mut above = die[face..].to_vec();
        above[0] = BigInt::zero();
        let steps = steps(&above);
        // Horner's scheme in `above`, from the most dice above the face down to none.
        let mut cases = Weights::new();
        for ways in ways_by_dice_above(&weight, &below, count, kept) {
            cases = times(&cases, &steps, above.len());
            cases[0] += &ways;
        }
        for (total, ways) in totals[face * kept as usize..].iter_mut().zip(&cases) {
            *total += ways;
        }
        below += &weight;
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
    &(number * &BigInt::from(times)) / &BigInt::from(over)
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

/// The product with a polynomial of `length` weights, given by its steps.
fn times(weights: &[BigInt], steps: &[(usize, BigInt)], length: usize) -> Weights {
    if weights.is_empty() {
        return vec![BigInt::zero()];
    }
    let mut running = BigInt::zero();
    let mut product = Weights::with_capacity(weights.len() + length - 1);
    for k in 0..weights.len() + length - 1 {
        for (at, step) in steps {
            match k.checked_sub(*at).and_then(|from| weights.get(from)) {
                Some(weight) if step.is_one() => running += weight,
                Some(weight) if step.magnitude().is_one() => running -= weight,
                Some(weight) => running += &(weight * step),
                None => {}
            }
        }
        product.push(running.clone());
    }
    product
}
