//! The session's side of a live game. The front end owns the socket.

use super::Session;
use noughts_live::{Call, News};

impl Session {
    /// What the server should know now. A front end keeps a socket open while there is a call, opens
    /// another when its code or key changes, and sends each call that differs from the last.
    pub fn call(&self) -> Option<Call> {
        self.screens[0].call(&self.context)
    }

    /// `None` when the connection is lost.
    pub fn hear_server(&mut self, news: Option<News>) {
        self.follow_shelf();
        self.context.news = news;
        self.settle();
        if self.view().dialog.is_none() {
            self.dialog = None;
        }
    }

    /// News that came for one seat is none for another.
    pub(super) fn follow_server(&mut self) {
        let key = self.call().map(|call| call.key);
        if std::mem::replace(&mut self.key_in_use, key) != self.key_in_use {
            self.context.news = None;
        }
        while let Some(screen) = self.screens[0].follow_server(&mut self.context) {
            self.screens = vec![screen];
        }
    }
}
