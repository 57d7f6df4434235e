use super::*;
use crate::draw::colour::Colour;
use crate::draw::scene::{Panel, Region, Role, Scene};

/// Every colour that an SVG names, by its three pairs of digits.
fn colours(svg: &str) -> impl Iterator<Item = [&str; 3]> {
    let named = svg.split("=\"#").skip(1).filter_map(|rest| rest.split('"').next());
    named.filter(|digits| digits.len() == 6).map(|digits| [&digits[..2], &digits[2..4], &digits[4..]])
}

#[test]
fn print_is_grey_and_tells_neighbours_apart() {
    for (puzzle, tiling) in (0..100).map(random_tiling) {
        assert_neighbours_differ(&puzzle, &tiling, Style::Print);
        for picture in every_picture(&puzzle, &tiling) {
            let svg = picture.with_style(Style::Print).to_svg();
            assert!(colours(&svg).all(|[red, green, blue]| red == green && green == blue), "{svg}");
        }
    }
}

#[test]
fn an_outline_has_no_fills_and_crosses_out_what_would_look_like_a_piece() {
    let (mut puzzle, tiling) = lettered("OOOI/O Oi/OOO ");
    puzzle = puzzle.with_given([&tiling.placements[1]]).unwrap();
    let picture = Picture::of_tiling(&puzzle, &tiling).with_style(Style::Outline);
    assert_eq!(fills(&picture), ["#ffffff"; 3]);
    let svg = picture.to_svg();
    let crosses = svg.split("class=\"signs\"").nth(1).unwrap().split("</g>").next().unwrap();
    assert_eq!(crosses.matches("<path").count(), 1);
    assert!(svg.contains("class=\"given\""));
    assert_eq!(picture.to_ansi(), picture.to_text());
}

#[test]
fn what_a_fill_stands_for_survives_each_style() {
    let region = |(weight, mark): (i32, &str)| Region {
        cells: vec![[0, weight, 0]],
        role: Role::Shaded,
        fill: Colour::of_weight(weight.into(), 3),
        mark: mark.to_owned(),
        lettered: false,
    };
    let regions = (0..).zip(["·", "11", "22", "■"]).map(region).collect();
    let picture = Picture { scene: Scene::new(Grid::Square, vec![Panel { regions, ..Panel::default() }]) };
    assert!(
        fills(&picture.clone().with_style(Style::Print)).is_sorted_by(|lighter, darker| lighter > darker)
    );
    let outline = picture.with_style(Style::Outline).to_svg();
    assert!([">11<", ">22<", "class=\"dark\""].iter().all(|sign| outline.contains(sign)), "{outline}");
}

#[test]
fn a_style_is_read_in_either_spelling() {
    assert_eq!(["colour", "Color"].map(|word| word.parse().ok()), [Some(Style::Colour); 2]);
    assert!("grey".parse::<Style>().unwrap_err().to_string().contains("print"));
}
