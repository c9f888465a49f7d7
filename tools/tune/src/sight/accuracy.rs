//! Measures the whole screenshot reader on games in made-up skins, posted in the ways that people post them.

use std::io::{self, Cursor};
use std::path::PathBuf;

use image::{ImageFormat, Rgb, RgbImage, imageops};

use super::canvas::polar;
use super::damage::{damage, light_unevenly};
use super::dice::Dice;
use super::fonts::Fonts;
use super::position::{Cells, Position};
use super::scene::Scene;
use mine_hint::tuning::sight::{Label, Projection, corners, look};
use mine_hint::{Cell, ErrorKind, Size, Solver, Tile};

/// A picture is answered if this share of the cells that it shows is read.
const ENOUGH: f32 = 0.8;
/// No cell is made smaller than this, in pixels.
const SMALLEST: f32 = 14.0;

/// Counts the drawn pictures that are answered, refused and misread.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Folders of fonts
    #[arg(required = true)]
    fonts: Vec<PathBuf>,
    /// How many of each kind
    #[arg(long, default_value_t = 200)]
    pictures: usize,
    #[arg(long)]
    seed: u64,
    /// Save the pictures that are not answered in this folder
    #[arg(long)]
    keep: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Whole,
    Cropped,
    Small,
    Photographed,
    Scribbled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Grade {
    Answered,
    Refused,
    /// A cell is wrong, a side is closed where the board goes on, or a live game is called lost.
    Misread,
    /// It is misread so that a mark is false.
    FalseMark,
}

/// A scene as it was posted.
struct Post {
    image: RgbImage,
    /// From its pixels to the board's cells.
    to_cells: Projection,
    /// How many whole cells it shows.
    shown: usize,
}

pub(crate) fn run(args: &Args) -> io::Result<()> {
    let (fonts, dice) = (Fonts::load(&args.fonts)?, &Dice::new(args.seed));
    println!(
        "| Pictures | Answered | Refused, or read only in part | Misread, with true marks | With a false mark |\n|---|---|---|---|---|"
    );
    for kind in [Kind::Whole, Kind::Cropped, Kind::Small, Kind::Photographed, Kind::Scribbled] {
        let mut counts = [0; 4];
        for index in 0..args.pictures {
            let size = Size::new(8 + dice.below(13), 8 + dice.below(9)).expect("the size is small");
            let position = Position::played(dice, size, false);
            let (mines, mut scene) = (position.mines.clone(), Scene::new(&fonts, dice, position, 2.0));
            if kind == Kind::Scribbled {
                scene.scribble(dice);
            }
            let post = post(&scene, kind, dice);
            let grade = grade(&scene, &mines, &post);
            counts[grade as usize] += 1;
            if let Some(folder) = args.keep.as_ref().filter(|_| grade != Grade::Answered) {
                post.image.save(folder.join(format!("{grade:?}-{kind:?}-{index}.png"))).map_err(io::Error::other)?;
            }
        }
        println!("| {kind:?} | {} |", counts.map(|count| count.to_string()).join(" | "));
    }
    Ok(())
}

fn post(scene: &Scene, kind: Kind, dice: &Dice) -> Post {
    let (mut image, mut shown) = (scene.canvas.clone().finish(), scene.size.area());
    let mut to_scene = Projection::SAME;
    if let Some(least) = [(Kind::Cropped, 5), (Kind::Small, 3)].iter().find(|cut| cut.0 == kind).map(|cut| cut.1) {
        let counts = if dice.chance(0.5) {
            [least + dice.below(2), 5 + dice.below(3)]
        } else {
            [5 + dice.below(3), least + dice.below(2)]
        };
        let first = busiest(scene, counts, dice);
        let slack = dice.maybe(0.5, 0.6, 0.6);
        let from = scene.pixel(first.map(|at| at as f32 - dice.between(0.0, 1.0) * slack)).map(f32::round);
        let to = scene.pixel([0, 1].map(|axis| (first[axis] + counts[axis]) as f32 + dice.between(0.0, 1.0) * slack));
        let [width, height] = [0, 1].map(|axis| (to[axis] - from[axis]).round() as u32);
        image = imageops::crop_imm(&image, from[0] as u32, from[1] as u32, width, height).to_image();
        (to_scene, shown) = (Projection::upright(from, [1.0; 2]), counts[0] * counts[1]);
    } else if kind == Kind::Photographed {
        (image, to_scene) = photograph(&image, dice);
    }
    let (image, scale) = damage(image, dice, SMALLEST / scene.pitch);
    let to_cells = Projection::upright([-scene.inset / scene.pitch; 2], [1.0 / scene.pitch; 2]);
    Post {
        image,
        to_cells: Projection::upright([0.0; 2], scale.map(f32::recip)).then(&to_scene).then(&to_cells),
        shown,
    }
}

/// Where a block of cells begins that has both numbers and hidden cells, as the part that a player asks about does.
fn busiest(scene: &Scene, counts: [usize; 2], dice: &Dice) -> [usize; 2] {
    let lengths = [scene.size.width(), scene.size.height()];
    let business = |first: &[usize; 2]| {
        let is_inside =
            |cell: &Cell| (0..2).all(|axis| [cell.col, cell.row][axis].wrapping_sub(first[axis]) < counts[axis]);
        let tiles = || scene.size.cells().filter(is_inside).map(|cell| scene.cells[scene.size.index_of(cell)].tile);
        tiles().filter(|tile| matches!(tile.0, Label::Digit(1..))).count().min(tiles().filter(|tile| !tile.1).count())
    };
    let places = (0..20).map(|_| [0, 1].map(|axis| dice.below(lengths[axis] - counts[axis] + 1)));
    places.max_by_key(business).expect("places are tried")
}

/// The picture turned by up to 12 degrees and seen from one side, with glare. Also the map back to it.
fn photograph(screen: &RgbImage, dice: &Dice) -> (RgbImage, Projection) {
    let size = [screen.width(), screen.height()].map(|length| length as f32);
    let (cosine, sine) = polar(1.5, dice.around(12.0 / 360.0));
    let side = 1.9 * size[0].max(size[1]);
    let placed = corners(size.map(|length| -length / 2.0), size.map(|length| length / 2.0)).map(|corner| {
        let [x, y] = corner.map(|at| at * (1.0 + dice.around(0.1)));
        [side / 2.0 + cosine * x - sine * y, side / 2.0 + sine * x + cosine * y]
    });
    let to_screen = Projection::onto(placed).inverse().then(&Projection::upright([0.0; 2], size));
    let room = Rgb(dice.ground().map(|level| (level / 3.0) as u8));
    let mut photo = RgbImage::from_fn(side as u32, side as u32, |x, y| {
        let [x, y] = to_screen.apply([x as f32 + 0.5, y as f32 + 0.5]);
        imageops::interpolate_bilinear(screen, x - 0.5, y - 0.5).unwrap_or(room)
    });
    light_unevenly(&mut photo, dice);
    (photo, to_screen)
}

fn grade(scene: &Scene, mines: &[bool], post: &Post) -> Grade {
    let mut file = Cursor::new(Vec::new());
    post.image.write_to(&mut file, ImageFormat::Bmp).expect("a vector takes any picture");
    let (seen, grid) = match look(file.get_ref()) {
        Ok(read) => read,
        Err(ErrorKind::GameOver) => return Grade::Misread,
        Err(_) => return Grade::Refused,
    };
    let (size, open) = (seen.board().size(), seen.cropped());
    let cell_size = [size.width(), size.height()].map(|count| 1.0 / count as f32);
    let to_board = Projection::upright([0.0; 2], cell_size).then(&Projection::onto(grid)).then(&post.to_cells);
    let place = |cell: Cell| to_board.apply([cell.col as f32 + 0.5, cell.row as f32 + 0.5]).map(f32::floor);
    let index = |cell: Cell| {
        let [col, row] = place(cell).map(|at| at as isize as usize);
        scene.size.contains(Cell::new(row, col)).then(|| scene.size.index_of(Cell::new(row, col)))
    };
    let is_right = |cell: Cell| {
        index(cell).is_some_and(|index| {
            seen.board()[cell]
                == match scene.cells[index].tile {
                    (Label::Digit(number), _) => Tile::Clue(number),
                    (Label::Flag, _) => Tile::Flag,
                    (_, true) => Tile::Clue(0),
                    (_, false) => Tile::Hidden,
                }
        })
    };
    let claimed: Vec<Cell> = size.cells().filter(|cell| !seen.unseen().contains(cell)).collect();
    let ([left, top], [right, bottom]) =
        (place(Cell::new(0, 0)), place(Cell::new(size.height() - 1, size.width() - 1)));
    // Zeros without borders may be taken for the margin, which changes no mark.
    let is_shut_out = |Cell { row, col }: Cell| {
        let (x, y) = (col as f32, row as f32);
        [(open.left, x < left), (open.right, x > right), (open.top, y < top), (open.bottom, y > bottom)]
            .contains(&(false, true))
    };
    let has_a_false_edge = scene
        .size
        .cells()
        .zip(&scene.cells)
        .any(|(cell, shown)| is_shut_out(cell) && shown.tile != (Label::Blank, true));
    let is_mine = |cell: Cell| index(cell).is_some_and(|index| mines[index]);
    let hint = Solver::default().hint(&seen);
    if hint.is_ok_and(|hint| hint.safe_cells().any(is_mine) || !hint.mine_cells().all(is_mine)) {
        Grade::FalseMark
    } else if has_a_false_edge || !claimed.iter().copied().all(is_right) {
        Grade::Misread
    } else if claimed.len() as f32 >= ENOUGH * post.shown as f32 {
        Grade::Answered
    } else {
        Grade::Refused
    }
}
