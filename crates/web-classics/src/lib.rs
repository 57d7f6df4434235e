//! The calls of the classics' page, served in a browser's worker.

use pulldown_cmark::Parser;
use serde_json::{Value, json};
use tilewright_classics::{Error, Language, Problem};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post(line: &str);
}

/// Posts one line of JSON. If memory runs out or a number outgrows 32 bits, it traps with none.
#[wasm_bindgen]
pub fn serve(call: &str) {
    let reply = reply(&serde_json::from_str(call).unwrap_or_default());
    post(&reply.unwrap_or_else(|error| json!({"error": error.to_string()})).to_string());
}

/// With no `problem`, the list; with no `input`, the problem's texts; and else the answer.
fn reply(call: &Value) -> Result<Value, Error> {
    let language = if call["isChinese"] == true { Language::Chinese } else { Language::English };
    let Some(name) = call["problem"].as_str() else {
        let row = |problem: Problem| json!({"slug": problem.slug(), "title": problem.title(language), "topic": problem.topic(language)});
        return Ok(Problem::all().map(row).collect());
    };
    let problem = Problem::find(name)?;
    let Some(input) = call["input"].as_str().map(str::as_bytes) else {
        return Ok(json!({
            "slug": problem.slug(),
            "title": problem.title(language),
            "statement": html(problem.statement(language)),
            "spoilers": Value::from_iter(problem.hints(language).into_iter().chain([problem.solution(language)]).map(html)),
            "sample": problem.sample(),
        }));
    };
    let explained = problem.explain(input)?;
    Ok(json!({"output": explained.output, "witness": explained.witness, "picture": problem.draw(input)?}))
}

fn html(markdown: String) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, Parser::new(&markdown));
    html
}
