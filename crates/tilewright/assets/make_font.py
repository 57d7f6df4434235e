"""Make the built-in fonts from DejaVu Sans and WenQuanYi Micro Hei. Needs fonttools.

Usage: python make_font.py DejaVuSans.ttf wqy-microhei.ttc
"""

import sys
from pathlib import Path

from fontTools import subset, ttLib  # type: ignore[import-untyped, import-not-found, unused-ignore]

# Latin, Greek, Cyrillic, and common punctuation and signs.
EUROPEAN = (
    "20-7e,a0-ac,ae-17f,218-21b,384-3ce,400-45f,490-491,2010-2027,2030-203a,20ac,2116,2190-2193,2212,2260,2264-2265"
)
# The signs that stand among Chinese characters.
CHINESE_SIGNS = "20-7e,b1,b7,d7,2014,2018-201d,2026,2212,25a0-25a1,3000-3011,ff01-ff5e"


def decoded(encoding: str, first: int, last: int) -> set[int]:
    """The characters of a range of two-byte codes."""
    texts = (code.to_bytes(2).decode(encoding, "ignore") for code in range(first, last + 1))
    return {ord(letter) for text in texts for letter in text if not letter.isascii()}


def make(source: str, name: str, characters: set[int]) -> None:
    font = ttLib.TTFont(source, recalcTimestamp=False, fontNumber=0)
    options = subset.Options(hinting=False, layout_features=["kern"], notdef_outline=True)
    options.drop_tables += ["FFTM", "MATH", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    # Family, unique, full and PostScript names: a changed font should not pass for the original.
    names = {1: name, 3: name, 4: name, 6: name.replace(" ", "")}
    for record in font["name"].names:
        if record.nameID in names:
            record.string = names[record.nameID]
    font.save(Path(__file__).with_name(f"{names[6]}.ttf"))


def main(european: str, chinese: str) -> None:
    make(european, "Tilewright Sans", set(subset.parse_unicodes(EUROPEAN)))
    # All of GB 2312, and the common characters of Big5.
    ideographs = decoded("gb2312", 0xB0A1, 0xF7FE) | decoded("big5", 0xA440, 0xC67E)
    make(chinese, "Tilewright Han", ideographs | set(subset.parse_unicodes(CHINESE_SIGNS)))


if __name__ == "__main__":
    main(*sys.argv[1:])
