//! The calls of the studio's page, served in a browser's worker. The lines are those that the server sends.

use std::sync::atomic::{AtomicU32, Ordering};

use tilewright::Budget;
use tilewright_api::page;
use wasm_bindgen::prelude::wasm_bindgen;

/// WebAssembly can address 4 GB, but no array may pass 2 GB, and one that grows needs its old place as well.
const MEMORY_LIMIT: u64 = 1 << 30;
const PROGRESS_STEPS: f64 = 200.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post(line: &str);
}

/// Posts lines of progress, and then the result or an error. If memory runs out, it traps with no last line.
#[wasm_bindgen]
pub fn serve(call: &str) {
    std::panic::set_hook(Box::new(|panic| {
        if panic.payload_as_str() != Some("capacity overflow") {
            post(&page::crash());
        }
    }));
    let posted = AtomicU32::new(0);
    let budget =
        Budget::default().with_threads(1).with_memory_limit(MEMORY_LIMIT).on_progress(move |share| {
            let step = (share * PROGRESS_STEPS) as u32;
            if posted.swap(step, Ordering::Relaxed) != step {
                post(&page::progress(share));
            }
        });
    post(&page::reply(call.as_bytes(), &budget));
}
