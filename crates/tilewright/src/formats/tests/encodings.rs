//! Files as Windows and editors save them.

use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1252};

use super::files::{JSON, TOML};
use super::foreign::{BURRTOOLS, DLX, POLYCUBE, count};
use super::{assert_refused, builder};
use crate::{Answer, Encoding, Error, Puzzle, PuzzleBuilder};

fn saved_again(text: &str) -> Vec<Vec<u8>> {
    let layouts = [
        text.replace('\n', "\r\n") + "\r\n\r\n",
        text.replace('\n', "\r"),
        text.replace('\n', "\r\r\n") + "\r\n\x1a",
        format!("```text\n{text}\n```\n"),
    ];
    let encoded = |text: &String| {
        let marked = format!("\u{feff}{text}");
        let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
            .map(|order| Vec::from_iter(marked.encode_utf16().flat_map(order)));
        [text.clone().into_bytes(), marked.into_bytes()].into_iter().chain(utf16)
    };
    layouts.iter().flat_map(encoded).collect()
}

fn read(bytes: &[u8], encoding: Encoding) -> Result<Puzzle, Error> {
    PuzzleBuilder::new().encoding(encoding).read("file", bytes)?.pieces("I1:any").build()
}

#[test]
fn boards_and_puzzle_files_read_alike_however_they_are_saved() {
    for text in
        [".xx\nxx.", "　口口\n口口　", "花园小路\n□■■\n■■□", JSON, &TOML.replace("Every key", "每个键")]
    {
        let read = |bytes: &[u8]| format!("{:?}", read(bytes, Encoding::default()).unwrap());
        saved_again(text)
            .iter()
            .for_each(|bytes| assert_eq!(read(bytes), read(text.as_bytes()), "{bytes:?}"));
    }
}

#[test]
fn answers_and_given_pieces_read_alike_however_they_are_saved() {
    let puzzle = Puzzle::parse("2x2", "I2").unwrap();
    let answer = |bytes: &[u8]| format!("{:?}", Answer::read(&puzzle, "answer", bytes).unwrap());
    let given =
        |bytes: &[u8]| format!("{:?}", builder("2x2", "I2").read_given("g", bytes).unwrap().build().unwrap());
    for text in ["甲甲\n丙丙", "[{\"cells\": [[0, 0], [0, 1]]},\n{\"cells\": [[1, 0], [1, 1]]}]"] {
        for bytes in saved_again(text) {
            assert_eq!([answer(&bytes), given(&bytes)], [answer(text.as_bytes()), given(text.as_bytes())]);
        }
    }
}

#[test]
fn other_encodings_are_read_only_by_name() {
    for (encoding, label, text) in [
        (WINDOWS_1252, "latin1", "××\n××"),
        (WINDOWS_1252, "cp1252", "Gärten\nxx\nxx"),
        (WINDOWS_1252, "Windows-1252", "Café\nxx\nxx"),
        (SHIFT_JIS, "cp932", "■■□\n■■□"),
        (GBK, "gbk", "花园小路\n■■□\n■■□"),
        (BIG5, "big5", "■■□\n■■□"),
    ] {
        let bytes = encoding.encode(text).0;
        assert_eq!(read(&bytes, label.parse().unwrap()).unwrap().cells().len(), 4, "{text}");
        assert_refused(read(&bytes, Encoding::default()), "`encoding` set to gbk");
    }
    assert_refused(read(b"xx\nx\xe9", Encoding::default()), "line 2, column 2: this is not UTF-8");
    assert_refused(read(b"xx\n\xa1", "gbk".parse().unwrap()), "this is not GBK");
    assert_refused(read(b"\xff\xfe\0\0x\0\0\0", Encoding::default()), "save it as UTF-8");
    assert_refused(read(b"x\0x\0", Encoding::default()), "`encoding` set to utf-16le");
    assert_eq!(read(b"x\0x\0", "utf-16le".parse().unwrap()).unwrap().cells().len(), 2);
    assert!("ebcdic".parse::<Encoding>().unwrap_err().to_string().contains("unknown encoding"));
    assert_eq!(read("\u{feff}■■".as_bytes(), "big5".parse().unwrap()).unwrap().cells().len(), 2);
}

fn in_latin_1(text: &str) -> Result<PuzzleBuilder, Error> {
    PuzzleBuilder::new().read("file", &*WINDOWS_1252.encode(text).0)
}

#[test]
fn western_marks_are_taken_neither_for_gbk_nor_for_utf_8() {
    let bytes = WINDOWS_1252.encode("×·×·\n×·×·\n").0;
    assert_refused(read(&bytes, Encoding::default()), "`encoding` set to windows-1252");
    let named = PuzzleBuilder::new().encoding("windows-1252".parse().unwrap()).cell_mark('×');
    assert_eq!(count(named.read("w.txt", &*bytes).unwrap().pieces("I1:any I2:any")), 4);
}

#[test]
fn skipped_text_cannot_spoil_a_file() {
    let toml = "# Würfel\nboard = '2x2' # é\ntitle = '# a'\npieces = ['dominoes']";
    let unused = BURRTOOLS.replace("<problem>", "<problem name='Würfel'><!-- é -->");
    for (text, tilings) in [
        (BURRTOOLS.replace("none", "Rätsel"), 2),
        (unused.replace("x=\"4\"", "name='é' x='4'"), 2),
        (POLYCUBE.replace("a domino", "é").replace("Two", "Fünf"), 2),
        (DLX.replace("Another", "é").replace("A comment", "Fünf"), 1),
        (toml.to_owned(), 2),
    ] {
        assert_eq!(count(in_latin_1(&text).unwrap()), tilings, "{text}");
    }
    for text in [
        BURRTOOLS.replace("co\"", "cö\""),
        BURRTOOLS.replace("Box", "Würfel"),
        POLYCUBE.replace("name=a", "name=é"),
        DLX.replace('x', "é"),
        toml.replace("# a", "# ä"),
        "##×\n##×".to_owned(),
    ] {
        let error = in_latin_1(&text).and_then(|builder| builder.build_any()).unwrap_err();
        assert!(error.to_string().contains("`encoding` set to gbk"), "{error}");
    }
}

#[test]
fn an_xml_declaration_names_the_encoding() {
    let declared = |label: &str| {
        BURRTOOLS.replace("?>", &format!(" encoding='{label}'?>")).replace("L &amp; co", "Würfel")
    };
    let name =
        |builder: Result<PuzzleBuilder, Error>| builder.unwrap().build().unwrap().pieces[0].name.clone();
    assert_eq!(&*name(in_latin_1(&declared("ISO-8859-1"))), "Würfel");
    assert_eq!(&*name(PuzzleBuilder::new().read("p", declared("UTF-16").as_bytes())), "Würfel");
    assert!(in_latin_1(&declared("ebcdic")).unwrap_err().to_string().contains("unknown encoding"));
}
