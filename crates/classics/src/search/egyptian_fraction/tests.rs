use super::*;
use crate::Size;
use crate::testing::*;

/// Every shortest sum, in dictionary order.
fn shortest_sums(a: u32, b: u32) -> Vec<Vec<u128>> {
    fn sums(p: u128, q: u128, terms: u128, after: u128) -> Vec<Vec<u128>> {
        if terms == 1 {
            return Vec::from_iter((q.is_multiple_of(p) && q / p > after).then(|| vec![q / p]));
        }
        let with =
            |x| sums(p * x - q, q * x, terms - 1, x).into_iter().map(move |rest| [vec![x], rest].concat());
        ((q / p).max(after) + 1..=terms * q / p).flat_map(with).collect()
    }
    (1..).map(|terms| sums(a.into(), b.into(), terms, 0)).find(|sums| !sums.is_empty()).unwrap()
}

fn best_sum(a: u32, b: u32) -> Vec<u128> {
    shortest_sums(a, b).into_iter().min_by_key(|sum| sum[sum.len() - 1]).unwrap()
}

#[test]
fn agrees_with_listing_every_shortest_sum() {
    for_small_cases(&Judge, |&(a, b), best| assert_eq!(*best, best_sum(a, b)));
    for (a, b) in (17..=45).flat_map(|b| (1..b).map(move |a| (a, b))).chain([(3, 997), (5, 121), (59, 211)]) {
        assert_eq!(solve(a, b).unwrap(), best_sum(a, b), "{a}/{b}");
    }
}

#[test]
fn the_hard_fractions_take_six_and_seven_terms() {
    for (a, b, terms) in [(570, 877, 6), (732, 733, 7)] {
        let best = solve(a, b).unwrap();
        assert_eq!(best.len(), terms);
        assert_eq!(best.iter().fold(RBig::ZERO, |sum, &x| sum + ratio(1u8, x)), ratio(a, b));
    }
}

#[test]
fn any_best_sum_is_accepted_and_no_other() {
    for right in ["4 36 633 3798", "6 9 633 3798"] {
        assert_eq!(verdict(&Judge, "59 211", right), Verdict::Accepted);
    }
    for wrong in ["9 6 633 3798", "6 9 634 3798", "6 9 633", "5 20 36 633 3798"] {
        assert!(matches!(verdict(&Judge, "59 211", wrong), Verdict::WrongAnswer(_)), "{wrong}");
    }
    assert!(matches!(verdict(&Judge, "2 3", "3 3"), Verdict::WrongAnswer(_)));
}

#[test]
fn the_first_sum_and_the_greedy_sum_are_caught() {
    assert_common_mistake(&Judge, Size::Judge, |&(a, b)| {
        Printer::print(|out| out.row(&shortest_sums(a, b)[0]))
    });
    assert_named(&Judge, Some(0), Size::Judge, |&(a, b)| Printer::print(|out| out.row(greedy(a, b))));
}

#[test]
fn a_square_that_overflows_is_caught() {
    // The deepest search begins with the greedy terms and tries every third term from the end. A checked
    // multiplication ends the program there.
    assert_caught(&Judge, Size::Judge, |&(a, b)| {
        let best = solve(a, b).unwrap();
        let minus = |rest: Fraction, x: UBig| rest.minus_one_over(x.try_into().unwrap()).unwrap();
        let rest =
            greedy(a, b).take(best.len().saturating_sub(3)).fold(Fraction::new(a.into(), b.into()), minus);
        let overflows = rest.choices(3, 0, None).any(|x| rest.minus_one_over(x).unwrap().q >> 32 > 0);
        if overflows { String::new() } else { Printer::print(|out| out.row(&best)) }
    });
}
