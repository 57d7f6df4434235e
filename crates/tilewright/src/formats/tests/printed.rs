//! Boards as NumPy, pandas, R, MATLAB and contest problems write a matrix.

use super::{assert_refused, file};
use crate::{Cell, Puzzle};

fn cells(text: &str) -> Vec<Cell> {
    file("b.txt", text)
        .pieces("I1")
        .build()
        .unwrap_or_else(|error| panic!("{text}\n{error}"))
        .cells()
        .to_vec()
}

#[test]
fn printed_and_saved_matrices_read_as_the_clean_drawing() {
    for text in [
        "1.0 1.0 0.0\n-0.0 1.0 1.0\n",
        "# my board\n1.0e+00,1.0e+00,0.0e+00\n0.0e+00,1.0e+00,1.0e+00\n",
        "[[1. 1. 0.]\n [0. 1. 1.]]",
        "array([[1, 1, 0],\n       [0, 1, 1]], dtype=uint8)",
        "array([[ True,  True, False],\n       [False,  True,  True]])",
        "True True False\nFalse True True",
        ",0,1,2\n0,1,1,0\n1,0,1,1\n",
        ",0,1,2,\n0,1,1,0,\n,,,,\n1,0,1,1,\n,,,,\n",
        ",a,b,c\n0,1,1,0\n1,0,1,1\n",
        ",0,1,2\n0,x,x,\n1,,x,x\n",
        "Unnamed: 0,0,1,2\n0,1,1,0\n1,0,1,1\n",
        "0,1,2\n1,1,0\n0,1,1\n",
        "   0  1  2\n0  1  1  0\n1  0  1  1\n",
        "   a  b  c\n0  1  1  0\n1  0  1  1\n",
        "     0    1    2\n0  1.0  1.0  NaN\n1  NaN  1.0  1.0\n",
        "     [,1] [,2] [,3]\n[1,]    1    1    0\n[2,]    0    1    1\n",
        "      [,1] [,2]  [,3]\n[1,]  TRUE TRUE FALSE\n[2,] FALSE TRUE  TRUE\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,1,0\n\"2\",0,1,1\n",
        "\"V1\" \"V2\" \"V3\"\n\"1\" 1 1 0\n\"2\" 0 1 1\n",
        "\"V1\",\"V2\",\"V3\"\n1,1,0\n0,1,1\n",
        "A =\n\n     1     1     0\n     0     1     1\n",
        "ans =\n\n  2×3 logical array\n\n   1   1   0\n   0   1   1\n",
        "A = [1 1 0; 0 1 1];",
        "[1 1 0\n 0 1 1]",
        "  1 2 3\n1 x x .\n2 . x x\n",
        "2 3\n110\n011\n",
        "3 2\n\n1 1 0\n0 1 1\n",
        "2x3\nxx.\n.xx\n",
        "2\n##\n ##\n",
        "2,3,\n1,1,0\n0,1,1\n",
    ] {
        assert_eq!(cells(text), cells("xx./.xx"), "{text}");
    }
}

#[test]
fn numbers_round_a_matrix_of_ones_are_no_cells() {
    let ones = |side: usize, between: &str| (vec!["1"; side].join(between) + "\n").repeat(side);
    for (side, size) in [(10, "10 10"), (10, "10"), (10, "10x10"), (11, "11 11"), (11, "11"), (2, "2 2")] {
        for between in ["", " ", ",", "     "] {
            let whole = Puzzle::parse(&format!("{side}x{side}"), "I1").unwrap();
            assert_eq!(cells(&format!("{size}\n{}", ones(side, between))), whole.cells(), "{size}");
        }
    }
    for text in
        ["1.0 1.0\n1.0 1.0", ",0,1\n0,1,1\n1,1,1", "   0  1\n0  1  1\n1  1  1", "0,1\n1.0,1.0\n1.0,1.0"]
    {
        assert_eq!(cells(text), cells("2x2"), "{text}");
    }
    assert_eq!(cells("id,a,b\n0,1,1\n1,1,1\n2,1,0\n3,0,1"), cells("xx/xx/x./.x"));
}

#[test]
fn rows_of_digits_stay_rows() {
    for (text, clean) in [
        ("1 1\n1", "xx/x"),
        ("10\n11", "x./xx"),
        ("11\n011", "xx/.xx"),
        ("11 11\n11111", "xx.xx/xxxxx"),
        ("1.1\n111", "x.x/xxx"),
        (",1\n1,1", ".x/xx"),
        ("0 1\n1 1\n1 0", ".x/xx/x."),
        ("0,1,1\n1,1,0", ".xx/xx."),
        ("My garden\n0 1 1\n1 1 1", ".xx/xxx"),
        ("2 2\n2 2\n2 2", "xx/xx/xx"),
    ] {
        assert_eq!(cells(text), cells(clean), "{text}");
    }
}

#[test]
fn a_matrix_with_two_readings_is_refused() {
    for (text, says) in [
        ("10 10\n1111111111\n1111111111", "a row of the drawing or its size"),
        ("4 4\n1111\n1111\n1111\n1111\n0 0", "a row of the drawing or its size"),
        ("10 2\n1111111111\n1111111111\n0 0", "a row of the drawing or its size"),
        ("1\n10 10\n1111111111\n1111111111", "a row of the drawing or its size"),
        ("10 10 1\n1111111111\n1111111111", "a row of the drawing or its size"),
        ("11 11\n1 1 1\n1 1 1", "a row of the drawing or its size"),
        ("3 3\n111\n111", "a drawing of 2x3"),
        ("0,1\n1,1\n1,1", "a row of the drawing or a header"),
        ("1.0 0.5\n1.0 1.0", "`0.5` cannot be read"),
        ("1 -1\n1  1", "`-1` cannot be read"),
        ("1.0 1.0\n    1.0", "not as long"),
        ("0 0\n0 1\n1 0\n1 1", "coordinates"),
        ("3\n0 0\n0 1\n1 0", "coordinates"),
    ] {
        assert_refused(file("b.txt", text).pieces("I1").build(), says);
    }
    assert_eq!(file("b.txt", "0,1\n1,1\n1,1").cell_mark('1').pieces("I1").build().unwrap().cells().len(), 5);
}
