mod algebra;
mod oracle;
mod strips;

use dashu_int::IBig;

use super::Recurrence;

/// The rank of a matrix, by Bareiss's elimination.
fn rank(mut rows: Vec<Vec<IBig>>) -> usize {
    let (mut rank, mut divisor) = (0, IBig::ONE);
    for column in 0..rows.first().map_or(0, Vec::len) {
        let Some(place) = rows.iter().position(|row| !row[column].is_zero()) else { continue };
        let pivot = rows.swap_remove(place);
        for row in &mut rows {
            *row = row
                .iter()
                .zip(&pivot)
                .map(|(a, b)| (a * &pivot[column] - b * &row[column]) / &divisor)
                .collect();
        }
        (rank, divisor) = (rank + 1, pivot[column].clone());
    }
    rank
}

/// Checks the definitions, with none of the code that found the recurrence.
fn assert_is_shortest(recurrence: &Recurrence, terms: &[IBig], case: &str) {
    let (start, coefficients) = (recurrence.holds_from(), recurrence.coefficients());
    assert!(coefficients.last().is_none_or(|last| *last != 0), "{case}");
    for n in start..terms.len() {
        let sum: IBig = coefficients.iter().zip(terms[..n].iter().rev()).map(|(c, a)| &c.0 * a).sum();
        assert_eq!(sum, terms[n], "{case}: term {n}");
    }
    let (numerator, denominator) = (recurrence.numerator(), recurrence.denominator());
    for n in 0..terms.len() {
        let sum: IBig = denominator.iter().zip(terms[..=n].iter().rev()).map(|(q, a)| &q.0 * a).sum();
        assert_eq!(sum, numerator.get(n).cloned().unwrap_or_default().0, "{case}: coefficient {n}");
    }
    // A recurrence that held any sooner would make these rows dependent.
    let hankel = (0..start).map(|row| terms[row..row + start].to_vec()).collect();
    assert_eq!(rank(hankel), start, "{case}");
}
