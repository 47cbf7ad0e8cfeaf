//! The `noughts-server` program. It is a library only for its tests and its fuzzer: it has no stable API.

mod door;
mod http;
pub mod limits;
pub mod rooms;
mod site;
mod socket;

pub use http::serve;
pub use site::Site;
