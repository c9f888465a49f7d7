//! What the full screen shows of a game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::input::Screen;
use super::panel;
use super::table::Table;
use super::view::{BOLD, Look, Scene, on, pitch, put};
use crate::board::Cell;
use crate::clicks::Goal;
use crate::coach::Stats;
use crate::game::{Move, State};
use crate::message::{Message, message};
use crate::show::Theme;

impl Screen {
    pub(super) fn draw(&mut self, table: &Table, buffer: &mut Buffer) {
        let (tutor, theme, size) = (&table.tutor, self.theme, table.tutor.play.round.size());
        let plan = tutor.answer.as_ref().filter(|_| tutor.marks).and_then(|answer| answer.safe_plan());
        let planned = || plan.iter().flat_map(|plan| plan.clicks()).map(Move::cell).collect();
        let clues: Vec<Cell> = tutor.proof().map_or_else(planned, |(proof, _)| proof.clues());
        let look = |cell: Cell| Look {
            face: tutor.face(cell),
            symbol: None,
            chance: tutor.chance(cell),
            is_in_proof: clues.contains(&cell),
            is_clicked: tutor.clicked() == Some(cell),
            has_changed: tutor.clicked().is_none() && tutor.play.round.changed.contains(&cell),
        };
        let mut legend = panel::legend(tutor, theme);
        let shows_tens = tutor.odds && pitch(size, buffer.area.width) == 2 && tutor.is_in_play();
        legend.extend(shows_tens.then(|| theme.say(message!(SymbolTens))));
        let note = theme.words.lines(table.saves.note.iter().filter(|_| tutor.clicked().is_none()));
        let paragraphs = [panel::paragraphs(tutor, theme), vec![legend.join(",  ")], note].concat();
        let keys = keys(tutor.play.state(), theme);
        self.show(&Scene { size, look: &look, is_in_play: tutor.is_in_play(), paragraphs, keys }, buffer);
        self.status(table, buffer);
    }

    fn status(&mut self, table: &Table, buffer: &mut Buffer) {
        let (tutor, play, theme) = (&table.tutor, &table.tutor.play, self.theme);
        let (face, shade) = match play.state() {
            State::Won => ("[ B-) ]", 114),
            State::Lost => ("[ X-( ]", 203),
            State::Playing if self.held.is_some() => ("[ :-o ]", 221),
            State::Playing => ("[ :-) ]", 221),
        };
        let x = put(buffer, 0, 0, &format!("{} {:<3} ", theme.say(message!(StatusMines)), tutor.mines_left()), BOLD);
        let end = put(buffer, x, 0, face, if self.theme.color { on(shade) } else { BOLD });
        self.face = Rect::new(x, 0, end - x, 1);
        let x =
            put(buffer, end, 0, &format!("  {} {:<3}", theme.say(message!(StatusTime)), table.time().as_secs()), BOLD);
        let chance =
            tutor.chance(self.cursor).map_or(String::new(), |chance| format!(" {}", theme.words.percent(chance)));
        let tally = theme.say(message!(StatusTally { wins: play.wins, losses: play.losses }));
        // The message may have no room for the measures, so they stand here too.
        let measures = tutor.studied().filter(|_| !tutor.is_in_play()).and_then(|study| brief(&study.review.stats));
        let measures = measures.or_else(|| play.round.efficiency().filter(|_| tutor.goal == Goal::Clicks));
        let rest = theme.words.lines(measures.iter().chain(&tutor.is_busy.then(|| message!(StatusThinking))));
        put(buffer, x, 0, &format!("  {tally}  {}{chance}  {}", self.cursor, rest.join("  ")), Style::new());
    }
}

fn keys(state: State, theme: Theme) -> Vec<(String, Message)> {
    let (marks, odds, explain) = (("m", message!(KeyMarks)), ("o", message!(KeyOdds)), ("e", message!(KeyExplain)));
    let space = theme.say(message!(KeySpace));
    let own = match state {
        State::Playing => {
            let (nudge, assist) = (("n", message!(KeyNudge)), ("a", message!(KeyAssist)));
            vec![
                (&*space, message!(KeyOpen)),
                ("f", message!(KeyFlag)),
                marks,
                odds,
                nudge,
                explain,
                assist,
                ("c", message!(KeyClicks)),
            ]
        }
        _ => {
            let (mistake, verdict) = (("x", message!(KeyMistake)), ("v", message!(KeyVerdict)));
            let (here, retry) = (("p", message!(KeyPlayFromHere)), ("t", message!(KeyRetry)));
            vec![explain, (", .", message!(KeyStep)), mistake, verdict, marks, odds, here, retry]
        }
    };
    let always = [("u", message!(KeyUndo)), ("r", message!(KeyNew))];
    own.into_iter().chain(always).map(|(key, meaning)| (key.to_owned(), meaning)).collect()
}

/// 3BV and efficiency, for the top line.
fn brief(stats: &Stats) -> Option<Message> {
    let (solved, clicks) = (stats.bbbv_solved?, stats.left? + stats.right? + stats.double?);
    let efficiency = (100.0 * solved as f64 / clicks.max(1) as f64).round() as usize;
    Some(message!(StatusMeasures { solved, bbbv: stats.bbbv?, efficiency }))
}
