//! Joins the English catalogue into one text, and declares each message with its variables, so that the
//! compiler checks every `message!` against the catalogue and reports the messages that nothing uses.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs, io};

const CATALOGUE: &str = "src/words/en";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let paths =
        fs::read_dir(CATALOGUE)?.map(|entry| Ok(entry?.path())).collect::<io::Result<BTreeSet<_>>>()?;
    let files = paths.iter().filter(|path| path.extension().is_some_and(|ending| ending == "ftl"));
    let catalogue = files.map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?.join("\n");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("signatures.rs"), signatures(&catalogue))?;
    fs::write(out.join("en.ftl"), catalogue)
}

fn signatures(catalogue: &str) -> String {
    let mut messages: Vec<(&str, BTreeSet<&str>)> = Vec::new();
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            messages.push((name(line), BTreeSet::new()));
        }
        if let Some((_, variables)) = messages.last_mut() {
            variables.extend(line.split('$').skip(1).map(name));
        }
    }
    messages.into_iter().fold(String::new(), |mut code, (id, variables)| {
        let fields = variables.iter().map(|name| format!("#[expect(dead_code)] pub(crate) {name}: (),"));
        writeln!(code, "pub(crate) struct {id} {{ {} }}", String::from_iter(fields)).expect("strings grow");
        code
    })
}

fn name(text: &str) -> &str {
    text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '_').next().unwrap_or_default()
}
