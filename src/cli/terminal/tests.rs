//! Whole games through the keys and the mouse.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;

use super::input::Screen;
use super::table::Table;
use crate::cli::saves::Saves;
use crate::session::{Play, PlayAction, Rules, Tutor, TutorAction};
use crate::show::{Face, Theme};
use crate::{Cell, Deal, Engine, Level, Size, Start, State};

struct Player {
    table: Table,
    screen: Screen,
    area: Rect,
}

impl Player {
    fn new(rules: Rules, first: PlayAction) -> Self {
        let mut table = Table::new(Tutor::new(Play::new(rules, 1, 0), false), Saves::default(), None);
        table.act(TutorAction::Play(first)).unwrap();
        let mut player = Self { table, screen: Screen::new(Theme::default()), area: Rect::new(0, 0, 100, 24) };
        player.settle();
        player
    }

    fn on(layout: &str) -> Self {
        Self::new(Rules::default(), PlayAction::Load(layout.parse().unwrap()))
    }

    fn play(&self) -> &Play {
        &self.table.tutor.play
    }

    /// After the first click at r3c1, the top row is hidden above 1 1 2 1 1.
    fn on_a_wall() -> Self {
        Self::on(".*.*.\n.....\n.....")
    }

    fn settle(&mut self) -> String {
        while let Some(task) = self.table.tutor.take_task() {
            self.table.receive(task.run(&mut Engine::new())).unwrap();
        }
        let mut buffer = Buffer::empty(self.area);
        self.screen.draw(&self.table, &mut buffer);
        buffer
            .content
            .chunks(usize::from(self.area.width).max(1))
            .map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>() + "\n")
            .collect()
    }

    fn send(&mut self, event: Event) -> String {
        assert!(self.screen.handle(&mut self.table, &event).is_continue());
        self.settle()
    }

    fn keys(&mut self, keys: &str) -> String {
        keys.chars().fold(self.settle(), |_, key| self.send(Event::Key(KeyCode::Char(key).into())))
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> String {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    fn click(&mut self, button: MouseButton, row: u16, col: u16) -> String {
        let Rect { x, y, .. } = self.screen.cells;
        self.mouse(MouseEventKind::Down(button), x + col * self.screen.pitch + 1, y + row)
    }

    fn row(&self, row: usize) -> String {
        (0..self.play().round.size().width())
            .map(|col| Theme::default().symbol(self.table.tutor.face(Cell::new(row, col))))
            .collect()
    }
}

#[test]
fn a_game_is_won_by_keys() {
    let mut player = Player::on_a_wall();
    assert!(player.keys(" lf").contains("Mines 1 "));
    assert!(player.keys(" ").contains("is flagged"));
    assert_eq!(player.row(0), "1F...");
    let screen = player.keys("j klll ");
    assert!(screen.contains("You won") && screen.contains("B-)") && screen.contains("Won 1 Lost 0"), "{screen}");
    assert!(player.keys("r").contains(":-)") && player.row(0) == ".........");
}

#[test]
fn the_mouse_cycles_notes_lights_a_number_and_chords() {
    let mut player = Player::on_a_wall();
    let rows = [(); 4].map(|()| {
        player.click(MouseButton::Right, 0, 1);
        player.row(0)
    });
    assert_eq!(rows, [".F...", ".?...", ".....", ".F..."]);
    assert_eq!(player.click(MouseButton::Left, 1, 2).matches('+').count(), 2);
    assert!(!player.mouse(MouseEventKind::Up(MouseButton::Left), 0, 0).contains('+'));
    player.click(MouseButton::Middle, 1, 1);
    assert_eq!(player.row(0), "1F2..");
    player.mouse(MouseEventKind::Down(MouseButton::Left), player.screen.face.x, 0);
    assert_eq!((player.play().record, &*player.row(0)), (2, "........."));
}

#[test]
fn a_loss_shows_the_mines_and_the_safe_move_and_can_be_undone() {
    let mut player = Player::on_a_wall();
    let screen = player.keys("fl ");
    assert_eq!(player.row(0), "!@.×.");
    assert!(screen.contains("could have been avoided") && screen.contains("Lost 1"), "{screen}");
    player.keys("u");
    assert_eq!((player.play().state(), &*player.row(0)), (State::Playing, "F...."));
    assert!(player.keys("uu").contains("nothing to undo") && player.row(0) == ".....");
    let mut coin_flip = Player::on("*.\n..\n..");
    assert!(coin_flip.keys(" ").contains("not your fault"));
}

#[test]
fn a_lost_game_is_explained_stepped_through_and_retried() {
    let mut player = Player::on_a_wall();
    assert!(player.keys("x").contains("when the game is over"));
    assert!(player.keys(" lll ").contains("3BV 2/4  Efficiency 67%"));
    assert!(player.keys("he").contains("r1c3 is safe") && player.table.tutor.face(Cell::new(0, 3)) == Face::Exploded);
    assert!(player.keys("je").contains("r2c3 was already open"));
    assert!(player.keys(",").contains("Move 2 of 3: safe") && player.row(0) == ".....");
    assert!(player.keys(",,").contains("That is the first click") && player.row(2) == ".....");
    assert!(player.keys("m.").contains("Open the 3 safe cells"));
    assert!(player.keys("mx").contains("Move 3 of 3: a certain mine") && player.row(0).contains('○'));
    assert_eq!(player.screen.cursor, Cell::new(0, 3));
    assert!(player.keys(".").contains("You lost") && player.row(0) == "1×.@.");
    player.keys("t");
    assert_eq!((player.play().state(), &*player.row(0), &*player.row(1)), (State::Playing, ".....", "11211"));
    let screen = player.keys("a");
    assert!(screen.contains("You won") && screen.contains("3BV 4/4") && screen.contains("Won 0 Lost 1"), "{screen}");
}

#[test]
fn the_assistant_gives_away_only_what_is_asked() {
    let mut player = Player::on_a_wall();
    assert!(player.keys("n").contains("There is a safe move") && player.row(0) == ".....");
    assert!(player.keys("n").contains("[1][1]") && player.row(0) == ".....");
    assert_eq!(player.keys("n").matches('○').count(), 1);
    assert!(player.keys("le").contains("r1c2 is a mine"));
    player.keys("m");
    assert_eq!(player.row(0), "○×○×○");
    assert!(player.keys("a").contains("You won"));
}

#[test]
fn the_assistant_mends_a_wrong_flag_and_its_whole_move_is_one_undo() {
    let mut player = Player::on_a_wall();
    assert!(player.keys("fa").contains("The flag was wrong at r1c1") && player.row(0) == "1F2F1");
    player.keys("u");
    assert_eq!((player.play().state(), &*player.row(0)), (State::Playing, "F...."));
}

#[test]
fn the_first_click_is_safe_and_the_assistant_wins_no_guess_boards() {
    let mut player = Player::new(Rules::of(Deal::level(Level::Expert, Start::Opening), true, false), PlayAction::New);
    for game in 1..=3 {
        player.click(MouseButton::Left, 3 * game, 7 * game);
        assert_eq!(player.table.tutor.face(Cell::new(3 * usize::from(game), 7 * usize::from(game))), Face::Clue(0));
        while player.play().state() == State::Playing {
            assert!(!player.keys("a").contains("guessed"));
        }
        player.keys("r");
    }
    assert_eq!((player.play().wins, player.play().losses), (3, 0));
}

#[test]
fn a_large_board_scrolls_in_any_window() {
    let deal = Deal::new(Size::new(120, 101).unwrap(), 2500, Start::Opening, None).unwrap();
    let mut player = Player::new(Rules::of(deal, false, true), PlayAction::New);
    assert!(player.keys(&"JL".repeat(13)).contains("r101c120"));
    let corner = player.screen.corner;
    player.click(MouseButton::Right, 0, 0);
    assert!(corner.row > 70 && player.play().round.game().is_flagged(corner));
    player.keys("mo");
    for (width, height) in
        [0, 1, 2, 5, 9, 40, 400].into_iter().flat_map(|width| [0, 1, 2, 3, 7, 12, 200].map(|height| (width, height)))
    {
        player.area = Rect::new(0, 0, width, height);
        let screen = player.mouse(MouseEventKind::ScrollDown, 0, 0) + &player.keys("k");
        assert!(width < 40 || height < 7 || screen.contains("Mines") && screen.contains("Space"), "{screen}");
    }
}

#[test]
fn a_letter_with_ctrl_or_alt_is_not_the_letter() {
    let mut player = Player::on_a_wall();
    for modifiers in [KeyModifiers::CONTROL, KeyModifiers::ALT] {
        for letter in "fajlmorq ".chars() {
            player.send(Event::Key(KeyEvent::new(KeyCode::Char(letter), modifiers)));
            assert_eq!((player.play().record, player.screen.cursor, &*player.row(0)), (1, Cell::new(0, 0), "....."));
        }
    }
}

#[test]
fn an_expert_board_fits_80_by_24_whatever_is_shown() {
    let mut player = Player::new(Rules::of(Deal::level(Level::Expert, Start::Opening), false, true), PlayAction::New);
    player.area = Rect::new(0, 0, 80, 24);
    for keys in ["", "m", "n", "o"] {
        let screen = player.keys(keys);
        assert_eq!((player.screen.cells.width / player.screen.pitch, player.screen.cells.height), (30, 16), "{screen}");
    }
    assert!(player.settle().contains("2_2_2_") && player.settle().contains("20 to 29%"));
    let mine = player.play().round.replay().layout().mine_cells().last().unwrap();
    player.click(MouseButton::Left, mine.row as u16, mine.col as u16);
    for keys in ["", ",", "e", "v"] {
        let screen = player.keys(keys);
        assert_eq!((player.screen.cells.width / player.screen.pitch, player.screen.cells.height), (30, 16), "{screen}");
        assert!(screen.contains("q quit"), "{screen}");
    }
    assert!(player.settle().lines().next().unwrap().trim_end().ends_with('%'));
}
