//! `tilewright design`.

use std::path::{Path, PathBuf};

use clap::Args;
use tilewright::{Designer, Difficulty, FileFormat, Message, Paper, Picture, message};
use tilewright_api::{Answer, Question, Subject, ask};

use crate::console;
use crate::context::Context;
use crate::files;
use crate::options::{CommonOptions, PuzzleOptions, SeedOption, millimetres};
use crate::outcome::{Exit, Failure, Result};
use crate::output::{Format, Output};
use crate::wording::worded;

const EXAMPLES: &str = "\
Examples:
  tilewright design 6x10 pentominoes --seed 1 -o puzzle.toml
  tilewright design 5x8 tetrominoes:2 -n 6 --difficulty easy -o worksheet.pdf
  tilewright design pentominoes --cell-size 20 --paper letter -o board.pdf";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("output", |flag| flag.help(
    "Write a puzzle file (.toml, .json), a worksheet (.pdf) or a picture (.txt, .svg, .png, .tex);\n\
     but for a worksheet, a set goes to NAME-1, NAME-2 and so on"
)))]
pub struct Design {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// Take every argument as a piece, and invent a board [default: if the first is no board]
    #[arg(long)]
    invent: bool,
    /// How many different puzzles to make
    #[arg(short = 'n', long = "number", value_name = "N", default_value_t = 1)]
    number: usize,
    /// Aim for easy, medium or hard: under 100 wrong moves, under 1,000, or more
    #[arg(long, value_name = "LEVEL")]
    difficulty: Option<Difficulty>,
    /// Take only solids that come apart by straight moves
    #[arg(long)]
    comes_apart: bool,
    #[command(flatten)]
    seed: SeedOption,
    /// a4 or letter [default: a4]
    #[arg(long, value_name = "SIZE", help_heading = "Worksheet")]
    paper: Option<Paper>,
    /// Print true to size, for real pieces: 20, 20mm, 2cm or 0.75in
    #[arg(long, value_name = "LENGTH", value_parser = millimetres, help_heading = "Worksheet")]
    cell_size: Option<f64>,
    #[command(flatten)]
    common: CommonOptions,
}

#[derive(Clone, Copy, PartialEq)]
enum Product {
    Toml,
    Json,
    Picture,
    Worksheet,
}

impl Design {
    pub fn run(&self) -> Result {
        let (product, format) = self.product()?;
        Context::run_as(format, &self.common, |context| {
            if let Some(path) = self.common.output_file().filter(|_| self.is_numbered(product)) {
                (1..=self.number.min(Designer::MOST_DESIGNS))
                    .try_for_each(|number| files::refuse_taken(&numbered(path, number)))?;
            }
            let designs = self.make(context)?;
            if designs.is_empty() {
                context.output.instead(worded(&message!(designed_nothing)))?;
                return Ok(Exit::Negative);
            }
            designs.iter().zip(1..).for_each(|(design, number)| self.report(design, number, context));
            match (product, self.common.output_file()) {
                (Product::Worksheet, _) => {
                    let question = Question::Worksheet {
                        paper: self.paper,
                        cell_size: self.cell_size,
                        style: Some(self.common.style),
                    };
                    let subject = Subject::Designs(designs);
                    context.output.answer(&subject, &ask(&subject, question, &context.budget)?)?
                }
                (_, Some(path)) if self.is_numbered(product) => {
                    self.write_numbered(&designs, product, path, context)?
                }
                _ => {
                    designs.iter().try_for_each(|design| write(design, product, &context.output, context))?
                }
            }
            Ok(Exit::Answered)
        })
    }

    fn is_numbered(&self, product: Product) -> bool {
        product != Product::Worksheet && self.number > 1
    }

    fn product(&self) -> Result<(Product, Format)> {
        let path = self.common.output_file();
        let ending = path.and_then(Path::extension);
        let is_toml = !self.common.json && ending.is_none_or(|ending| ending.eq_ignore_ascii_case("toml"));
        let (product, format) = match Format::choose(path, self.common.json) {
            _ if is_toml => (Product::Toml, Format::Text),
            Ok(Format::Json) => (Product::Json, Format::Json),
            Ok(Format::Pdf) => (Product::Worksheet, Format::Pdf),
            Ok(format) => (Product::Picture, format),
            Err(_) => return Err(message!(designed_unknown_ending).into()),
        };
        if product != Product::Worksheet && (self.paper.is_some() || self.cell_size.is_some()) {
            return Err(message!(designed_no_worksheet).into());
        }
        if product == Product::Toml && path.is_none() && self.number > 1 {
            return Err(message!(designed_set_needs_file).into());
        }
        Ok((product, format))
    }

    fn make(&self, context: &Context) -> Result<Vec<tilewright::Design>> {
        let subject = if self.invent || self.puzzle.begins_with_piece() {
            let (grid, pieces) = self.puzzle.as_pieces()?.build_pieces()?;
            context.note(message!(designing_a_board, count = pieces.len(), grid = grid.to_string()));
            Subject::Pieces(grid, pieces)
        } else {
            context.puzzle(&self.puzzle, None)?.into()
        };
        let Self { number, difficulty, comes_apart, .. } = *self;
        match context.ask(
            &subject,
            Question::Design { number, seed: self.seed.get(context), difficulty, comes_apart },
        )? {
            Answer::Designs { designs } => Ok(designs),
            _ => Err(Failure::unknown_answer()),
        }
    }

    fn report(&self, design: &tilewright::Design, number: usize, context: &Context) {
        context.note(message!(designed_puzzle, number, rating = rating(design)));
        if let Some(aim) = self.difficulty.filter(|&aim| aim != design.difficulty()) {
            let difficulty = design.difficulty().to_string();
            console::warn(message!(designed_nearest, number, difficulty, aim = aim.to_string()));
        }
    }

    fn write_numbered(
        &self,
        designs: &[tilewright::Design],
        product: Product,
        path: &Path,
        context: &Context,
    ) -> Result<()> {
        context.output.abandon();
        for (design, number) in designs.iter().zip(1..) {
            let mut options = self.common.clone();
            let path = options.output.insert(numbered(path, number));
            files::refuse_taken(path)?;
            let written = path.display().to_string();
            let output = Output::open(context.output.format(), &options)?;
            write(design, product, &output, context).and_then(|()| output.finish())?;
            context.note(message!(designed_file, path = written));
        }
        Ok(())
    }
}

/// `set-2.toml` for `set.toml`.
fn numbered(path: &Path, number: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    name.extend(path.extension().into_iter().flat_map(|ending| [".".as_ref(), ending]));
    path.with_file_name(name)
}

fn write(design: &tilewright::Design, product: Product, output: &Output, context: &Context) -> Result<()> {
    let file =
        |format| match ask(&design.puzzle().clone().into(), Question::Convert { format }, &context.budget)? {
            Answer::File { content } => Ok(content),
            _ => Err(Failure::unknown_answer()),
        };
    match product {
        Product::Toml => {
            let file = file(FileFormat::Toml)?;
            output.line(format_args!("# {}", worded(&rating(design)))).and_then(|()| output.bytes(&file))
        }
        Product::Json => {
            let file = file(FileFormat::Json)?;
            // No string in JSON holds a line break, so each design can have one line.
            output.line(Vec::from_iter(String::from_utf8_lossy(&file).lines().map(str::trim)).join(" "))
        }
        _ => output.picture(Picture::of_board(design.puzzle())),
    }
}

fn rating(design: &tilewright::Design) -> Message {
    let bound = if design.wrong_moves() < tilewright::Design::MOST_WRONG_MOVES { "exact" } else { "least" };
    message!(
        designed_rating,
        difficulty = design.difficulty().to_string(),
        bound,
        moves = design.wrong_moves()
    )
}
