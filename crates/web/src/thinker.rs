//! The thinker, for a Web Worker.

use noughts_app::{Job, Patience, Thinker};
use serde_json::{from_str, to_string};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The worker's script defines it.
    #[wasm_bindgen(js_name = tellProgress)]
    fn tell_progress(answer: &str);
}

/// Lives in a Web Worker, which the page ends to cancel a job.
#[wasm_bindgen]
#[derive(Default)]
pub struct WebThinker(Thinker);

#[wasm_bindgen]
impl WebThinker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> WebThinker {
        WebThinker::default()
    }

    pub fn think(&mut self, job: &str) -> Result<String, JsError> {
        let job: Job = from_str(job)?;
        let on_progress =
            |percent| _ = to_string(&job.progress(percent)).map(|text| tell_progress(&text));
        Ok(to_string(
            &self.0.think(&job, Patience { on_progress: &on_progress, ..Patience::FULL }),
        )?)
    }
}
