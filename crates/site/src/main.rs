//! `cargo site FOLDER` writes the studio as static files: its page, with the engines in place of the server.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// Every browser that runs the page has vector instructions. The stack is as large as a native thread's.
const FLAGS: &str = r#"["-Ctarget-feature=+simd128", "-Clink-arg=-zstack-size=8388608"]"#;
const SERVICE_WORKER: &str = "offline.js";
/// Each module with its crate and the features of the build. All but the first are fetched only when needed.
const MODULES: [(&str, &str, &str); 3] = [
    ("engines", "tilewright_web", ""),
    ("classics", "tilewright_web_classics", ""),
    ("printer", "tilewright_web", "tilewright-web/print"),
];
const LICENCES: [&str; 4] = [
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "crates/tilewright/assets/TilewrightHan-LICENSE.txt",
    "crates/tilewright/assets/TilewrightSans-LICENSE.txt",
];

/// The content of each, by its path with slashes.
type Files = BTreeMap<String, Vec<u8>>;

fn main() -> Result<()> {
    let (folder, profile) = match &Vec::from_iter(env::args_os().skip(1))[..] {
        [folder] if !folder.to_string_lossy().starts_with('-') => (PathBuf::from(folder), "web"),
        [folder, flag] if flag == "--dev" => (PathBuf::from(folder), "web-dev"),
        _ => bail!("usage: cargo site FOLDER [--dev]"),
    };
    let is_foreign = fs::read_dir(&folder).is_ok_and(|mut entries| entries.next().is_some())
        && !folder.join("engine/engines_bg.wasm").exists();
    ensure!(!is_foreign, "{} holds other files; name a new or empty folder", folder.display());

    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut files = Files::new();
    // A file of the second folder takes the place of its namesake in the first.
    for part in ["page", "static"] {
        read(&root.join("crates/cli/studio").join(part), "", &mut files)?;
    }
    for module in MODULES {
        read(&build_module(&root, profile, module)?, "engine/", &mut files)?;
    }
    for path in LICENCES {
        files.insert(
            format!("licences/{}", path.rsplit('/').next().unwrap_or(path)),
            fs::read(root.join(path))?,
        );
    }
    list_for_offline_use(&mut files);

    for (name, content) in &files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&folder))
            .and_then(|()| fs::write(&path, content))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    println!("Wrote {} files to {}. Any web host can serve them.", files.len(), folder.display());
    Ok(())
}

/// Returns the folder of the module and its bindings.
fn build_module(root: &Path, profile: &str, (name, source, features): (&str, &str, &str)) -> Result<PathBuf> {
    let target = root.join("target/web");
    let status = Command::new("cargo")
        .args(["build", "--locked", "-p", "tilewright-web", "--target", TARGET, "--profile", profile])
        // Built together, the first two share the library.
        .args(["-p", "tilewright-web-classics"].into_iter().filter(|_| features.is_empty()))
        .args(["--features", features])
        .args(["--config", &format!("target.{TARGET}.rustflags={FLAGS}"), "--target-dir"])
        .arg(&target)
        .current_dir(root)
        .status()?;
    ensure!(status.success(), "the engines did not build; they need `rustup target add {TARGET}`");
    let built = target.join(TARGET).join(profile);
    let bound = built.join("bound").join(name);
    let mut bindgen = Bindgen::new();
    bindgen.input_path(built.join(source).with_extension("wasm")).out_name(name).web(true)?;
    bindgen.remove_name_section(true).generate(&bound)?;
    Ok(bound)
}

fn read(folder: &Path, prefix: &str, files: &mut Files) -> Result<()> {
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        if path.is_file() && !name.ends_with(".d.ts") {
            files.insert(format!("{prefix}{name}"), fs::read(path)?);
        }
    }
    Ok(())
}

/// The version changes with any file, which is what makes browsers fetch them all again.
fn list_for_offline_use(files: &mut Files) {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let script = files.remove(SERVICE_WORKER).unwrap_or_default();
    let names = Vec::from_iter(files.keys().filter(|name| !name.starts_with("licences/")));
    let head = format!("const SITE = {{ version: \"{:x}\", files: {names:?} }};\n", hasher.finish());
    files.insert(SERVICE_WORKER.into(), [head.into_bytes(), script].concat());
}
