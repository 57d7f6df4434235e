//! The pages in docs/classics are the statements themselves. `UPDATE_DOCS=1` rewrites them.

use std::path::Path;

use tilewright_classics::{Language, Problem};

#[test]
fn the_pages_are_up_to_date() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/classics");
    let problems: Vec<Problem> = Problem::all().collect();
    for topic in problems.chunk_by(|a, b| a.topic(Language::English) == b.topic(Language::English)) {
        for (language, ending) in [(Language::English, "md"), (Language::Chinese, "zh.md")] {
            let mut page = format!(
                "<!-- Made from crates/classics/src; see ../classics.md. -->\n\n# {}\n",
                topic[0].topic(language)
            );
            for problem in topic {
                page += &format!("\n{}", problem.statement(language)).replace("\n#", "\n##");
                for section in problem.hints(language).into_iter().chain([problem.solution(language)]) {
                    let (heading, rest) = section.trim_start_matches("## ").split_once('\n').unwrap();
                    let rest = rest.replace("\n#", "\n##");
                    page += &format!("\n<details><summary>{heading}</summary>\n{rest}\n</details>\n");
                }
            }
            let name = topic[0].topic(Language::English).to_lowercase().replace(' ', "-");
            let path = folder.join(format!("{name}.{ending}"));
            if std::env::var_os("UPDATE_DOCS").is_some() {
                std::fs::write(&path, &page).unwrap();
            }
            let saved = std::fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
            assert!(
                saved == page,
                "{name}.{ending} is stale: run `UPDATE_DOCS=1 cargo test -p tilewright-classics --test docs`"
            );
        }
    }
}
