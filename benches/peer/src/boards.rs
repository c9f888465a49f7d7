//! The positions that are timed.

use image::{ImageFormat, Rgb, RgbImage, imageops};
use mine_hint::{
    Board, Cell, Deal, Engine, Game, Level, Move, NudgeLevel, Options, Position, Replay, Request, Size, Solver, Start,
    State, Strategy, Tile,
};
use serde_json::{Value, json};

/// The positions of a fixture whose id starts with `prefix`.
pub fn fixture(name: &str, prefix: &str) -> Vec<Position> {
    let path = format!("{}/../../fixtures/positions/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).expect("the fixtures are in the checkout");
    let wanted = |line: &&str| {
        serde_json::from_str::<Value>(line)
            .is_ok_and(|line| line["id"].as_str().is_some_and(|id| id.starts_with(prefix)))
    };
    text.lines().filter(wanted).map(|line| line.parse().expect("a fixture is a request")).collect()
}

/// A 1920x1080 desktop with this position on it, drawn without marks.
fn desktop(position: &Position) -> RgbImage {
    let request = Request::new(position.clone()).nudge(NudgeLevel::Whether);
    let drawn = Engine::new().answer(&request).expect("a fixture has a layout").to_png(false);
    let board = image::load_from_memory(&drawn).expect("it is a PNG file").into_rgb8();
    let mut desktop = RgbImage::from_fn(1920, 1080, |x, y| Rgb([(x / 9) as u8, (y / 5) as u8, 150]));
    imageops::replace(&mut desktop, &board, 300, 200);
    desktop
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut file, format).expect("a vector takes any picture");
    file.into_inner()
}

/// That desktop as a PNG file.
pub fn screenshot(position: &Position) -> Vec<u8> {
    encoded(&desktop(position), ImageFormat::Png)
}

/// That desktop as a 4000x3000 JPEG file, turned by 4 degrees and seen from one side.
pub fn photograph(position: &Position) -> Vec<u8> {
    let screen = desktop(position);
    let photo = RgbImage::from_fn(4000, 3000, |x, y| {
        let (x, y) = (x as f32 - 2000.0, y as f32 - 1500.0);
        let depth = 2.0 + x / 10_000.0;
        let from = (960.0 + (x - 0.07 * y) / depth, 540.0 + (y + 0.07 * x) / depth);
        imageops::interpolate_bilinear(&screen, from.0, from.1).unwrap_or(Rgb([40; 3]))
    });
    encoded(&photo, ImageFormat::Jpeg)
}

/// Every position that needs a guess in this many expert games.
pub fn stuck_positions(games: u64) -> Vec<Position> {
    let (deal, mut solver, mut stuck) = (Deal::level(Level::Expert, Start::Safe), Solver::default(), Vec::new());
    for layout in (0..games).map(|game| deal.layout(1, game)) {
        let mut game = Game::new(&layout);
        game.open(layout.first());
        while game.state() == State::Playing {
            let hint = solver.hint(&game.visible()).expect("a real game has a layout");
            let guess = hint.guess().map(|guess| guess.cell);
            stuck.extend(guess.map(|_| game.visible()));
            hint.safe_cells().chain(guess).for_each(|cell| _ = game.open(cell));
        }
    }
    stuck
}

/// The positions as input for `--jsonl`.
pub fn requests(positions: &[Position]) -> String {
    let request = |position: &Position| json!({"board": position.board().to_string().lines().collect::<Vec<&str>>(), "mines": position.mines()});
    positions.iter().map(|position| format!("{}\n", request(position))).collect()
}

/// Copies of a position, `times` each way, with two hidden lines between them.
pub fn tiled(tile: &Position, times: usize) -> Position {
    let size = tile.board().size();
    let (width, height) = (size.width() + 2, size.height() + 2);
    let mut board = Board::hidden(Size::new(times * width - 2, times * height - 2).expect("within the limits"));
    for cell in board.size().cells() {
        let inner = Cell::new(cell.row % height, cell.col % width);
        if size.contains(inner) {
            board[cell] = tile.board()[inner];
        }
    }
    Position::new(board).with_mines(times * times * tile.mines().expect("the tile has a total"))
}

/// A square board with this share of mines, on which `shown` picks the clear cells that are open.
pub fn puzzle(side: usize, density: f64, with_total: bool, shown: impl Fn(Cell) -> bool) -> Position {
    let size = Size::new(side, side).expect("within the limits");
    let layout = Deal::new(size, (density * size.area() as f64) as usize, Start::Safe, None)
        .expect("the mines fit")
        .layout(1, 0);
    let is_mine = |cell: &Cell| layout.is_mine(*cell) && !shown(*cell);
    let mut board = Board::hidden(size);
    for cell in size.cells().filter(|&cell| shown(cell)) {
        board[cell] = Tile::Clue(size.neighbours(cell).filter(is_mine).count() as u8);
    }
    if with_total {
        Position::new(board).with_mines(size.cells().filter(is_mine).count())
    } else {
        Position::new(board)
    }
}

/// A fixed, patternless choice of `percent` in a hundred cells.
pub fn scattered(cell: Cell, percent: u64) -> bool {
    let mix = |value: u64| (value ^ value >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mix(mix(mix(cell.row as u64 * 1000 + cell.col as u64))) >> 32) % 100 < percent
}

/// Ever longer beginnings of one 200x200 game, as saved games, each after its number of moves. One move in 200 is a
/// needless guess that comes through, and so does each that is needed.
pub fn long_games() -> Vec<(usize, String)> {
    let size = Size::new(200, 200).expect("that is a size");
    let layout = Deal::new(size, 8250, Start::Opening, None).expect("the mines fit").layout(1, 0);
    let (mut replay, mut game) = (Replay::new(layout.clone()), Game::new(&layout));
    let (mut solver, mut next) = (Solver::new(Options::default().strategy(Strategy::Safest)), vec![layout.first()]);
    let hidden = |game: &Game| {
        let seen = game.visible();
        Vec::from_iter(size.cells().filter(|&cell| !layout.is_mine(cell) && seen.board()[cell] == Tile::Hidden))
    };
    while game.state() == State::Playing {
        for cell in next {
            let guess = (replay.moves().len() % 200 == 199).then(|| hidden(&game).pop()).flatten();
            for cell in guess.into_iter().chain([cell]) {
                game.open(cell);
                replay.push(Move::Open(cell), None).expect("the cell is on the board");
            }
        }
        next = solver.hint(&game.visible()).expect("a game has a layout").safe_cells().collect();
        if next.is_empty() {
            next.extend(hidden(&game).first());
        }
    }
    let beginning = |moves: usize| {
        let mut replay = replay.clone();
        replay.truncate(moves);
        (replay.moves().len(), serde_json::to_string(&replay).expect("a replay is JSON"))
    };
    [2000, 8000, usize::MAX].map(beginning).into()
}
