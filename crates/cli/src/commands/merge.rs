//! `tilewright merge`.

use clap::Args;
use tilewright::Shard;
use tilewright_api::{Question, Subject, ask};

use crate::context::Context;
use crate::options::{CommonOptions, STANDARD_INPUT, open};
use crate::outcome::{Exit, Result};

const EXAMPLES: &str = "\
Examples:
  tilewright count 6x10 pentominoes --shard 0/2 -o 0.json
  tilewright count 6x10 pentominoes --shard 1/2 -o 1.json
  tilewright merge 0.json 1.json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Merge {
    /// Results of `count --shard`, one or more to a file; - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<String>,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl Merge {
    pub fn run(&self, context: &Context) -> Result {
        let mut shards = Vec::new();
        for path in self.files.iter().flat_map(|word| crate::files::matching(word)) {
            shards.extend(match path.as_str() {
                "-" => Shard::read(STANDARD_INPUT, crate::limits::stdin())?,
                path => Shard::read(path, open(path)?)?,
            });
        }
        let subject = Subject::Shards(shards);
        let count = ask(&subject, Question::Merge {}, &context.budget)?;
        context.output.answer(&subject, &count).map(|()| Exit::Answered)
    }
}
