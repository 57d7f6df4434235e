"""The licences of all that is built into a package."""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUNDLED = {
    "Tilewright Sans": "crates/tilewright/assets/TilewrightSans-LICENSE.txt",
    "Tilewright Han": "crates/tilewright/assets/TilewrightHan-LICENSE.txt",
    "three.js": "crates/cli/studio/page/vendor/three-LICENSE.txt",
    "The Rust standard library, of The Rust Project Developers": "LICENSE-APACHE",
}
LICENCE_FILE = re.compile(r"(licen[cs]e|copying|copyright|notice|unlicense)(?!.*\.rs$)", re.IGNORECASE)


def cargo(*words: str) -> str:
    return subprocess.check_output(["cargo", *words, "--locked"], cwd=ROOT, encoding="utf-8")


def notices(packages: list[str], target: str) -> str:
    """A line for each crate that the packages link, then each text once, under the names of those that have it."""
    chosen = [f"--package={name}" for name in packages]
    tree = cargo("tree", *chosen, "--target", target, "--edges=normal,no-proc-macro", "--prefix=none", "--all-features")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    crates, texts = [], defaultdict(list)
    for name, path in BUNDLED.items():
        texts[(ROOT / path).read_text("utf-8").strip()].append(name)
    for crate in json.loads(cargo("metadata", "--format-version=1", "--filter-platform", target))["packages"]:
        name = f"{crate['name']} v{crate['version']}"
        if name in linked and crate["source"]:
            facts = [name, crate["license"], ", ".join(crate["authors"]), crate["repository"]]
            crates.append("; ".join(filter(None, facts)))
            for file in sorted(Path(crate["manifest_path"]).parent.rglob("*")):
                if LICENCE_FILE.match(file.name) and file.is_file():
                    texts[file.read_text("utf-8", "replace").strip()].append(name)
    sections = [f"{', '.join(dict.fromkeys(names))}\n\n{text}" for text, names in texts.items()]
    return f"\n\n{'=' * 80}\n".join(["Tilewright includes these crates.\n\n" + "\n".join(crates), *sections]) + "\n"
