//! The browser's storage, as the shelf's.

use noughts_app::shelf::Storage;
use noughts_app::{Message, message};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// See `page/storage.js`.
    #[wasm_bindgen(
        typescript_type = "import(\"../../../crates/web/page/storage.js\").BrowserStorage"
    )]
    pub type BrowserStorage;

    #[wasm_bindgen(method, js_name = now)]
    fn js_now(this: &BrowserStorage) -> f64;

    #[wasm_bindgen(method, js_name = list)]
    fn js_list(this: &BrowserStorage, folder: &str) -> Vec<String>;

    #[wasm_bindgen(method, js_name = read)]
    fn js_read(this: &BrowserStorage, name: &str) -> Option<String>;

    #[wasm_bindgen(method, js_name = write)]
    fn js_write(this: &BrowserStorage, name: &str, text: Option<&str>) -> bool;
}

impl Storage for BrowserStorage {
    fn now(&self) -> u64 {
        self.js_now() as u64
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.js_list(folder)
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        Ok(self.js_read(name))
    }

    fn write(&self, name: &str, text: Option<&str>) -> Result<(), Message> {
        self.js_write(name, text).then_some(()).ok_or(message!("cause-browser-cannot-store"))
    }

    fn place(&self, name: &str) -> String {
        format!("noughts.{name}")
    }

    fn can_be_mended(&self) -> bool {
        false
    }
}
