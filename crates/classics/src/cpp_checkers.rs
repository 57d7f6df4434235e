//! The checkers once more, in C++, for judges that cannot run ours.

macro_rules! sources {
    ($($slug:literal),+) => {
        [$(($slug, concat!(include_str!("../checkers/common.cpp"), "\n", include_str!(concat!("../checkers/", $slug, ".cpp"))))),+]
    };
}

const SOURCES: [(&str, &str); 9] = sources!(
    "car-route",
    "closest-pair",
    "cubic-roots",
    "egyptian-fraction",
    "fractional-knapsack",
    "fuel-budget",
    "jigsaw",
    "round-robin",
    "shooting-contest"
);

pub(crate) fn source(slug: &str) -> Option<&'static str> {
    SOURCES.iter().find(|known| known.0 == slug).map(|known| known.1)
}
