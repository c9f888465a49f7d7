//! The page's files, which are built into the program.

use include_dir::{Dir, include_dir};

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/page");
static WORDS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/generated/words");

/// The media type of each ending.
const MEDIA_TYPES: [(&str, &str); 6] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".json", "application/json"),
    (".png", "image/png"),
    (".svg", "image/svg+xml"),
];

/// The media type and the contents of the file at an address's path.
pub(super) fn find(path: &str) -> Option<(&'static str, &'static [u8])> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let (_, media_type) = MEDIA_TYPES.iter().find(|(ending, _)| name.ends_with(ending))?;
    let file = name.strip_prefix("js/words/").map_or_else(|| PAGE.get_file(name), |name| WORDS.get_file(name))?;
    Some((media_type, file.contents()))
}
