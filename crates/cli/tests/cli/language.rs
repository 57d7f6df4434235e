//! `--lang` and `TILEWRIGHT_LANG`.

use crate::{Folder, run};

/// The words of three or more small Latin letters, which in Chinese can only be names.
fn latin_words(text: &str) -> Vec<&str> {
    text.split(|sign: char| !sign.is_ascii_lowercase()).filter(|word| word.len() >= 3).collect()
}

#[test]
fn answers_proofs_and_pictures_have_no_english_left() {
    for arguments in [
        "why 8x8 I2 --remove 0,0 --remove 7,7",
        "why 6x6 I2 --fault-free",
        "why 8x8 Z4",
        "why 10x10 L4",
        "solve 4x4 I2 --wrap torus --tatami",
        "solve 2x2x2 I2 --steps",
        "solve 5x6 I2:any I3:any --minimize pieces",
        "count 4x4 I2 --distinct",
        "census 4x4 I2 --by faults",
        "list 2x3 I2",
        "pack 6x6 I4",
        "holes 5x5 I3",
        "holes 5x5 I3 --exists",
        "table 1..3 1..3 I2 --exists",
        "take-apart 2x2x2 I2",
        "series 2 I2",
        "count 0x4 I2",
        "count 3x3x3 I3 --grid hex",
    ] {
        for language in ["zh", "zh-TW"] {
            let said = run(&format!("{arguments} --lang {language}"));
            let text = said.out + &said.err;
            assert!(latin_words(&text).is_empty() && text.chars().any(|sign| sign >= '一'), "{text}");
        }
    }
}

#[test]
fn json_keeps_its_keys_and_statuses() {
    let [english, chinese] = ["en", "zh"].map(|tag| run(&format!("why 10x10 T4 --json --lang={tag}")).json());
    assert_eq!((&chinese["status"], &chinese["proof"]), (&english["status"], &english["proof"]));
    assert_eq!(chinese["sentences"][3], "但铺满这100格要用25个。");
}

#[test]
fn the_flag_comes_before_the_variable_and_either_may_name_a_locale() {
    let count = |variable: &str, flag: &str| {
        let mut command = Folder::new().command(&format!("count 2x3 I2 {flag}"));
        let output = command.current_dir(".").env("TILEWRIGHT_LANG", variable).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(count("zh_CN.UTF-8", ""), "3 种铺法\n");
    assert_eq!(count("zh", "--lang zh-hant"), "3 種鋪法\n");
    assert_eq!(count("klingon", "--lang EN"), "3 tilings\n");
    assert_eq!(count("", ""), "3 tilings\n");
    run("count 2x3 I2 --lang fr").exits(2).says("choose from en, zh, zh-TW");
}

#[test]
fn a_picture_in_chinese_can_be_checked() {
    let folder = Folder::new();
    for (puzzle, language) in [("3x3x3 soma", "zh"), ("2x3x4 I2", "zh-TW"), ("4x4 L3 --remove 1,1", "zh")] {
        let picture = folder.run(&format!("solve {puzzle} --lang {language}")).exits(0).out;
        folder.pipe(&picture, &format!("check {puzzle} --answer -")).exits(0);
    }
}
