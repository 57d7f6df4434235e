//! `tilewright classic export`.

use std::io::{Cursor, Write};

use clap::{Args, ValueEnum};
use tilewright::message;
use tilewright_classics::{Problem, Size};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::arguments::{ProblemName, SizeName, in_time};
use crate::console;
use crate::context::Context;
use crate::options::{CommonOptions, SeedOption};
use crate::outcome::{Exit, Result};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  tilewright classic export inversions -o inversions.zip\n  tilewright classic export P1090 --cases 10 --seed 1 -o fruit.zip"
)]
pub struct Export {
    #[command(flatten)]
    problem: ProblemName,
    /// How many cases to make, all different
    #[arg(short = 'n', long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=1000))]
    cases: u64,
    /// The size that the cases grow to
    #[arg(long, default_value = "judge", ignore_case = true)]
    size: SizeName,
    /// The judge whose config file to add [default: hydro where a checker is needed, and else none]
    #[arg(long, ignore_case = true)]
    judge: Option<OnlineJudge>,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    pub common: CommonOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum OnlineJudge {
    Hydro,
    Luogu,
}

impl OnlineJudge {
    /// The name and text of a file that allows each case a second and 256 MiB.
    fn config(self, cases: usize, has_checker: bool) -> (&'static str, String) {
        match self {
            Self::Hydro => {
                let checker = if has_checker { "checker_type: testlib\nchecker: checker.cpp\n" } else { "" };
                ("config.yaml", format!("time: 1s\nmemory: 256m\n{checker}"))
            }
            Self::Luogu => {
                let limits = |case| format!("{case}.in:\n  timeLimit: 1000\n  memoryLimit: 262144\n");
                ("config.yml", (1..=cases).map(limits).collect())
            }
        }
    }
}

impl Export {
    pub fn run(&self, context: &Context) -> Result {
        let problem = self.problem.find()?;
        let ending = self.common.output.as_deref().and_then(|path| path.extension());
        if !ending.is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
            return Err(message!(classic_pack_is_zip, slug = problem.slug()).into());
        }
        let (size, seed, wanted) = (self.size.into(), self.seed.get(context), self.cases);
        let special_judge = problem.needs_special_judge();
        let judge = self.judge.or(special_judge.then_some(OnlineJudge::Hydro));
        let (bytes, cases) = in_time(&self.common, move || pack(problem, size, seed, wanted, judge))??;
        context.output.bytes(&bytes)?;
        context.note(message!(classic_packed, cases, megabytes = format!("{:.1}", bytes.len() as f64 / 1e6)));
        if special_judge {
            console::say(message!(classic_special_judge, slug = problem.slug()));
        }
        if self.common.json {
            let summary = serde_json::json!({"cases": cases, "special_judge": special_judge});
            let _ = writeln!(std::io::stdout(), "{summary}");
        }
        Ok(Exit::Answered)
    }
}

/// The files bear no dates, so the same seed gives the same bytes.
fn pack(
    problem: Problem,
    size: Size,
    seed: u64,
    wanted: u64,
    judge: Option<OnlineJudge>,
) -> Result<(Vec<u8>, usize)> {
    let trouble = |cause: zip::result::ZipError| message!(classic_cannot_zip, cause = cause.to_string());
    let (mut zip, mut count) = (ZipWriter::new(Cursor::new(Vec::new())), 0);
    let options = SimpleFileOptions::default().compression_level(Some(3));
    let mut add = |name: &str, text: &str| {
        zip.start_file(name, options).and_then(|()| Ok(zip.write_all(text.as_bytes())?)).map_err(trouble)
    };
    for case in problem.cases(size, seed, wanted) {
        count += 1;
        add(&format!("{count}.in"), case.input())?;
        add(&format!("{count}.out"), &problem.solve(case.input().as_bytes())?)?;
    }
    let checker = problem.cpp_checker().map(|source| ("checker.cpp", source.to_owned()));
    let config = judge.map(|judge| judge.config(count, checker.is_some()));
    checker.into_iter().chain(config).try_for_each(|(name, text)| add(name, &text))?;
    Ok((zip.finish().map_err(trouble)?.into_inner(), count))
}
