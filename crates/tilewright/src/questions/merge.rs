//! Adds up shards, once it is sure that they are all there and all of one count.

use dashu_int::UBig;

use super::count::classes;
use super::{Count, Shard};
use crate::error::{Error, Result};
use crate::number::Number;

/// So many runs of missing shards are named.
const MOST_NAMED: usize = 20;

impl Count {
    /// The count that some shards make up, in any order.
    ///
    /// # Errors
    ///
    /// If a shard is missing or repeated, or belongs to another puzzle or another split.
    pub fn merge(shards: &[Shard]) -> Result<Self> {
        let model = most_typical(shards).ok_or_else(|| Error::input("there are no shards to merge"))?;
        let mut places: Vec<Option<&Shard>> = vec![None; model.of as usize];
        for shard in shards {
            if let Some(difference) = difference(shard, model) {
                return Err(Error::input(format!(
                    "{} does not go with {}: {difference}",
                    name(shard),
                    name(model)
                )));
            }
            if let Some(earlier) = places[shard.index as usize].replace(shard) {
                return Err(Error::input(format!(
                    "a shard is repeated: {} and {}",
                    name(earlier),
                    name(shard)
                )));
            }
        }
        let missing = Vec::from_iter((0..places.len()).filter(|&index| places[index].is_none()));
        if !missing.is_empty() {
            return Err(Error::input(name_missing(&missing, model.of)));
        }
        if shards.iter().fold(0, |sum, shard| shard.seal.wrapping_add(sum)) != 0 {
            return Err(Error::input(
                "the shards cut the search in different ways; count them all with one version",
            ));
        }
        let tilings: UBig = shards.iter().map(|shard| &shard.tilings).sum();
        let kept = &tilings + shards.iter().map(|shard| &shard.symmetric).sum::<UBig>();
        let uneven = || Error::input("the shards' sums do not make whole classes, so one of them is wrong");
        let distinct =
            model.up_to.map(|(_, symmetries)| classes(kept, symmetries).ok_or_else(uneven)).transpose()?;
        Ok(Self { tilings: Number::new(tilings), distinct })
    }
}

/// One that most of the others go with, if there is such, so that the odd one out gets the blame.
fn most_typical(shards: &[Shard]) -> Option<&Shard> {
    let (mut leader, mut lead) = (shards.first()?, 0);
    for shard in shards {
        leader = if lead == 0 { shard } else { leader };
        lead += if difference(shard, leader).is_none() { 1 } else { -1 };
    }
    Some(leader)
}

fn difference(shard: &Shard, model: &Shard) -> Option<String> {
    if shard.puzzle != model.puzzle {
        Some(format!("it belongs to another puzzle ({})", shard.description.escape_debug()))
    } else if shard.of != model.of {
        Some("it belongs to another split, into a different number of shards".into())
    } else if shard.up_to != model.up_to {
        Some("they were counted with different settings of --distinct".into())
    } else {
        (shard.split != model.split)
            .then(|| "it belongs to another split; count all shards with one version and one --engine".into())
    }
}

fn name(shard: &Shard) -> String {
    let place = shard.source.as_ref().map(|source| format!(" in {source}")).unwrap_or_default();
    format!("shard {}/{}{place}", shard.index, shard.of)
}

fn name_missing(missing: &[usize], of: u32) -> String {
    let run = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let mut runs = Vec::from_iter(missing.chunk_by(|a, b| a + 1 == *b).map(run));
    if runs.len() > MOST_NAMED {
        runs.splice(MOST_NAMED.., ["…".to_owned()]);
    }
    match missing {
        [only] => format!("shard {only}/{of} is missing"),
        _ => format!("{} of the {of} shards are missing: {}", missing.len(), runs.join(",")),
    }
}

#[cfg(test)]
mod tests {
    use crate::{Budget, Count, Puzzle};

    #[test]
    fn shards_that_cut_a_shared_task_differently_are_refused() {
        let puzzle = Puzzle::parse("4x15", "pentominoes").unwrap();
        let mut shards = Vec::from_iter(
            (0..11).map(|index| puzzle.count_shard(index, 11, None, &Budget::default()).unwrap()),
        );
        assert!(shards.iter().any(|shard| shard.seal != 0));
        assert_eq!(*Count::merge(&shards).unwrap().tilings(), 1472);
        shards[4].seal ^= 1;
        assert!(Count::merge(&shards).unwrap_err().to_string().contains("different ways"));
    }
}
