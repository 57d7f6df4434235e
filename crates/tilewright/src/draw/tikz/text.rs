//! Keeps users' text as text in LaTeX.

use unicode_width::UnicodeWidthChar;

/// What stands for a sign that LaTeX would read as a command or a ligature, or that its fonts lack.
fn command(sign: char) -> Option<&'static str> {
    Some(match sign {
        '\\' => r"\textbackslash{}",
        '^' => r"\textasciicircum{}",
        '~' => r"\textasciitilde{}",
        '<' => r"\textless{}",
        '>' => r"\textgreater{}",
        '|' => r"\textbar{}",
        '`' => r"\textasciigrave{}",
        '\'' => r"\textquotesingle{}",
        '"' => r"\texttt{\char34}",
        '…' => r"\dots{}",
        '–' => r"\textendash{}",
        '—' => r"\textemdash{}",
        '‘' => r"\textquoteleft{}",
        '’' => r"\textquoteright{}",
        '“' => r"\textquotedblleft{}",
        '”' => r"\textquotedblright{}",
        '−' => "$-$",
        '≤' => r"$\le$",
        '≥' => r"$\ge$",
        '→' => r"$\to$",
        '■' => r"\rule{1.2ex}{1.2ex}",
        _ => return None,
    })
}

fn is_wide(sign: char) -> bool {
    sign.width() == Some(2)
}

/// Printable text, as the content of a node.
pub(super) fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for sign in text.chars() {
        match (sign, command(sign)) {
            (_, Some(command)) => escaped += command,
            ('{' | '}' | '$' | '&' | '#' | '_' | '%', _) => escaped.extend(['\\', sign]),
            ('-' | ',', _) if escaped.ends_with(sign) => escaped.extend(['{', '}', sign]),
            // Chinese typesetting drops a plain blank.
            (' ', _) if escaped.ends_with(is_wide) => escaped += r"\ ",
            _ => escaped.push(sign),
        }
    }
    escaped
}

/// A comment on how to compile the text, and what the preamble needs for it.
pub(super) fn needs(text: &str) -> (&'static str, String) {
    // Every LaTeX has the letters of the European languages that are written in Latin.
    let others = Vec::from_iter(text.chars().filter(|&sign| sign > 'ž' && command(sign).is_none()));
    if others.is_empty() {
        let encoding = if text.is_ascii() { "" } else { r"\usepackage[T1]{fontenc}\usepackage{lmodern}" };
        return ("", encoding.to_owned());
    }
    let mut packages = "\n  \\tracinglostchars=3 % a letter that the font lacks is an error".to_owned();
    if others.iter().copied().any(is_wide) {
        packages += "\n  \\usepackage[scheme=plain]{ctex}";
    }
    if !others.into_iter().all(is_wide) {
        packages += "\n  \\usepackage{fontspec}\\setsansfont{DejaVu Sans}";
    }
    ("% Its letters need xelatex or lualatex, and the fonts below.\n", packages)
}
