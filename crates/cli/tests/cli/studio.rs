//! The studio's server, spoken to over plain HTTP. Its page has tests of its own, in a browser.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::Folder;

struct Server {
    child: Child,
    address: String,
    folder: Folder,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

impl Server {
    fn start() -> Self {
        let folder = Folder::new().with("board.txt", "xx\nxx\n");
        let mut child = folder.command("studio --port 0 --no-open --json --threads 1").spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url = serde_json::from_str::<Value>(&line).unwrap()["url"].as_str().unwrap().to_owned();
        Self { child, address: url["http://".len()..url.len() - 1].to_owned(), folder }
    }

    fn send(&self, start: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        // The server may refuse a request before it has all of it.
        let _ = write!(stream, "{start} HTTP/1.1\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len());
        stream
    }

    fn headers(&self) -> String {
        format!("Host: {0}\r\nOrigin: http://{0}\r\nContent-Type: application/json\r\n", self.address)
    }

    fn post(&self, verb: &str, body: &Value) -> TcpStream {
        self.send("POST /api", &self.headers(), &json!({verb: body}).to_string())
    }

    fn call(&self, verb: &str, body: Value) -> Value {
        let reply = std::io::read_to_string(self.post(verb, &body)).unwrap();
        serde_json::from_str(reply.lines().last().unwrap()).unwrap()
    }
}

fn count(puzzle: Value) -> Value {
    json!({"puzzle": puzzle, "question": {"count": {}}})
}

fn catalog() -> Value {
    json!({"question": {"catalog": {}}})
}

fn status(mut stream: &TcpStream) -> String {
    let mut start = [0; 12];
    stream.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start[9..]).into_owned()
}

#[test]
fn only_its_own_page_on_its_own_address_is_answered() {
    let server = Server::start();
    let (own, address) = (server.headers(), &server.address);
    assert!(address.starts_with("127.0.0.1:"));
    for (headers, expected) in [
        (own.clone(), "200"),
        (own.replace("127.0.0.1", "localhost"), "200"),
        (own.replace("127.0.0.1", "other.example"), "403"),
        (own.replace(&format!("Host: {address}"), "Host: 127.0.0.1:1"), "403"),
        (own.replace(&format!("http://{address}"), "http://other.example"), "403"),
        (own.replace(&format!("http://{address}"), "null"), "403"),
        (own.replace("application/json", "text/plain"), "415"),
    ] {
        assert_eq!(status(&server.send("POST /api", &headers, "{}")), expected, "{headers}");
    }
    assert_eq!(status(&server.send("GET /", &own, "")), "200");
    assert_eq!(status(&server.send("POST /api", &own, &" ".repeat((8 << 20) + 1))), "413");
}

#[test]
fn no_request_can_name_a_file() {
    let server = Server::start();
    let path = server.folder.path("board.txt");
    assert_eq!(server.folder.run("count board.txt I2").exits(0).out, "2 tilings\n");
    assert_eq!(
        server.call("ask", count(json!({"board": "2x2", "pieces": ["I2"]})))["result"]["tilings"],
        "2"
    );
    for (verb, body) in [
        ("open", json!({"board": path})),
        ("open", json!({"catalog": path})),
        (
            "ask",
            json!({"pieces_of": {"grid": "square", "pieces": ["board.txt"]}, "question": {"pieces": {}}}),
        ),
        ("ask", count(json!({"board": "board.txt", "pieces": ["I2"]}))),
        ("ask", count(json!({"board": "2x2", "pieces": ["board.txt"]}))),
    ] {
        assert_eq!(server.call(verb, body)["error"]["kind"], "input", "{verb}");
    }
    assert_eq!(status(&server.send("GET /board.txt", &server.headers(), "")), "404");
}

#[test]
fn every_catalogue_puzzle_reads_back_as_the_page_holds_it() {
    let server = Server::start();
    let open = |request| server.call("open", request)["result"]["puzzle"].take();
    for entry in server.call("ask", catalog())["result"]["puzzles"].as_array().unwrap() {
        let puzzle = open(json!({"catalog": entry["name"]}));
        let saved =
            server.call("ask", json!({"puzzle": puzzle, "question": {"convert": {"format": "json"}}}));
        assert!(puzzle["board"].is_array(), "{entry}");
        assert_eq!(open(json!({"name": "a.json", "base64": saved["result"]["base64"]})), puzzle);
    }
}

#[test]
fn a_burrtools_file_with_unequal_mirror_ranges_keeps_its_count() {
    let pieces = [("2", "###__#__", 1), ("2", "###___#_", 0), ("2", "###_#___", 0), ("1", "###_", 0)];
    let shapes = pieces.map(|(z, marks, _)| format!("<voxel x='2' y='2' z='{z}'>{marks}</voxel>")).concat();
    let parts = [0, 1, 2, 3].map(|id| format!("<shape id='{id}' min='{}' max='2'/>", pieces[id].2)).concat();
    let file = format!(
        "<puzzle><shapes>{shapes}<voxel x='3' y='3' z='2'>{}</voxel></shapes><problems><problem>\
         <shapes>{parts}</shapes><result id='4'/></problem></problems></puzzle>",
        "#".repeat(18)
    );
    let server = Server::start();
    let opened = server.call("open", json!({"name": "a.xmpuzzle", "base64": BASE64_STANDARD.encode(file)}));
    let call = json!({"puzzle": opened["result"]["puzzle"], "question": {"count": {"distinct": "all"}}});
    assert_eq!(server.call("ask", call)["result"]["distinct"], "72");
}

#[test]
fn a_file_is_not_opened_without_its_gaps() {
    let server = Server::start();
    let open = |gaps: u32| {
        let file = json!({"board": "4x4", "pieces": ["T4", "L4"], "gaps": gaps}).to_string();
        server.call("open", json!({"name": "a.json", "base64": BASE64_STANDARD.encode(file)}))
    };
    assert_eq!(open(0)["result"]["puzzle"]["gaps"], 0);
    assert_eq!(open(8)["result"]["puzzle"]["gaps"], 8);
    assert!(open(3).to_string().contains("3 may stay empty"));
}

#[test]
fn a_file_is_opened_in_the_encoding_that_was_chosen() {
    let file = BASE64_STANDARD.encode(b"title = '\xc6\xb4'\nboard = '2x2'\npieces = ['I2']");
    let server = Server::start();
    for (encoding, title) in [("GBK", "拼"), ("Windows-1252", "Æ´")] {
        let opened = server.call("open", json!({"name": "a.toml", "base64": file, "encoding": encoding}));
        assert_eq!(opened["result"]["puzzle"]["title"], title);
    }
}

#[test]
fn jobs_are_capped_and_stop_when_their_clients_go() {
    let server = Server::start();
    let endless =
        json!({"puzzle": {"board": "24x24", "pieces": ["I2"]}, "question": {"list": {"offset": u64::MAX}}});
    let clients = [(); 4].map(|()| server.post("ask", &endless));
    assert!(clients.iter().all(|client| status(client) == "200"));
    assert_eq!(status(&server.post("ask", &catalog())), "503");
    drop(clients);
    assert!((0..30).any(|_| status(&server.post("ask", &catalog())) == "200"));
}

#[test]
fn a_list_is_capped() {
    let question = json!({"puzzle": {"board": "6x6", "pieces": ["I2"]}, "question": {"list": {}}});
    assert!(Server::start().call("ask", question)["error"]["message"].to_string().contains("at most 100"));
}

#[test]
fn advice_names_the_controls_of_the_page() {
    let reply = Server::start().call("ask", count(json!({"board": "4x4", "pieces": ["L4", "J4"]})));
    for (language, control) in [("en", "Turn only"), ("zh", "只旋转"), ("zh-TW", "只旋轉")] {
        let message = reply["error"]["message"][language].as_str().unwrap();
        assert!(message.contains(control) && !message.contains("--"), "{message}");
    }
}

#[test]
fn a_malformed_request_is_refused_and_the_next_is_served() {
    let server = Server::start();
    let own = server.headers();
    assert_eq!(status(&server.send("GET / /", &own, "")), "400");
    assert_eq!(
        status(&server.send("GET /", &format!("{own}Cookie: {}\r\n", "x".repeat(1 << 20)), "")),
        "400"
    );
    assert_eq!(status(&server.send("POST /api", &format!("{own}Content-Length: -1\r\n"), "")), "411");
    assert_eq!(status(&server.send("PUT /", &own, "")), "405");
    let page = std::io::read_to_string(server.send("GET /?from=link", &own, "")).unwrap();
    assert!(page.contains("frame-ancestors 'none'\r\n") && page.trim_end().ends_with("</html>"), "{page}");
}
