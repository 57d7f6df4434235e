"""Makes the files of a release for this system, in dist/. It publishes nothing.

python3 scripts/release.py [archive] [wheel] [source] [site]
"""

import argparse
import hashlib
import json
import os
import platform
import shlex
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
from collections.abc import Callable
from pathlib import Path

from licences import notices

ROOT = Path(__file__).resolve().parents[1]
DIST, WORK = ROOT / "dist", ROOT / "target/packaging"
TOOLS = WORK / "tools" / ("Scripts" if sys.platform == "win32" else "bin")
NAME = "tilewright-" + tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["workspace"]["package"]["version"]
NOTICES = "THIRD-PARTY-LICENCES.txt"
OLDEST_GLIBC = "2.17"
COMPLETIONS = {
    "bash": "tilewright.bash",
    "elvish": "tilewright.elv",
    "fish": "tilewright.fish",
    "powershell": "tilewright.ps1",
    "zsh": "_tilewright",
}


def run(*words: str | Path) -> bytes:
    return subprocess.run(words, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout


def host() -> str:
    return run("rustc", "--print", "host-tuple").decode().strip()


def install_tools() -> None:
    venv.create(WORK / "tools", with_pip=True)
    run(TOOLS / "python", "-m", "pip", "install", "--quiet", "-r", ROOT / "scripts/requirements.txt")
    os.environ["PATH"] = f"{TOOLS}{os.pathsep}{os.environ['PATH']}"
    # Zig links against an older C library than the system's. Set in this way, the command and the wheel share a build.
    if sys.platform == "linux":
        zig = f"{shlex.quote(str(TOOLS / 'cargo-zigbuild'))} zig cc -- -target {platform.machine()}-linux-gnu"
        write_script(WORK / "cc", f'exec {zig}.{OLDEST_GLIBC} "$@"')
        target = host().replace("-", "_")
        os.environ[f"CC_{target}"] = os.environ[f"CARGO_TARGET_{target.upper()}_LINKER"] = str(WORK / "cc")
    # Many desks lack Visual C++'s runtime.
    os.environ["CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS"] = "-Ctarget-feature=+crt-static"


def write_script(path: Path, line: str) -> None:
    path.write_text(f"#!/bin/sh\n{line}\n", "utf-8")
    path.chmod(0o755)


def pack(folder: Path, form: str) -> None:
    shutil.make_archive(str(DIST / folder.name), form, folder.parent, folder.name)


def archive(scratch: Path) -> None:
    target = host()
    # Naming the library gives it the very features that the wheel asks for.
    packages = ["--package=tilewright-cli", "--package=tilewright", "--message-format=json-render-diagnostics"]
    built = run("cargo", "build", "--locked", "--release", "--target", target, *packages)
    [binary] = [Path(path) for line in built.splitlines() if (path := json.loads(line).get("executable"))]
    folder = scratch / f"{NAME}-{target}"
    shutil.copytree(ROOT / "docs", folder / "docs")
    for file in [binary, *(ROOT / name for name in ["README.md", "CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT"])]:
        shutil.copy(file, folder)
    (folder / NOTICES).write_text(notices(["tilewright-cli"], target), "utf-8")
    (folder / "tilewright.1").write_bytes(run(binary, "man"))
    (folder / "completions").mkdir()
    for shell, name in COMPLETIONS.items():
        (folder / "completions" / name).write_bytes(run(binary, "completions", shell))
    if sys.platform == "darwin":
        write_script(folder / "Studio.command", 'exec "$(dirname "$0")/tilewright" studio')
    pack(folder, "zip" if sys.platform == "win32" else "gztar")


def wheel(_scratch: Path) -> None:
    included = ROOT / "crates/python/python/tilewright" / NOTICES
    included.write_text(notices(["tilewright-python"], host()), "utf-8")
    older = ["--compatibility", "manylinux_" + OLDEST_GLIBC.replace(".", "_")] if sys.platform == "linux" else []
    try:
        run(TOOLS / "maturin", "build", "--locked", "--release", "--target", host(), "--out", DIST, *older)
    finally:
        included.unlink()


def source(scratch: Path) -> None:
    run(TOOLS / "maturin", "sdist", "--out", DIST)
    # The default members are the crates that may be published. Cargo refuses if anything is not committed.
    run("cargo", "package", "--locked", "--no-verify", "--target-dir", scratch)
    for crate in (scratch / "package").glob("*.crate"):
        shutil.copy(crate, DIST)
    run("git", "archive", f"--prefix={NAME}/", "--output", DIST / f"{NAME}-source.tar.gz", "HEAD")


def site(scratch: Path) -> None:
    folder = scratch / f"{NAME}-site"
    run("cargo", "site", folder)
    text = notices(["tilewright-web", "tilewright-web-classics"], "wasm32-unknown-unknown")
    (folder / "licences" / NOTICES).write_text(text, "utf-8")
    pack(folder, "zip")


def write_checksums() -> None:
    sums = DIST / "SHA256SUMS"
    files = sorted(path for path in DIST.iterdir() if path != sums)
    lines = "".join(f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in files)
    sums.write_bytes(lines.encode())
    print(lines, end="")


def main() -> None:
    parts: dict[str, Callable[[Path], None]] = {part.__name__: part for part in [source, archive, wheel, site]}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", help="the default is all four")
    chosen = parser.parse_args().parts or list(parts)
    if unknown := set(chosen) - set(parts):
        parser.error(f"there is no part called {unknown.pop()}")
    DIST.mkdir(exist_ok=True)
    try:
        install_tools()
        for name in chosen:
            with tempfile.TemporaryDirectory() as scratch:
                parts[name](Path(scratch))
    except subprocess.CalledProcessError as error:
        sys.exit(f"failed: {shlex.join(map(str, error.cmd))}")
    write_checksums()


if __name__ == "__main__":
    main()
