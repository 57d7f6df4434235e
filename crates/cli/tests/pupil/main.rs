//! Counts inversions, after doing what its arguments or its own name say. Named `gcc`, it "builds" a copy of itself.

use std::hint::black_box;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io, thread};

fn main() -> io::Result<()> {
    let (own, words) = (env::current_exe()?, Vec::from_iter(env::args().skip(1)));
    match Vec::from_iter(words.iter().map(String::as_str))[..] {
        [_, _, _, _, "-o", built, ..] => return fs::copy(own, built).map(drop),
        [] if own.file_stem().is_some_and(|name| name == "program") => _ = black_box(recurse(50_000)),
        ["crash"] => std::process::abort(),
        ["spin"] => (0..u64::MAX).for_each(|turn| _ = black_box(turn)),
        ["flood"] => (0..u64::MAX).for_each(|line| println!("{line}")),
        ["hoard"] => {
            let _kept = black_box(vec![1u8; 300 << 20]);
            thread::sleep(Duration::from_secs(600));
        }
        ["sleep"] => thread::sleep(Duration::from_secs(600)),
        ["hold", path] => {
            let file = fs::File::create(path)?;
            file.lock().and_then(|()| fs::write(format!("{path}.held"), ""))?;
            thread::sleep(Duration::from_secs(600));
        }
        ["leave", path] => {
            Command::new(own).args(["hold", path]).spawn()?;
            while !fs::exists(format!("{path}.held"))? {
                thread::sleep(Duration::from_millis(10));
            }
        }
        _ => {}
    }
    let text = io::read_to_string(io::stdin())?;
    let numbers = Vec::from_iter(text.split_whitespace().skip(1).filter_map(|word| word.parse::<i64>().ok()));
    let greater_before = |(at, number)| numbers[..at].iter().filter(|&before| before > number).count();
    println!("{}", numbers.iter().enumerate().map(greater_before).sum::<usize>());
    Ok(())
}

/// Takes a kilobyte of stack for each level.
fn recurse(levels: u64) -> u64 {
    let frame = black_box([levels; 128]);
    if levels == 0 { 0 } else { black_box(recurse(levels - 1)) ^ black_box(&frame)[1] }
}
