//! The outlines of characters and icons, from folders of fonts.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{fs, io};

use image::imageops;
use tiny_skia::{IntSize, Path, PathBuilder, Pixmap, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::canvas::Part;
use super::dice::{BLACK, Dice};
use mine_hint::tuning::sight::Symbol;

/// The side that colour emoji are shrunk to.
const EMOJI: u32 = 40;
/// Icons, by the start of a font's name and their characters there. An empty name stands for any font.
const ICONS: [(Symbol, &str, &str); 12] = [
    (Symbol::Flag, "", "⚐⚑🚩🏴🏳⛳"),
    (Symbol::Mine, "", "💣💥✹✸✺☀☢"),
    (Symbol::Clock, "", "⏰⏱⏲⌚⌛⏳🕐🕒🕓🕗🕙"),
    (Symbol::Other, "", "🙂😎😀😮🏆🔊❤♥⭐★↻←▶⏸☰✕🏠💡🔍"),
    (Symbol::Flag, "FontAwesome", "\u{f024}\u{f11d}"),
    (Symbol::Mine, "FontAwesome", "\u{f1e2}\u{f0a3}"),
    (Symbol::Clock, "FontAwesome", "\u{f017}\u{f252}\u{f254}"),
    (Symbol::Other, "FontAwesome", "\u{f021}\u{f01e}\u{f004}\u{f028}\u{f04c}\u{f060}\u{f091}\u{f118}\u{f1e0}"),
    (Symbol::Flag, "Material", "\u{e153}\u{e16e}"),
    (Symbol::Mine, "Material", "\u{e3aa}\u{e430}"),
    (Symbol::Clock, "Material", "\u{e192}\u{e425}\u{e855}\u{e88b}"),
    (Symbol::Other, "Material", "\u{e5d5}\u{e042}\u{e5c4}\u{e5cd}\u{e5d2}\u{e87d}\u{e80d}\u{e050}\u{e88a}"),
];

/// Each printable ASCII character's outline and advance. A digit is 1 tall, and stands on the line through 0.
pub(super) type Font = BTreeMap<char, (Path, f32)>;

#[derive(Default)]
pub(super) struct Fonts {
    /// The fonts of each folder that has any.
    families: Vec<Vec<Font>>,
    /// Each fills the square of side 1 around the origin.
    pub icons: Vec<(Symbol, Part)>,
}

impl Fonts {
    pub fn load(folders: &[PathBuf]) -> io::Result<Self> {
        let mut fonts = Self::default();
        for folder in folders {
            let named = |error: io::Error| io::Error::other(format!("{}: {error}", folder.display()));
            let files = fs::read_dir(folder).map_err(named)?.map(|entry| Ok(entry?.path()));
            let mut files = files.collect::<io::Result<Vec<PathBuf>>>()?;
            files.sort();
            let mut family = Vec::new();
            for file in files.iter().filter(|file| file.is_file()) {
                if let Ok(face) = Face::parse(&fs::read(file)?, 0) {
                    family.extend(font(&face));
                    fonts.add_icons(&face);
                }
            }
            fonts.families.extend((!family.is_empty()).then_some(family));
        }
        if fonts.families.is_empty() {
            return Err(io::Error::other("these folders hold no TrueType or OpenType font with digits"));
        }
        Ok(fonts)
    }

    pub fn any(&self, dice: &Dice) -> &Font {
        let family: &Vec<Font> = dice.pick(&self.families);
        dice.pick(family)
    }

    fn add_icons(&mut self, face: &Face) {
        let is_named = |start: &str| {
            face.names().into_iter().flat_map(|name| name.to_string()).any(|name| name.starts_with(start))
        };
        for (symbol, _, characters) in ICONS.into_iter().filter(|icons| is_named(icons.1)) {
            let glyphs = characters.chars().filter_map(|character| face.glyph_index(character));
            for glyph in glyphs {
                // There are few colour emoji and many outlines, but web games use the emoji most.
                let emoji = emoji(face, glyph).map(|emoji| vec![emoji; 4]);
                let outline = || outline(face, glyph).and_then(centred).map(|path| vec![Part::Fill(path, BLACK)]);
                self.icons.extend(emoji.or_else(outline).into_iter().flatten().map(|icon| (symbol, icon)));
            }
        }
    }
}

/// `None` for a font of symbols.
fn font(face: &Face) -> Option<Font> {
    let seven = face.glyph_index('7')?;
    face.glyph_name(seven).is_none_or(|name| name.starts_with("seven")).then_some(())?;
    let scale = 1.0 / outline(face, face.glyph_index('8')?)?.bounds().height();
    let glyph = |character: char| {
        let glyph = face.glyph_index(character)?;
        let path = outline(face, glyph)?.transform(Transform::from_scale(scale, scale))?;
        Some((character, (path, scale * f32::from(face.glyph_hor_advance(glyph)?))))
    };
    let font: Font = ('!'..='~').filter_map(glyph).collect();
    ('0'..='9').chain("?/:Mm".chars()).all(|character| font.contains_key(&character)).then_some(font)
}

/// The path, moved and scaled to fit the square of side 1 around the origin.
pub(super) fn centred(path: Path) -> Option<Path> {
    let bounds = path.compute_tight_bounds()?;
    let scale = 1.0 / bounds.width().max(bounds.height());
    let (x, y) = ((bounds.left() + bounds.right()) / 2.0, (bounds.top() + bounds.bottom()) / 2.0);
    path.transform(Transform::from_scale(scale, scale).pre_translate(-x, -y))
}

fn emoji(face: &Face, glyph: GlyphId) -> Option<Part> {
    let image = image::load_from_memory(face.glyph_raster_image(glyph, u16::MAX)?.data).ok()?.into_rgba8();
    let mut image = imageops::thumbnail(&image, EMOJI, EMOJI);
    for pixel in image.pixels_mut() {
        (0..3).for_each(|channel| pixel[channel] = (u16::from(pixel[channel]) * u16::from(pixel[3]) / 255) as u8);
    }
    Pixmap::from_vec(image.into_raw(), IntSize::from_wh(EMOJI, EMOJI)?).map(Part::Bitmap)
}

fn outline(face: &Face, glyph: GlyphId) -> Option<Path> {
    let mut pen = Pen(PathBuilder::new());
    face.outline_glyph(glyph, &mut pen)?;
    pen.0.finish()?.transform(Transform::from_scale(1.0, -1.0))
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
