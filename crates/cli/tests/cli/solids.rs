//! `take-apart`, the check of its plans, and files to print.

use serde_json::{Value, json};

use crate::{Folder, run};

#[test]
fn a_plan_is_checked_move_by_move() {
    let answer = run("take-apart six-piece-burr --json").exits(0).json();
    assert_eq!(
        (&answer["assemblies"], &answer["solutions"], &answer["level"]),
        (&json!("24"), &json!("1"), &json!(5))
    );
    let check = |change: fn(&mut Vec<Value>)| {
        let mut answer = answer.clone();
        change(answer["best"]["moves"].as_array_mut().unwrap());
        Folder::new().with("plan.json", &answer.to_string()).run("check six-piece-burr --answer plan.json")
    };
    check(|_| ()).exits(0);
    check(|moves| drop(moves.remove(0))).exits(1);
    check(|moves| drop(moves.pop())).exits(1);
    check(|moves| moves[0]["frees"] = json!(true)).exits(1);
    check(|moves| moves[0]["by"] = json!([1, 1, 0])).exits(1);
    check(|moves| moves[0]["pieces"] = json!([0, 1, 2, 3, 4, 5])).exits(1);
    check(|moves| moves[0]["pieces"] = json!([6])).exits(2);
}

#[test]
fn a_locked_solid_comes_apart_only_as_a_group() {
    let cage = |group: &str| {
        let pieces =
            format!("{{ shape = 'xxx/xxx/xxx|xxx/x.x/xxx|xxx/xxx/xxx'{group} }}, {{ shape = 'x'{group} }}");
        Folder::new().with("cage.toml", &format!("board = '3x3x4'\npieces = [{pieces}, '3x3x1']"))
    };
    let locked = cage("").run("take-apart cage.toml --json").exits(1).json();
    assert_eq!(
        (&locked["assemblies"], &locked["solutions"], &locked["best"]),
        (&json!("1"), &json!("0"), &Value::Null)
    );
    cage("").run("solve cage.toml").exits(0);
    cage("").run("solve cage.toml --comes-apart").exits(1);
    assert_eq!(cage(", group = 'rattle'").run("take-apart cage.toml --json").exits(0).json()["level"], 1);
}

#[test]
fn a_limit_leaves_the_answer_unknown() {
    let answer = run("take-apart 4x4x4 tetracubes:any --time-limit 0.5 --json").exits(3).json();
    assert_eq!(answer["status"], "unknown");
}

#[test]
fn other_grids_are_refused_by_name() {
    run("take-apart kanoodle-pyramid").exits(2).says("sphere");
}

#[test]
fn steps_and_meshes_are_written() {
    let folder = Folder::new();
    folder.run("take-apart six-piece-burr --steps -o moves.svg").exits(0);
    folder.run("solve soma --steps -o steps.svg").exits(0);
    folder.run("solve soma -o soma.3mf --cell-size 20").exits(0);
    folder.run("pieces soma -o soma.stl --clearance 0.2").exits(0);
    folder.run("pieces soma -o thin.stl --clearance 9").exits(2).says("clearance");
    folder.run("count soma -o count.stl").exits(2);
    assert_eq!(folder.names(), ["moves.svg", "soma.3mf", "soma.stl", "steps.svg"]);
    assert!(std::fs::read(folder.path("soma.3mf")).unwrap().starts_with(b"PK"));
}
