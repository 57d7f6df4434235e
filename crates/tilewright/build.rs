//! Lists the files of the catalogue, and declares each English message with its variables, so that the
//! compiler checks every `message!` against the catalogue and reports the messages that nothing uses.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const CATALOGUE: &str = "src/words/en";
/// In the order of `Language`. Each has the files of the English one, and a glossary that they share.
const TRANSLATIONS: [&str; 2] = ["src/words/zh", "src/words/zh-TW"];
/// The files whose messages other crates use.
const SHARED: [&str; 3] = ["api.ftl", "command.ftl", "common.ftl"];

fn main() -> io::Result<()> {
    for folder in TRANSLATIONS.into_iter().chain([CATALOGUE]) {
        println!("cargo::rerun-if-changed={folder}");
    }
    let paths =
        fs::read_dir(CATALOGUE)?.map(|entry| Ok(entry?.path())).collect::<io::Result<BTreeSet<_>>>()?;
    let (mut code, mut files) = (String::new(), Vec::new());
    for path in paths.iter().filter(|path| path.extension().is_some_and(|ending| ending == "ftl")) {
        let text = fs::read_to_string(path)?;
        let visibility = if SHARED.iter().any(|name| path.ends_with(name)) { "pub" } else { "pub(crate)" };
        for (id, variables) in messages(&text) {
            let fields = variables.iter().map(|name| format!("#[allow(dead_code)] pub {name}: (),"));
            code += &format!("{visibility} struct {id} {{ {} }}\n", String::from_iter(fields));
            code += &format!("impl {id} {{ pub const FILE: usize = {}; }}\n", files.len());
        }
        let mut texts = vec![text];
        for folder in TRANSLATIONS.map(Path::new) {
            let own = fs::read_to_string(folder.join(path.file_name().unwrap_or_default()))?;
            texts.push(own + &fs::read_to_string(folder.join("glossary.ftl"))?);
        }
        files.push(texts);
    }
    code += &format!("pub(crate) static FILES: [[&str; 3]; {}] = {files:?};\n", files.len());
    fs::write(PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it")).join("signatures.rs"), code)
}

fn messages(file: &str) -> Vec<(&str, BTreeSet<&str>)> {
    let mut messages: Vec<(&str, BTreeSet<&str>)> = Vec::new();
    for line in file.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            messages.push((name(line), BTreeSet::new()));
        }
        if let Some((_, variables)) = messages.last_mut() {
            variables.extend(line.split('$').skip(1).map(name));
        }
    }
    messages
}

fn name(text: &str) -> &str {
    text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '_').next().unwrap_or_default()
}
