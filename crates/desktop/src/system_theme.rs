//! Follows the system between light and dark. The windowing crates do that by themselves on
//! Windows and macOS; on Linux the desktop's settings portal has to be asked.

use eframe::egui::{Context, Theme};

pub fn follow(context: &Context) {
    let gtk_theme = std::env::var("GTK_THEME").unwrap_or_default();
    show(context, gtk_theme.to_lowercase().contains("dark"));
    #[cfg(target_os = "linux")]
    {
        let context = context.clone();
        // With no portal, the look above stays.
        std::thread::spawn(move || watch_portal(&context).ok());
    }
}

fn show(context: &Context, is_dark: bool) {
    context.options_mut(|options| options.fallback_theme = Theme::from_dark_mode(is_dark));
    context.request_repaint();
}

#[cfg(target_os = "linux")]
fn watch_portal(context: &Context) -> zbus::Result<()> {
    use zbus::blocking::{Connection, Proxy};
    use zbus::zvariant::OwnedValue;
    const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
    const PREFER_DARK: u32 = 1;

    let portal = Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    let mut changes =
        portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    loop {
        let scheme: OwnedValue = portal.call("Read", &SETTING)?;
        show(context, scheme.downcast_ref::<u32>()? == PREFER_DARK);
        if changes.next().is_none() {
            return Ok(());
        }
    }
}
