//! Embeds the studio's page, and links the SAT solver's C++ library statically where it can.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const PAGE: &str = "studio/page";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={PAGE}");
    println!("cargo::rerun-if-env-changed=CXXSTDLIB");
    link_statically();
    let list = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("page.rs");
    fs::write(list, format!("&[\n{}]", entries("")?))
}

/// A `(path, content)` pair for each file under a folder of the page.
fn entries(folder: &str) -> io::Result<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(format!("{PAGE}{folder}"))? {
        names.push(format!("{folder}/{}", entry?.file_name().to_string_lossy()));
    }
    names.sort();
    let entry = |name: &String| match format!("{PAGE}{name}") {
        path if Path::new(&path).is_dir() => entries(name),
        path => Ok(format!(
            "({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),\n"
        )),
    };
    names.iter().map(entry).collect()
}

/// Loading the shared library takes a sixth of the start-up.
fn link_statically() {
    let is_gnu_linux = env::var("TARGET").is_ok_and(|target| target.contains("-linux-gnu"));
    if is_gnu_linux
        && env::var_os("CXXSTDLIB").is_none()
        && let Some(folder) = folder_of_archive()
    {
        println!("cargo::rustc-link-search=native={}", folder.display());
        println!("cargo::rustc-link-lib=static:-bundle=stdc++");
    }
}

fn folder_of_archive() -> Option<PathBuf> {
    let mut compiler = cc::Build::new().cpp(true).try_get_compiler().ok()?.to_command();
    let printed = compiler.arg("-print-file-name=libstdc++.a").output().ok()?.stdout;
    // A compiler that lacks the archive prints its bare name.
    let archive = PathBuf::from(String::from_utf8(printed).ok()?.trim());
    archive.parent().filter(|folder| folder.is_absolute()).map(PathBuf::from)
}
