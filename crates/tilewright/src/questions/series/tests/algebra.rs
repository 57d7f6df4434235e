//! Sequences that come from no strip, chosen to be awkward.

use dashu_int::ops::RemEuclid;
use dashu_int::{IBig, UBig};
use fastrand::Rng;

use super::super::terms::{Source, Stepped, Terms};
use super::super::{Recurrence, far, massey, polynomial, proof};
use super::assert_is_shortest;
use crate::budget::{Budget, Meter};
use crate::error::Result;

/// Each term costs one unit more than the scout's work on it.
struct Listed(std::vec::IntoIter<IBig>, usize);

impl Source for Listed {
    fn order(&self) -> usize {
        self.1
    }

    fn work_per_term(&self) -> Option<f64> {
        Some(1.0)
    }

    fn next_term(&mut self) -> Result<IBig> {
        Ok(self.0.next().unwrap())
    }
}

fn listed<'a>(terms: &[IBig], order: usize, meter: &'a Meter) -> Terms<'a, Listed> {
    Terms::new(Listed(Vec::from(terms).into_iter(), order), meter)
}

fn unrolled(mut terms: Vec<IBig>, coefficients: &[IBig], count: usize) -> Vec<IBig> {
    while terms.len() < count {
        terms.push(coefficients.iter().zip(terms.iter().rev()).map(|(c, a)| c * a).sum());
    }
    terms
}

/// Often zero, and zero wherever the index is not `class` modulo `period`.
fn random_list(rng: &mut Rng, length: usize, period: usize, class: usize, most_power: usize) -> Vec<IBig> {
    let mut entry = |index| match index % period == class && rng.u8(..4) > 0 {
        true => IBig::from(rng.i32(-9..10)).pow(rng.usize(1..=most_power)),
        false => IBig::ZERO,
    };
    (0..length).map(&mut entry).collect()
}

/// 200 terms, and an order that they have.
fn random_sequence(rng: &mut Rng) -> (Vec<IBig>, usize) {
    let (period, order, delay) = (rng.usize(1..4), rng.usize(0..10), rng.usize(0..5));
    let most_power = [1, 40][rng.usize(..2)];
    let coefficients = random_list(rng, order, period, period - 1, most_power);
    let first_period = if rng.bool() { period } else { 1 };
    let class = rng.usize(..first_period);
    let first = random_list(rng, order + delay, first_period, class, 3);
    (unrolled(first, &coefficients, 200), order + delay + [0, 1, 50][rng.usize(..3)])
}

#[test]
fn products_match_long_multiplication() {
    let (mut rng, meter) = (Rng::with_seed(1), Meter::start(&Budget::default()));
    for round in 0..200 {
        let period = rng.usize(1..4);
        let [mut left, right] = [(); 2].map(|()| {
            let (length, class) = (rng.usize(0..30), rng.usize(..period));
            random_list(&mut rng, length, period, class, 60)
        });
        if round % 50 == 0 {
            // So wide that the factors are cut into runs.
            left.push(IBig::NEG_ONE << 1_000_000);
        }
        let length = rng.usize(0..70);
        let mut expected = vec![IBig::ZERO; length];
        for (i, a) in left.iter().enumerate() {
            expected.iter_mut().skip(i).zip(&right).for_each(|(sum, b)| *sum += a * b);
        }
        assert!(polynomial::product(&left, &right, length, &meter).unwrap() == expected, "round {round}");
    }
}

#[test]
fn random_sequences_get_their_shortest_recurrence_and_far_terms() {
    let meter = Meter::start(&Budget::default());
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let (all, order) = random_sequence(&mut rng);
        let mut terms = listed(&all, order, &meter);
        let found = proof::prove(&mut terms, &meter).unwrap();
        assert_is_shortest(&found, &all, &format!("seed {seed}"));
        assert_eq!(terms.known().len(), order + found.holds_from(), "seed {seed}");

        for modulus in [None, Some(UBig::ONE), Some(UBig::from(360u32)), Some(UBig::from(10u8).pow(30))] {
            let index = rng.usize(..all.len());
            let known = &all[..found.holds_from()];
            let value = far::term(&found, known, &index.into(), modulus.as_ref(), &meter).unwrap();
            let expected =
                modulus.map_or(all[index].clone(), |m| (&all[index]).rem_euclid(IBig::from(m)).into());
            assert_eq!(value, expected, "seed {seed}, term {index}");
        }

        let step = rng.usize(2..6);
        let stepped = Stepped::new(&terms, Some(found), step, &meter);
        let found = proof::prove(&mut Terms::new(stepped, &meter), &meter).unwrap();
        let kept: Vec<IBig> = all.iter().step_by(step).cloned().collect();
        assert_is_shortest(&found, &kept, &format!("seed {seed}, step {step}"));
    }
}

#[test]
fn unlucky_primes_do_no_harm() {
    let meter = Meter::start(&Budget::default());
    let primes: Vec<u64> = massey::primes().take(4).collect();
    for (subset, order) in (1..16).flat_map(|subset| [(subset, 2), (subset, 60)]) {
        let unlucky: IBig =
            (0..4).filter(|bit| subset >> bit & 1 == 1).map(|bit| IBig::from(primes[bit])).product();
        let vanishing = |n| IBig::from(2).pow(n) + &unlucky * IBig::from(3).pow(n);
        let settling_early = |n| (&unlucky + IBig::ONE).pow(n);
        for all in [(0..130).map(vanishing).collect::<Vec<_>>(), (0..130).map(settling_early).collect()] {
            let found = proof::prove(&mut listed(&all, order, &meter), &meter).unwrap();
            assert_is_shortest(&found, &all, &format!("primes {subset:b}, order {order}"));
        }
    }
}

#[test]
fn a_pattern_that_breaks_at_the_last_moment_is_not_proved() {
    let meter = Meter::start(&Budget::default());
    let scout = massey::primes().next().unwrap();
    // Ones, but for a flaw at term 60: the order is 62. The scout cannot see the second flaw.
    for flaw in [1, scout] {
        let all: Vec<IBig> = (0..200).map(|n| IBig::from(if n == 60 { 1 + flaw } else { 1 })).collect();
        let found = proof::prove(&mut listed(&all, 62, &meter), &meter).unwrap();
        assert_eq!((found.coefficients(), found.holds_from()), (vec![1.into()], 62));
    }
    // The last of the N terms that a proof of "all zero" looks at.
    let all: Vec<IBig> = (0..200).map(|n| IBig::from(u8::from(n == 59))).collect();
    assert_eq!(proof::prove(&mut listed(&all, 60, &meter), &meter).unwrap().holds_from(), 60);
}

#[test]
fn a_pattern_with_fractions_is_passed_over() {
    let meter = Meter::start(&Budget::default());
    let first = (0..=40).map(|n| IBig::from(3).pow(n) << (40 - n)).collect();
    let all = unrolled(first, &[], 100);
    assert_is_shortest(&proof::prove(&mut listed(&all, 41, &meter), &meter).unwrap(), &all, "(3/2)^n");
}

#[test]
fn too_little_work_gives_a_conjecture_or_nothing() {
    let meter = Meter::start(&Budget::default());
    let fibonacci = unrolled(vec![IBig::ONE; 2], &[IBig::ONE; 2], 200);
    let standing = |all: &[IBig], allowance| {
        let found = proof::search(&mut listed(all, 100, &meter), allowance, &meter).unwrap();
        found.as_ref().map(Recurrence::is_proved)
    };
    assert_eq!([50.0, 150.0, 400.0].map(|work| standing(&fibonacci, work)), [None, Some(false), Some(true)]);
    assert_eq!([50.0, 400.0].map(|work| standing(&[IBig::ZERO; 200], work)), [None, Some(true)]);
}
