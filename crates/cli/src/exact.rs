//! `solve`, `count` and `list` on a DLX file, whose answers are options and not tilings.

use std::ops::ControlFlow;

use serde_json::json;
use tilewright::{ExactCover, Number};

use crate::console::counted;
use crate::context::Context;
use crate::outcome::{Exit, Result};
use crate::output::{Format, Output};

pub fn solve(problem: &ExactCover, context: &Context) -> Result {
    let output = &context.output;
    let solution = context.work(|budget| problem.solve(budget))?;
    let reason = "No set of options holds every item as often as it must.";
    match (solution.as_deref().map(|chosen| names(problem, chosen)), output.format()) {
        (Some(options), Format::Json) => output.line(json!({"status": "solved", "options": options}))?,
        (Some(options), _) => print_options(&options, context)?,
        (None, Format::Json) => output.line(json!({"status": "impossible", "reason": reason}))?,
        (None, _) => output.line(format_args!("No solution: {reason}"))?,
    }
    Ok(if solution.is_some() { Exit::Answered } else { Exit::Negative })
}

pub fn print_count(count: &Number, output: &Output) -> Result<()> {
    match output.format() {
        Format::Json => output.line(json!({"status": "counted", "tilings": count.to_string()})),
        _ => output.line(counted(count, "solution")),
    }
}

pub fn list(problem: &ExactCover, limit: Option<u64>, context: &Context) -> Result {
    let output = &context.output;
    let print = |number: u64, options: Vec<Vec<&str>>| {
        if output.format() == Format::Json {
            return output.line(json!({"options": options}));
        }
        output.line(format_args!("{}Solution {number}", if number > 1 { "\n" } else { "" }))?;
        print_options(&options, context)
    };
    let (mut listed, mut printed) = (0, Ok(()));
    let visit = |chosen: Vec<usize>| {
        listed += 1;
        printed = print(listed, names(problem, &chosen));
        if printed.is_err() || limit == Some(listed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    if limit != Some(0) {
        let searched =
            output.streaming(&context.budget, || context.work(|budget| problem.list(budget, visit)))?;
        printed?;
        searched?;
    }
    let extent = if limit == Some(listed) { "stopped by --limit after" } else { "listed" };
    context.note(format_args!("{extent} {}", counted(listed, "solution")));
    Ok(Exit::Answered)
}

fn names<'a>(problem: &'a ExactCover, chosen: &[usize]) -> Vec<Vec<&'a str>> {
    chosen.iter().filter_map(|&option| problem.option(option)).collect()
}

fn print_options(options: &[Vec<&str>], context: &Context) -> Result<()> {
    if options.is_empty() {
        return context.output.line("| no option is needed");
    }
    options.iter().try_for_each(|items| context.output.line(items.join(" ")))
}
