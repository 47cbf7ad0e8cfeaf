//! A browser may erase what a page has stored, but it keeps an installed app's.

use crate::context::Context;
use crate::view::{Action, Dialog};
use crate::{Command, Effect, Refusal, Topic, message, say};
use serde::Deserialize;

/// What a page has found out about its browser.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Keeping {
    /// The browser has not promised to keep the storage.
    pub is_at_risk: bool,
    pub installation: Option<Installation>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Installation {
    /// The browser asks, and the app shares its storage.
    ByPrompt,
    /// As on an iPhone: a person does it, and the app has storage of its own.
    FromShareSheet,
}

pub fn offer(context: &Context) -> Option<Action> {
    context.keeping.installation?;
    let install = Action::new(say!(context, "install"), '*', Command::Install);
    Some(install.about(say!(context, "install.about")))
}

/// Returns the dialog that goes with it, if any.
pub fn begin(context: &mut Context) -> Result<Option<Topic>, Refusal> {
    let (effect, topic) = match context.keeping.installation.ok_or(message!("not-now"))? {
        Installation::ByPrompt => (Effect::Install, None),
        Installation::FromShareSheet => {
            (Effect::CarryOver(context.shelf.export().0.to_string()), Some(Topic::Install))
        }
    };
    context.effect = Some(effect);
    Ok(topic)
}

pub fn instructions(context: &Context) -> Dialog {
    let text = [message!("install-steps"), message!("install-why"), message!("install-carries")];
    let export = Action::new(say!(context, "export"), 'x', Command::Export);
    let text = text.map(|sentence| context.say(&sentence));
    Dialog::new(say!(context, "install"), text.into(), vec![export])
}
