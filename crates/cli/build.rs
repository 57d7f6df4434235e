//! Links the SAT solver's C++ library statically where it can.

use std::env;
use std::path::PathBuf;

fn main() {
    // The compiler watches the files that are embedded, but would miss a new one.
    println!("cargo::rerun-if-changed=studio/page");
    println!("cargo::rerun-if-env-changed=CXXSTDLIB");
    if env::var_os("CARGO_FEATURE_SAT").is_some() {
        link_statically();
    }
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
