//! The fuzz targets, on their seeds and on seeded damage to them.

#[path = "../../../../fuzz/src/lib.rs"]
mod targets;

use std::panic::catch_unwind;
use std::path::Path;

const ROUNDS: usize = 600;

fn seeds(target: &str) -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fuzz/seeds").join(target);
    let mut paths = Vec::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().path()));
    paths.sort();
    paths.iter().map(|path| std::fs::read(path).unwrap()).collect()
}

/// Puts bits of one seed, or any byte, in place of bits of another.
fn damaged(seeds: &[Vec<u8>], random: &mut fastrand::Rng) -> Vec<u8> {
    let mut data = random.choice(seeds).unwrap().clone();
    for _ in 0..random.usize(1..3) {
        let donor = if random.u8(..4) == 0 { &vec![random.u8(..)] } else { random.choice(seeds).unwrap() };
        let [old, new] = [data.len(), donor.len()].map(|length| {
            let start = random.usize(..=length);
            start..length.min(start + random.usize(..4))
        });
        data.splice(old, donor[new].iter().copied());
    }
    data
}

fn run(body: fn(&[u8]) -> bool, inputs: impl Iterator<Item = Vec<u8>>) {
    let mut outcomes = [0, 0];
    for data in inputs {
        let is_accepted =
            catch_unwind(|| body(&data)).unwrap_or_else(|_| panic!("on b\"{}\"", data.escape_ascii()));
        outcomes[usize::from(is_accepted)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count >= 10), "refused and accepted: {outcomes:?}");
}

macro_rules! seeded {
    ($($target:ident),*) => {$(
        #[test]
        fn $target() {
            let (seeds, mut random) = (seeds(stringify!($target)), fastrand::Rng::with_seed(0));
            run(targets::$target, seeds.iter().cloned().chain((0..ROUNDS).map(|_| damaged(&seeds, &mut random))));
        }
    )*};
}

seeded!(answer, burrtools, dlx, drawing, matrix, polycube, puzzle_file, staggered, words);

#[test]
fn classics() {
    let mut random = fastrand::Rng::with_seed(0);
    let problems = (0..tilewright_classics::Problem::all().count() as u8).cycle().take(ROUNDS);
    let inputs = problems.map(|problem| [problem].into_iter().chain((0..5).map(|_| random.u8(..))).collect());
    run(targets::classics, seeds("classics").into_iter().chain(inputs));
}
