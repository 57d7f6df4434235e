//! How a source file is built and run, much as a judge does it.

use std::ffi::{OsStr, OsString};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::{env, fs, io};

use tilewright::message;

use crate::outcome::Result;

/// A Mac with an ARM processor takes no more, and a 32-bit program on Windows has little room for more.
const MOST_LINKED_STACK: u64 = 512 << 20;

#[derive(Clone, Copy)]
pub enum Language {
    C,
    Cpp,
    Java,
    Pascal,
    Python,
    Rust,
}

/// A source file that its compiler refused.
pub struct NotBuilt {
    /// The start of what the compiler said.
    pub errors: String,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        Some(match &*path.extension()?.to_str()?.to_lowercase() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "java" => Self::Java,
            "pas" => Self::Pascal,
            "py" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The first of its compilers that is on the `PATH`. `source` is only for the message.
    pub fn compiler(self, source: &Path) -> Result<OsString> {
        let names: &[&str] = match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Java => &["javac"],
            Self::Pascal => &["fpc"],
            // On Windows `python3` is often a mere link to the store.
            Self::Python if cfg!(windows) => &["py", "python"],
            Self::Python => &["python3", "python"],
            Self::Rust => &["rustc"],
        };
        let folders = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
        let is_found = |name: &&&str| {
            folders.iter().any(|folder| folder.join(format!("{name}{}", env::consts::EXE_SUFFIX)).is_file())
        };
        let missing = || message!(stress_no_compiler, name = source, compilers = names.join(", ")).into();
        names.iter().find(is_found).map(OsString::from).ok_or_else(missing)
    }

    /// The commands that build and run it, in the folder `here`. What is built goes into the folder `built`.
    pub fn commands(
        self,
        tool: &OsStr,
        here: &Path,
        source: &Path,
        built: &Path,
        stack_bytes: u64,
    ) -> io::Result<[Vec<OsString>; 2]> {
        fs::create_dir_all(built)?;
        let program = built.join(format!("program{}", env::consts::EXE_SUFFIX));
        let command = |flags: &str, paths: &[&Path]| {
            let flags = flags.split(' ').map(OsStr::new);
            Vec::from_iter(
                [tool]
                    .into_iter()
                    .chain(flags)
                    .chain(paths.iter().map(|path| path.as_os_str()))
                    .map(OsString::from),
            )
        };
        let mut build = match self {
            Self::C => command("-O2 -DONLINE_JUDGE -x c -o", &[&program, source, "-lm".as_ref()]),
            Self::Cpp => command("-O2 -std=gnu++17 -DONLINE_JUDGE -x c++ -o", &[&program, source]),
            Self::Rust => command("-O --edition 2021 --crate-name program -o", &[&program, source]),
            Self::Pascal => {
                let output = OsString::from_iter(["-o".as_ref(), program.as_os_str()]);
                command("-O2 -l- -v0e -dONLINE_JUDGE", &[output.as_ref(), source])
            }
            Self::Python => {
                return Ok([command("-m py_compile", &[source]), vec![tool.into(), source.into()]]);
            }
            Self::Java => {
                // Java ties the name of a file to its class, and students name files after themselves.
                let text = String::from_utf8_lossy(&fs::read(here.join(source))?).replace('\u{feff}', "");
                let (file, main) = java_names(&text);
                let copy = built.join(file + ".java");
                fs::write(&copy, text)?;
                let run = ["java".into(), "-XX:+UseSerialGC".into(), "-cp".into(), built.into(), main.into()];
                return Ok([command("-encoding UTF-8 -d", &[built, &copy]), run.into()]);
            }
        };
        // macOS lets `ulimit` raise the stack only to 64 MB.
        if cfg!(target_vendor = "apple") && matches!(self, Self::C | Self::Cpp) {
            let bytes = stack_bytes.min(MOST_LINKED_STACK).next_multiple_of(1 << 20);
            build.push(format!("-Wl,-stack_size,{bytes:#x}").into());
        }
        Ok([build, vec![program.into()]])
    }
}

/// Writes the size of the stack into the header of a Windows program, since each linker has its own flag for it.
pub fn set_stack(program: &Path, bytes: u64) -> io::Result<()> {
    const PLACE_OF_HEADER: u64 = 0x3c;
    const STACK_IN_HEADER: u64 = 96;
    let (mut file, mut header) = (fs::File::options().read(true).write(true).open(program)?, [0; 4]);
    file.seek(SeekFrom::Start(PLACE_OF_HEADER))?;
    file.read_exact(&mut header)?;
    file.seek(SeekFrom::Start(u64::from(u32::from_le_bytes(header)) + STACK_IN_HEADER))?;
    file.write_all(&(bytes.clamp(1 << 20, MOST_LINKED_STACK) as u32).to_le_bytes())
}

/// The name that the file must have, and the full name of the outermost class that holds `main`.
fn java_names(text: &str) -> (String, String) {
    let code = java_code(text).replace('{', " { ").replace('}', " } ");
    let words = code
        .split(|sign: char| !sign.is_alphanumeric() && !"_$.{}".contains(sign))
        .filter(|word| !word.is_empty());
    let (mut package, mut file, mut class, mut main) = (String::new(), None, "Main", None);
    let (mut depth, mut before, mut is_public) = (0, "", false);
    for word in words {
        match (depth, before, word) {
            (_, _, "{") => (depth, is_public) = (depth + 1, false),
            (_, _, "}") => depth -= 1,
            (0, _, "public") => is_public = true,
            (0, "package", _) => package = format!("{word}."),
            (0, "class", _) => (class, file) = (word, file.or(is_public.then_some(word))),
            (1, "void", "main") => main = main.or(Some(class)),
            _ => {}
        }
        before = word;
    }
    (file.unwrap_or("Main").into(), package + main.unwrap_or(class))
}

/// The text less its comments and quotations.
fn java_code(mut text: &str) -> String {
    let mut code = String::new();
    while let Some(at) = text.find(['/', '"', '\'']) {
        code.extend([&text[..at], " "]);
        let (sign, rest) = text[at..].split_at(1);
        let end = match (sign, rest.chars().next()) {
            ("/", Some('/')) => rest.find('\n'),
            ("/", Some('*')) => rest.find("*/").map(|end| end + 2),
            ("/", _) => Some(0),
            _ => {
                let mut is_escaped = false;
                let mut closes = |letter: char| {
                    let was_escaped = std::mem::replace(&mut is_escaped, false);
                    is_escaped = letter == '\\' && !was_escaped;
                    !was_escaped && sign.starts_with(letter)
                };
                rest.char_indices().find(|&(_, letter)| closes(letter)).map(|(end, _)| end + 1)
            }
        };
        text = &rest[end.unwrap_or(rest.len())..];
    }
    code + text
}

#[test]
fn a_java_file_is_named_after_its_public_class_and_run_by_its_main() {
    let names = |text| <[String; 2]>::from(java_names(text));
    assert_eq!(names("class A { char c = '{'; } class B { static void main(String[] a) {} }"), ["Main", "B"]);
    let text = r#"package hw.one; /* public class Old { */ // class X
        public final class 甲 { String s = "\\\"}"; class Inner {} public static void main(String[] a) {} }"#;
    assert_eq!(names(text), ["甲", "hw.one.甲"]);
}
