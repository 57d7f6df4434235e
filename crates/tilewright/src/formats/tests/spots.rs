use super::{assert_refused, builder, file};
use crate::{Grid, PuzzleBuilder};

/// The cells that `with` takes off.
fn taken(builder: PuzzleBuilder, with: impl Fn(PuzzleBuilder) -> PuzzleBuilder) -> Vec<[i32; 3]> {
    let [whole, rest] = [builder.clone(), with(builder)].map(|builder| builder.build().unwrap());
    whole.cells().iter().copied().filter(|cell| !rest.cells().contains(cell)).collect()
}

/// One row of cells, each with one of the labels.
fn labelled(labels: &str) -> PuzzleBuilder {
    let lines = labels.split(',').zip(0..).map(|(label, column)| format!("'{label}' = [0, {column}]\n"));
    file("p.toml", &format!("board = '1x20'\npieces = 'I1'\n[labels]\n{}", String::from_iter(lines)))
}

fn columns(cells: Vec<[i32; 3]>) -> Vec<i32> {
    cells.iter().map(|cell| cell[1]).collect()
}

#[test]
fn full_width_signs_read_as_plain_ones() {
    let read = |[board, pieces, remove, gaps]: [&str; 4]| {
        format!("{:?}", builder(board, pieces).remove(remove).gaps(gaps).build().unwrap())
    };
    assert_eq!(read(["６×１０", "Ｔ４", "３，４", "１．．３"]), read(["6x10", "T4", "3,4", "1..3"]));
    assert_eq!(read(["２＊３", "１ｘ２", "０、１", "１＋"]), read(["2x3", "1x2", "0,1", "1+"]));
    assert_eq!(
        read(["hexagon：３", "trihex－２", "２，２", "０"]),
        read(["hexagon:3", "trihex-2", "2,2", "0"])
    );
    let series = |section| crate::Series::parse(section, "dominoes").unwrap().to_string();
    assert_eq!(series("２×３"), series("2x3"));
}

#[test]
fn cells_come_in_lists_and_blocks() {
    let centre = [[3, 3, 0], [3, 4, 0], [4, 3, 0], [4, 4, 0]];
    for text in [
        "3..4,3..4",
        "3 .. 4, 3 .. 4",
        "３．．４，３．．４",
        "3,3 3,4 4,3..4",
        "3, 3; 3, 4; 4, 3; 4, 4",
        "(3,3), (3,4), (4, 3) (4,4)",
        "3..4,3..4 3,3",
    ] {
        assert_eq!(taken(builder("8x8", "I1"), |builder| builder.remove(text)), centre, "{text}");
    }
    let count = |builder, text| taken(builder, |builder| builder.remove(text)).len();
    assert_eq!(count(builder("3x3x3", "I1"), "1,1,0..2 0,0,0"), 4);
    assert_eq!(count(builder("xxx/x.x/xxx", "I1"), "0..1,0..1"), 3);
    assert_eq!(count(builder("hexagon:3", "monohex"), "0..1,0..4"), 3 + 4);
    assert_eq!(count(builder("2x2", "1x1").grid(Grid::Triangle), "0,0..1,0..1"), 4);
}

#[test]
fn a_file_says_the_same() {
    let read = |keys: &str| {
        format!("{:?}", file("p.toml", &format!("board = '4x4'\npieces = 'I2'\n{keys}")).build().unwrap())
    };
    let listed = read("remove = [[0, 0], [0, 1], [3, 3]]\noptional = [[2, 0], [2, 1]]");
    assert_eq!(read("remove = '0,0..1 3,3'\noptional = '2,0..1 2,1'"), listed);
    assert_eq!(read("remove = ['0,0..1', [3, 3]]\noptional = ['2,0 2,1']"), listed);
}

#[test]
fn a_slip_in_a_block_is_named() {
    for (text, says) in [
        ("0..99999999,0..99999999", "runs from 0,0 to 2,2"),
        ("0..9999999999999,0", "past the limit"),
        ("2..1,0", "backwards"),
        ("1..,0", "malformed"),
        ("1..1,1", "holds no cell"),
        ("0..1", "a row and a column"),
        ("0,0, 2,2", "a row and a column"),
        ("0,0 1,1", "has a gap there"),
        (" ", "names no removed cell"),
    ] {
        assert_refused(builder("xxx/x.x/xxx", "I1").remove(text).build(), says);
    }
}

#[test]
fn labels_come_in_lists() {
    let calendar = || labelled("Jan,1,5,New Year,７");
    for (text, expected) in [
        ("jan 5", &[0, 2][..]),
        ("Jan, ５", &[0, 2]),
        ("1 5", &[1, 2]),
        ("New Year", &[3]),
        ("7", &[4]),
        ("0,5..6 Jan", &[0, 5, 6]),
    ] {
        assert_eq!(columns(taken(calendar(), |builder| builder.remove(text))), expected, "{text}");
    }
    assert_refused(calendar().remove("1,5").build(), "go by their labels");
}

#[test]
fn a_date_takes_off_its_weekday() {
    for week in [
        "Sun,Mon,Tue,Wed,Thu,Fri,Sat",
        "Sunday,MON.,Tues,Weds,Thur,Fr,Saturday",
        "周日,周一,週二,星期三,周四,周五,周六",
        "日,一,二,三,四,五,六",
        "日,月,火曜,水曜日,木,金,土",
    ] {
        let board = || labelled(&format!("{week},February,3月,Dec,01,25,29"));
        // The weekdays are those that GNU date gives.
        for (date, expected) in [
            ("2026-12-25", [5, 9, 11]),
            ("２０２６－１２－２９", [2, 9, 12]),
            ("2026年3月1日", [0, 8, 10]),
            ("2000-02-29", [2, 7, 12]),
            ("2100-03-01", [1, 8, 10]),
            ("2024-02-29", [4, 7, 12]),
            ("2024-12-25", [3, 9, 11]),
            ("2025-03-01", [6, 8, 10]),
        ] {
            assert_eq!(columns(taken(board(), |builder| builder.date(date))), expected, "{date}");
        }
        assert_refused(board().date("12-25").build(), "needs its year");
        assert_refused(board().date("2100-02-29").build(), "no such day");
        assert_refused(board().date("2026-01-25").build(), "no label for January");
    }
    assert_refused(labelled("U,M,T,W,R,F,S,Dec,25").date("2026-12-25").build(), "look like weekdays");
    let by_hand = |builder: PuzzleBuilder| builder.date("12-25").remove("Fri");
    assert_eq!(columns(taken(labelled("Thu,Fri,Dec,25"), by_hand)), [1, 2, 3]);
    assert_refused(labelled("Thu,Dec,25").date("2026-12-25").build(), "no label for Friday");
}
