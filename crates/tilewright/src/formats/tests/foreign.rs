//! Other programs' files: what they mean, and what is refused.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};

use super::{assert_refused, file, stock};
use crate::{AnyPuzzle, Budget, ExactCover, Grid, PuzzleBuilder};

/// Problem 1 puts two L-trominoes in a 2x3 box. Problem 2 puts dominoes on a row whose ends may stay empty.
pub(super) const BURRTOOLS: &str = r#"<?xml version="1.0"?>
<puzzle version="2">
  <gridType type="0"/>
  <colors><color red="255" green="0" blue="0"/><color red="0" green="0" blue="255"/></colors>
  <shapes>
    <voxel x="3" y="2" z="1" type="0">######</voxel>
    <voxel x="2" y="1" z="2" name="L &amp; co" type="0">#12#1#1_</voxel>
    <voxel x="4" y="1" z="1" type="0">+##+</voxel>
    <voxel x="1" y="2" z="1" type="0">#1#1</voxel>
  </shapes>
  <problems>
    <problem name="Box" state="2" assemblies="1">
      <shapes><shape id="1" count="2"><group group="1" count="2"/></shape></shapes>
      <result id="0"/>
      <bitmap/>
      <solutions><solution><assembly>0 0 0 0</assembly><result id="2"/></solution></solutions>
    </problem>
    <problem><shapes><shape id="3" min="0" max="2"/></shapes><result id="2"/><bitmap></bitmap></problem>
  </problems>
  <comment>&lt;none&gt;</comment>
</puzzle>"#;

/// In the first puzzle a cell is fixed at the top left. The second stands two dominoes in a slab.
pub(super) const POLYCUBE: &str = "# Two puzzles
D:xDim=3:yDim=2:zDim=1
C:name=a:type=M:layout=0 0 0, 1 0 0  # a domino
L:stationary=*
* . A
. A A
~L
~D

D : xDim=1 : yDim=2 : zDim=2
L
A, A
B, B
~L
~D
";

pub(super) const DLX: &str = "| A comment\na b 1:2|C | x\na C x\n  | Another\nb C\nb x\nx\n";

pub(super) fn count(builder: PuzzleBuilder) -> u128 {
    let count = match builder.build_any().unwrap() {
        AnyPuzzle::Puzzle(puzzle) => puzzle.count(&Budget::default()).unwrap().tilings().clone(),
        AnyPuzzle::ExactCover(problem) => problem.count(&Budget::default()).unwrap(),
    };
    count.to_u128().unwrap()
}

fn changed(text: &str, changes: &[(&str, &str)]) -> PuzzleBuilder {
    let change = |text: String, (old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    };
    file("p", &changes.iter().fold(text.to_owned(), change))
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn each_is_known_by_its_content_however_it_is_saved() {
    for (text, expected) in [(BURRTOOLS, 2), (POLYCUBE, 2), (DLX, 1)] {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for bytes in [text.into(), windows.into(), text.replace('\n', "\r").into(), gzip(text.as_bytes())] {
            assert_eq!(count(PuzzleBuilder::new().read("p", bytes.as_slice()).unwrap()), expected, "{text}");
        }
    }
    for drawing in ["x\nx\nx", "1 0\n0 1", "x .\n. x", "Big X\nX\nX"] {
        assert!(!matches!(file("p", drawing).build_any(), Ok(AnyPuzzle::ExactCover(_))), "{drawing}");
    }
}

#[test]
fn burrtools_problems_are_read() {
    assert_eq!(stock(file("p", BURRTOOLS)), "L & co:2");
    assert_eq!(file("p", BURRTOOLS).build().unwrap().cells().last(), Some(&[1, 2, 0]));
    assert_eq!(count(file("p", BURRTOOLS).problem(2)), 2);
    let second = |changes: &[(&str, &str)]| changed(BURRTOOLS, changes).problem(2);
    assert_eq!(count(second(&[("<problem>", "<problem maxHoles='0'>")])), 1);
    assert_eq!(count(second(&[("<problem>", "<problem maxHoles='2'>"), ("+##+", "++++")])), 4);
    assert_eq!(count(second(&[("<problem>", "<problem maxHoles='1'>")])), 1);
    assert_eq!(count(second(&[("+##+", "+#2#+")])), 0);
    assert_eq!(count(second(&[("+##+", "+#2#+"), ("<bitmap>", "<bitmap><pair piece='0' result='1'/>")])), 2);
    assert_refused(file("p", BURRTOOLS).problem(3).build(), "the file has 2");
    assert_refused(file("p", BURRTOOLS).problem(0).build(), "counts from 1");
    assert_refused(file("p", "xx").pieces("I2").problem(1).build(), "`problem` picks");
}

#[test]
fn burrtools_faults_are_named() {
    let deep = "<a>".repeat(2000);
    for (old, new, says) in [
        ("gridType type=\"0\"", "gridType type='7'", "line 3, column 3"),
        ("version=\"2\"", "version='3'", "version 3"),
        ("######", "#####", "has 5 voxels"),
        ("######", "#####x", "`x` is no voxel"),
        ("######", "______", "no cells"),
        ("######", "#####&big;", "entity"),
        ("x=\"3\" y=\"2\" z=\"1\"", "x='999999999' y='999999999' z='999999999'", "has 6 voxels"),
        ("x=\"3\"", "x='-3'", "whole number"),
        ("x=\"3\"", "x='3' x='2'", "twice"),
        ("#12", "#64", "no colour"),
        ("#12", "+", "variable voxels"),
        ("id=\"1\" count=\"2\"", "id='9'", "no shape 9"),
        ("id=\"1\" count=\"2\"", "id='1' min='2' max='1'", "`min`"),
        ("<result id=\"0\"/>", "", "no result"),
        ("</puzzle>", "", "cut short"),
        ("</colors>", "</color>", "not valid XML"),
        ("<puzzle", "<!DOCTYPE p [<!ENTITY a 'b'>]><puzzle", "DOCTYPE"),
        ("<comment>", &deep, "nesting is past the limit"),
    ] {
        assert_refused(changed(BURRTOOLS, &[(old, new)]).build(), says);
    }
}

#[test]
fn gzip_is_limited_and_checked() {
    let error = |bytes: &[u8]| PuzzleBuilder::new().read("p.xmpuzzle", bytes).unwrap_err().to_string();
    assert!(error(&gzip(&vec![b' '; 1 << 20]).repeat(1000)).contains("unpacked, it is past the limit"));
    assert!(error(&gzip(BURRTOOLS.as_bytes())[..100]).contains("damaged"));
}

#[test]
fn polycube_puzzles_are_read() {
    let first = file("p", POLYCUBE).build().unwrap();
    assert_eq!((first.grid(), first.given()[0].cells.as_slice()), (Grid::Square, &[[0, 0, 0]][..]));
    assert_eq!(stock(file("p", POLYCUBE)), "a:1 *:1 A-3:1");
    assert_eq!(stock(file("p", POLYCUBE).problem(2)), "A:2");
    assert_eq!(count(file("p", POLYCUBE).problem(2)), 2);
    // Two L-tetrominoes of opposite hands fill 2x4 only if one flips.
    let hands = "D:xDim=4:yDim=2:zDim=1\nL\nA . . B\nA . . B\nA A B B\n~L\n~D";
    assert_eq!([count(file("p", hands)), count(changed(hands, &[("zDim=1", "zDim=1:oneSide")]))], [2, 0]);
}

#[test]
fn polycube_faults_are_named() {
    for (old, new, says) in [
        ("xDim=3", "xdim=3", "did you mean `xDim`"),
        ("xDim=3", "xDim=0", "from 1 up"),
        ("xDim=3", "xDim=99999999999", "limit"),
        ("zDim=1", "zDim=2:oneSide=1", "zDim=1"),
        ("1 0 0", "1 0", "line 3, column 31: expected three"),
        ("1 0 0", "0 0 0", "twice"),
        ("1 0 0", "1 0 999999999", "past the limit"),
        ("type=M", "type=X", "M or S"),
        ("type=M:layout=0", "type=S:layout=3", "leaves the box"),
        ("name=a", "name=A", "defined twice"),
        ("stationary=*", "stationary=* Z", "not in the layout"),
        ("~D\n\n", "", "expected C, L or ~D"),
        ("B, B\n~L", "", "no `~L`"),
    ] {
        assert_refused(changed(POLYCUBE, &[(old, new)]).build(), says);
    }
}

#[test]
fn dlx_faults_are_named() {
    for (text, says) in [
        ("| only a comment", "no line names the items"),
        ("a b\nb\n a a", "line 3, column 4: the item `a` comes twice"),
        ("a b a", "named twice"),
        ("a b\nc", "unknown item `c`"),
        ("a | x\na:1 x", "colour"),
        ("a | b | c", "second `|`"),
        ("a | 2|b", "secondary"),
        ("0|a", "at least 1"),
        ("3:2|a", "lower bound"),
        ("x|a", "no number"),
        ("99999999999|a", "limit"),
        ("2:a", "no `:`"),
        ("a\u{1b}", "control character"),
    ] {
        let error = ExactCover::parse(text).unwrap_err().to_string();
        assert!(error.contains(says), "{error}");
    }
    assert!(
        ExactCover::parse(DLX)
            .unwrap()
            .to_string()
            .ends_with("4 options, 1 never chosen for lack of a primary item")
    );
    assert_refused(file("p.dlx", DLX).build(), "no geometry");
}
