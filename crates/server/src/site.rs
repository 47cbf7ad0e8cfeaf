//! The site's files. They are read once, so no request ever becomes a path.

use crate::limits::SITE_BYTES;
use anyhow::{Context, Result, ensure};
use axum::body::Bytes;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use std::collections::HashMap;
use std::fs;
use std::path::Path;

const PAGE: &str = "index.html";
/// Only the site's page has this.
const BUILD: &str = "<meta name=\"build\"";

pub struct Site(HashMap<String, Bytes>);

impl Site {
    /// The folder's plain files, but none that is hidden. The page learns that it has a server, and the
    /// address at which the network reaches that, if any.
    pub fn read(folder: &Path, address: &str) -> Result<Site> {
        let not_a_site = || {
            format!(
                "{} is not Noughts's site, which `cargo xtask web` builds and a release has",
                folder.display()
            )
        };
        let page = fs::read_to_string(folder.join(PAGE)).ok().filter(|page| page.contains(BUILD));
        let server = format!("<meta name=\"server\" content=\"{address}\">\n{BUILD}");
        let page = page.with_context(not_a_site)?.replacen(BUILD, &server, 1);

        let (mut files, mut size) = (HashMap::new(), 0);
        for entry in fs::read_dir(folder)? {
            let (entry, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
            let (about, name) = (entry.symlink_metadata()?, name.to_string_lossy());
            if about.is_file() && !name.starts_with('.') {
                size += about.len();
                ensure!(
                    size <= SITE_BYTES,
                    "{} holds over {} MiB",
                    folder.display(),
                    SITE_BYTES >> 20
                );
                let bytes =
                    fs::read(&entry).with_context(|| format!("cannot read {}", entry.display()))?;
                files.insert(name.into(), bytes.into());
            }
        }
        files.insert(PAGE.into(), page.into());
        Ok(Site(files))
    }

    pub(crate) fn respond(&self, path: &str) -> Response {
        let name = if path == "/" { PAGE } else { path.trim_start_matches('/') };
        let Some(file) = self.0.get(name) else { return StatusCode::NOT_FOUND.into_response() };
        let has_hash = [".bin", ".png", ".json"].iter().any(|end| name.ends_with(end));
        let headers = [
            (header::CONTENT_TYPE, mime_guess::from_path(name).first_raw().unwrap_or("text/plain")),
            (
                header::CACHE_CONTROL,
                if has_hash { "max-age=31536000, immutable" } else { "no-cache" },
            ),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        (headers, file.clone()).into_response()
    }
}
