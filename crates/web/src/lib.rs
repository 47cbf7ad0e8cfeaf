//! The session and its thinker, for JavaScript. Everything crosses as JSON or as a stored format.
//!
//! Each is built into a wasm of its own: the session for size, as a first visit waits for it, and the
//! thinker for speed.

#[cfg(feature = "session")]
mod session;
#[cfg(feature = "session")]
mod storage;
#[cfg(feature = "thinker")]
mod thinker;
