//! The session, for the page.

use crate::storage::BrowserStorage;
use noughts_app::shelf::Bundle;
use noughts_app::{Command, Job, Language, Session, Setup, Shelf, Taps, message, say};
use serde_json::{from_str, to_string};
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct WebSession {
    session: Session,
    taps: Taps,
}

#[wasm_bindgen]
impl WebSession {
    /// `page` is the address before any `#`, `languages` are the browser's, and a page that came from a
    /// server has a `secret`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        storage: Option<BrowserStorage>,
        seed: u64,
        page: String,
        languages: Vec<String>,
        secret: Option<String>,
    ) -> WebSession {
        let shelf = Shelf::new(storage.map(|storage| Box::new(storage) as _), seed);
        let setup = Setup {
            seed,
            page,
            secret,
            usual_language: Language::among(languages),
            has_screen: true,
            has_sound: true,
            draws_trees: true,
            ..Setup::default()
        };
        WebSession { session: Session::new(shelf, setup), taps: Taps::default() }
    }

    /// No file that is longer can be opened.
    #[wasm_bindgen(js_name = maxFileBytes)]
    pub fn max_file_bytes() -> usize {
        Bundle::MAX_BYTES
    }

    pub fn view(&self) -> Result<String, JsError> {
        Ok(to_string(&self.session.view())?)
    }

    /// A refusal shows in the view's notice. Returns what is left for the page to do, if anything.
    pub fn apply(&mut self, command: &str) -> Result<Option<String>, JsError> {
        self.session.apply(from_str(command)?).ok();
        Ok(self.session.take_effect().as_ref().map(to_string).transpose()?)
    }

    /// Whether a tap is meant for what it has hit.
    #[wasm_bindgen(js_name = admitTap)]
    pub fn admit_tap(&mut self, command: &str, ms: f64, x: f32, y: f32) -> Result<bool, JsError> {
        Ok(self.taps.admit(&from_str(command)?, ms, [x, y]))
    }

    /// What a key does, if anything. One that `is_held` does only what people mean to repeat.
    #[wasm_bindgen(js_name = commandForKey)]
    pub fn command_for_key(&self, key: &str, is_held: bool) -> Result<Option<String>, JsError> {
        let command = key.parse().ok().and_then(|key| self.session.view().command_for_key(key));
        let command = command.filter(|command: &Command| !is_held || command.may_repeat());
        Ok(command.as_ref().map(to_string).transpose()?)
    }

    /// Where the keyboard's cursor belongs, if it was here.
    pub fn settle(&self, cursor: Option<usize>) -> usize {
        self.session.view().board.settle(cursor)
    }

    /// The point of the review's graph that a tap means, at this part of the way across.
    #[wasm_bindgen(js_name = graphPoint)]
    pub fn graph_point(&self, across: f32) -> usize {
        self.session.view().graph.map_or(0, |graph| graph.point_at(across))
    }

    pub fn job(&self) -> Result<Option<String>, JsError> {
        Ok(self.session.job().map(to_string).transpose()?)
    }

    #[wasm_bindgen(js_name = jobIsMove)]
    pub fn job_is_move(&self) -> bool {
        self.session.job().is_some_and(Job::is_move)
    }

    #[wasm_bindgen(js_name = jobMayRest)]
    pub fn job_may_rest(&self) -> bool {
        self.session.job().is_some_and(Job::may_rest)
    }

    pub fn answer(&mut self, answer: &str, ms: f64) -> Result<(), JsError> {
        let before = self.session.view().actions;
        self.session.answer(from_str(answer)?);
        self.taps.after_answer(&before, &self.session.view().actions, ms);
        Ok(())
    }

    /// The present job cannot be done.
    pub fn fail(&mut self, why: &str) {
        if let Some(answer) = self.session.job().map(|job| job.failure(why)) {
            self.session.answer(answer);
        }
    }

    #[wasm_bindgen(js_name = linkWasCopied)]
    pub fn link_was_copied(&mut self) {
        self.session.tell(message!("link-copied"));
    }

    #[wasm_bindgen(js_name = fileIsNotText)]
    pub fn file_is_not_text(&mut self) {
        self.session.tell(message!("sorry", why = message!("cause-not-utf-8")));
    }

    /// The words of the page's fixed parts, by the name in their `data-text` or `data-label`.
    pub fn labels(&self) -> Result<String, JsError> {
        let labels = [
            ("actions", message!("label-actions")),
            ("best-lines", message!("label-best-lines")),
            ("board", message!("label-board")),
            ("close", message!("close")),
            ("coach", message!("label-coach")),
            ("continue", message!("continue")),
            ("has-comment", message!("label-has-comment")),
            ("language", message!("language")),
            ("move-after", message!("label-move-after")),
            ("move-before", message!("label-move-before")),
            ("moves", message!("label-moves")),
            ("read-on", message!("read-on")),
            ("score", message!("label-score")),
        ];
        let said = labels.map(|(name, label)| (name, self.session.language().say(&label)));
        Ok(to_string(&BTreeMap::from(said))?)
    }

    /// For a cell that a first touch has picked: what to do next, and the label of the button that does it.
    pub fn aiming(&self, cell: &str) -> Vec<String> {
        let language = self.session.language();
        vec![say!(language, "tap-again", cell), say!(language, "play-cell", cell)]
    }

    pub fn call(&self) -> Result<Option<String>, JsError> {
        Ok(self.session.call().as_ref().map(to_string).transpose()?)
    }

    /// With none, or none that is understood, the connection is taken to be lost.
    #[wasm_bindgen(js_name = hearServer)]
    pub fn hear_server(&mut self, news: Option<String>, ms: f64) {
        let before = self.session.view().actions;
        self.session.hear_server(news.and_then(|text| from_str(&text).ok()));
        self.taps.after_answer(&before, &self.session.view().actions, ms);
    }

    /// The code of the language in use, if its messages are still to be fetched.
    #[wasm_bindgen(js_name = languageToLearn)]
    pub fn language_to_learn(&self) -> Option<String> {
        let language = self.session.language();
        (!language.is_learnt()).then(|| language.code().into())
    }

    pub fn learn(code: &str, messages: &str) {
        Language::among([code]).learn(messages);
    }

    #[wasm_bindgen(js_name = setKeeping)]
    pub fn set_keeping(&mut self, keeping: &str) -> Result<(), JsError> {
        self.session.set_keeping(from_str(keeping)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = isAtRest)]
    pub fn is_at_rest(&self) -> bool {
        self.session.is_at_rest()
    }

    pub fn bookmark(&self) -> Result<String, JsError> {
        Ok(to_string(&self.session.bookmark())?)
    }

    /// A bookmark that is not understood leaves it at home, where its game is to be found.
    #[wasm_bindgen(js_name = returnTo)]
    pub fn return_to(&mut self, bookmark: &str) {
        self.session.return_to(from_str(bookmark).unwrap_or_default());
    }
}
