//! The page's files, which are built into the program.

macro_rules! files {
    ($($path:literal,)*) => {
        &[$(($path, include_str!(concat!("../../../web/page/", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "icon.svg",
    "index.html",
    "js/board/gestures.js",
    "js/board/paint.js",
    "js/board/palette.js",
    "js/board/scene.js",
    "js/board/shapes.js",
    "js/board/view.js",
    "js/dom.js",
    "js/engine/channel.js",
    "js/engine/transport.js",
    "js/follow/follower.js",
    "js/follow/part.js",
    "js/follow/ticker.js",
    "js/follow/watcher.js",
    "js/hint/address.js",
    "js/hint/editor.js",
    "js/hint/mending.js",
    "js/hint/part.js",
    "js/hint/sharing.js",
    "js/levels.js",
    "js/main.js",
    "js/parts/advice.js",
    "js/parts/fault.js",
    "js/parts/intake.js",
    "js/parts/lesson.js",
    "js/parts/moves.js",
    "js/play/clock.js",
    "js/play/games.js",
    "js/play/part.js",
    "js/play/setup.js",
    "js/review/graph.js",
    "js/review/part.js",
    "js/settings.js",
    "js/storage.js",
    "style.css",
];

/// The media type of each ending.
const KINDS: [(&str, &str); 4] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".svg", "image/svg+xml"),
];

/// The media type and the text of the file at an address's path.
pub(super) fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let (_, text) = FILES.iter().find(|file| file.0 == name)?;
    KINDS.iter().find(|kind| name.ends_with(kind.0)).map(|kind| (kind.1, *text))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    #[test]
    fn every_file_that_a_browser_loads_is_built_in() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/page");
        let mut paths = vec![root.clone()];
        while let Some(path) = paths.pop() {
            paths.extend(path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()));
            let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            assert!(
                path.is_dir() || name.ends_with("types.js") || super::find(&format!("/{name}")).is_some(),
                "{name}"
            );
        }
    }
}
