//! The examples under `--help`.

use clap::{Command, CommandFactory, Parser};

use crate::Arguments;

/// The commands of a line of shell, each as its words. A redirection's file is a command of its own.
fn pipeline(line: &str) -> Vec<Vec<String>> {
    let (mut commands, mut quote) = (vec![String::new()], None);
    for sign in line.chars() {
        let last = commands.len() - 1;
        match (sign, quote) {
            ('"' | '\'', None) => quote = Some(sign),
            (_, Some(open)) if sign == open => quote = None,
            ('|' | '<' | '>', None) => commands.push(String::new()),
            ('#', None) => break,
            (' ', None) => commands[last].push('\n'),
            _ => commands[last].push(sign),
        }
    }
    let words =
        |command: &String| command.lines().filter(|word| !word.is_empty()).map(String::from).collect();
    commands.iter().map(words).collect()
}

fn check(command: &Command, path: &[String]) {
    let path = [path, &[command.get_name().to_owned()]].concat();
    let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let lines =
        help.lines().skip_while(|&line| line != "Examples:").skip(1).take_while(|line| !line.is_empty());
    let examples: Vec<Vec<String>> =
        lines.flat_map(pipeline).filter(|words| words.first() == path.first()).collect();
    assert!(examples.iter().any(|words| words.starts_with(&path)), "{path:?} has no example of itself");
    for words in examples {
        if let Err(error) = Arguments::try_parse_from(&words) {
            panic!("{words:?}: {error}");
        }
    }
    command.get_subcommands().for_each(|inner| check(inner, &path));
}

#[test]
fn every_command_has_examples_that_parse() {
    let mut root = Arguments::command().disable_help_subcommand(true);
    root.build();
    check(&root, &[]);
}

/// Flags are added only when a command is chosen, and then a doc comment on them would replace its summary.
#[test]
fn commands_keep_their_summaries() {
    let (unbuilt, mut built) = (Arguments::command(), Arguments::command());
    built.build();
    for (before, after) in unbuilt.get_subcommands().zip(built.get_subcommands()) {
        assert_eq!(before.get_about(), after.get_about());
    }
}
