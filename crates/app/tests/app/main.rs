//! The session and its host, driven as a front end drives them.

mod analysis;
mod claims;
mod coach;
mod course;
mod formats;
mod friend;
mod home;
mod host;
mod importing;
mod lines;
mod live;
mod locales;
mod nothing_lost;
mod random_commands;
mod review;
mod session;
mod shelf;
mod stepper;
mod support;
mod vanishing;
