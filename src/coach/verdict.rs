//! What there is to say of a click or of a loss. A new kind of verdict is a variant of [`Verdict`], an arm in
//! [`Click::verdict`] and an entry in `locales/en/verdicts.ftl`.

use super::{Cause, Click, Grade, Moment, Review};
use crate::board::{Advice, Cell, Level, Mark, Tile};
use crate::engine::Answer;
use crate::explain::{Reasons, Step};
use crate::game::{Move, State};
use crate::message::{Message, Value, facts, message};

/// A proof with more steps than this is cut to its last one.
const SHORT_PROOF: usize = 3;
/// To come through a smaller risk than this is not called luck.
const LUCKY: f64 = 0.1;
/// Risks that differ by less than this are alike.
const ALIKE: f64 = 0.005;

facts! {
    pub(crate) enum Verdict {
        FirstClick,
        SafeClick { clicked: Clicked },
        AssistantOpened { cell: Cell },
        AssistantGuessed { cell: Cell, risk: Chance },
        ClickedCertainMine { mine: Cell },
        ChordedCertainMine { clicked: Clicked, mine: Option<Cell> },
        NeedlessGuess { clicked: Clicked, risk: Chance, safe: Cell },
        /// A needless guess that came through.
        LuckyGuess { clicked: Clicked, risk: Chance, safe: Cell, is_next_door: bool },
        OpeningGamble { clicked: Clicked, risk: Chance },
        /// A needless guess that would have had to be made anyway.
        EarlyGuess { clicked: Clicked, risk: Chance },
        FiftyFiftyClick { clicked: Clicked, twins: Vec<Cell> },
        PoorGuess { clicked: Clicked, risk: Chance, best: Cell, best_risk: Chance, is_safer: bool },
        GoodGuess { clicked: Clicked, risk: Chance, better: Option<Cell> },
        /// On a board that is not all in view.
        GuessInView { clicked: Clicked, risk: Chance },
        NothingProvedInView { hit: Option<Cell> },
        /// This and the next two are for a board that does not show which mine was hit.
        SomeCellWasSafe { safe: Cell },
        SomeGuessWasNeeded { best: Cell, risk: Chance },
        OnlyMinesWereLeft,
    }
}

facts! {
    /// Whose fault a loss was.
    pub(crate) enum Blame {
        NoBlame,
        NoBlameUnlessChorded,
        BlameGamble,
        BlamePartly,
        BlamePlayer,
        BlameAssistant,
        BlameOutOfView,
        BlameHitNotShown,
    }
}

facts! {
    /// What adds to a verdict.
    pub(crate) enum Caveat {
        SafeInstead { safe: Cell },
        ChanceFell { from: Chance, to: Chance },
        SafeCellWasFlagged { safe: Cell },
        ChordOnWrongFlags { flags: Vec<Cell> },
        ChordOnUnprovenFlags { flags: Vec<Cell> },
        MayHaveChorded { flags: Vec<Cell>, hit: Cell },
        MarkTheHit,
        LooksLikeASlip { safe: Cell },
        RuleTryACorner,
        RuleLeaveTheNumbers,
        RuleStayByTheNumbers,
        RuleCompareRisks,
        RuleSeekAWayOn,
    }
}

facts! {
    /// What is unsure about the total or the edges that a verdict rests on.
    pub(crate) enum Doubt {
        RisksOfAPart,
        RisksWithoutTotal,
        /// `is_usual` if a level of this size has so many.
        TotalFromShownMines { total: usize, is_usual: bool },
    }
}

/// A cell that was opened, or a chord.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clicked(Move);

impl From<Clicked> for Value {
    fn from(Clicked(action): Clicked) -> Self {
        if let Move::Chord(cell) = action { message!(YourChord { cell }).into() } else { action.cell().into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Chance {
    Exact(f64),
    /// In whole percent.
    About(u32),
}

impl Chance {
    pub(super) fn about(chance: f64) -> Self {
        Self::About((100.0 * chance).round() as u32)
    }
}

impl From<Chance> for Value {
    fn from(chance: Chance) -> Self {
        match chance {
            Chance::Exact(chance) => Self::Chance(chance),
            Chance::About(percent) => message!(RoughChance { percent }).into(),
        }
    }
}

/// A verdict, and all that goes with it.
#[derive(Debug)]
pub(crate) struct Ruling<'a> {
    /// Only a loss has one.
    pub blame: Option<Blame>,
    pub verdict: Verdict,
    pub caveats: Vec<Caveat>,
    pub doubt: Option<Doubt>,
    /// The answer with the proof that was missed.
    pub proof: Option<&'a Answer>,
    /// For a board that may be cut off: the ruling if it is not. The proof is then that ruling's.
    pub if_whole: Option<Box<Ruling<'a>>>,
}

impl Ruling<'_> {
    fn of(verdict: Verdict) -> Self {
        Self { blame: None, verdict, caveats: Vec::new(), doubt: None, proof: None, if_whole: None }
    }

    /// What to say, with the proof in short unless the view draws it.
    pub fn messages(&self, with_proof: bool) -> Vec<Message> {
        let mut messages = Vec::from_iter(self.blame.clone().map(Message::from));
        messages.push(self.verdict.clone().into());
        messages.extend(self.caveats.iter().cloned().map(Into::into));
        match (&self.if_whole, self.proof) {
            (Some(whole), _) => messages.extend([vec![message!(IfWholeBoard)], whole.messages(with_proof)].concat()),
            (None, Some(answer)) if with_proof => messages.extend(short_proof(answer.steps())),
            _ => {}
        }
        messages.extend(self.doubt.clone().map(Message::from));
        messages.extend(match self.doubt {
            Some(Doubt::RisksWithoutTotal) => Some(Advice::GiveTotal.into()),
            Some(Doubt::TotalFromShownMines { is_usual: false, .. }) => Some(message!(GiveHigherTotal)),
            _ => None,
        });
        messages
    }
}

/// The steps that are not routine, or only the last if there are many.
fn short_proof(steps: &[Step]) -> Vec<Message> {
    let Some((last, earlier)) = steps.split_last() else { return Vec::new() };
    let told: Vec<&Step> = earlier.iter().filter(|step| earlier.len() < SHORT_PROOF || !step.is_routine()).collect();
    if told.len() >= SHORT_PROOF {
        return [vec![message!(OnlyLastStep { steps: steps.len() })], last.sentences()].concat();
    }
    let start = (told.len() < earlier.len()).then(|| message!(RoutineStepsFirst));
    start.into_iter().chain(told.into_iter().chain([last]).flat_map(Step::sentences)).collect()
}

impl Review {
    /// For a lost game: whether the last click was the player's fault, and why.
    pub(crate) fn ruling(&self) -> Option<Ruling<'_>> {
        (self.result == State::Lost).then_some(())?;
        if self.is_undecided() {
            let if_whole = self.if_whole.as_ref().and_then(|whole| whole.ruling()).map(Box::new);
            let proof = if_whole.as_ref().and_then(|whole| whole.proof);
            let verdict = Verdict::NothingProvedInView { hit: self.fatal };
            return Some(Ruling { blame: Some(Blame::BlameOutOfView), proof, if_whole, ..Ruling::of(verdict) });
        }
        let mut ruling = match self.clicks.last() {
            Some(click) => Ruling { blame: Some(click.blame()), ..click.ruling() },
            None => self.ruling_without_the_hit(self.outlook.as_ref()?),
        };
        let uses_total = ruling.proof.is_none_or(|answer| answer.steps().iter().any(Step::uses_total));
        match self.clicks.last().map(|click| click.grade) {
            Some(Grade::First) => {}
            Some(Grade::CertainMine) if !uses_total => {}
            _ => ruling.doubt = self.doubt(),
        }
        Some(ruling)
    }

    fn ruling_without_the_hit<'a>(&self, answer: &'a Answer) -> Ruling<'a> {
        let verdict = match (super::judge::safe_cell(answer), answer.hint.guess()) {
            (Some(safe), _) => Verdict::SomeCellWasSafe { safe },
            (None, Some(best)) => {
                Verdict::SomeGuessWasNeeded { best: best.cell, risk: Chance::Exact(best.mine_probability) }
            }
            (None, None) => Verdict::OnlyMinesWereLeft,
        };
        let caveats = Vec::from_iter(super::source::can_be_marked(self.read_as).then_some(Caveat::MarkTheHit));
        Ruling { blame: Some(Blame::BlameHitNotShown), caveats, proof: Some(answer), ..Ruling::of(verdict) }
    }

    fn doubt(&self) -> Option<Doubt> {
        let usual = Level::of_size(self.position.board().size()).map(Level::mines);
        match self.position.mines() {
            _ if !self.position.is_whole() => Some(Doubt::RisksOfAPart),
            None => Some(Doubt::RisksWithoutTotal),
            Some(_) if !self.total_is_inferred => None,
            Some(total) => Some(Doubt::TotalFromShownMines { total, is_usual: usual == Some(total) }),
        }
    }
}

impl Click {
    pub(crate) fn ruling(&self) -> Ruling<'_> {
        let moment = self.moment.as_ref().filter(|_| self.by.is_player());
        let caveats = moment.map(|moment| self.caveats(moment)).unwrap_or_default();
        Ruling { caveats, proof: self.proof(), ..Ruling::of(self.verdict()) }
    }

    fn verdict(&self) -> Verdict {
        let (cell, clicked, risk) = (self.action.cell(), Clicked(self.action), Chance::Exact(self.mine_probability));
        let moment = match (&self.moment, self.by.is_player()) {
            (Some(moment), true) => moment,
            (Some(_), false) => return Verdict::AssistantGuessed { cell, risk },
            (None, false) => return Verdict::AssistantOpened { cell },
            (None, true) if self.grade == Grade::First => return Verdict::FirstClick,
            (None, true) => return Verdict::SafeClick { clicked },
        };
        match (self.grade, moment.best) {
            _ if self.cause() == Some(Cause::OpeningGamble) => Verdict::OpeningGamble { clicked, risk },
            _ if self.cost_nothing() => Verdict::EarlyGuess { clicked, risk },
            (Grade::CertainMine, _) if self.action == Move::Chord(cell) => {
                let mine = if let Some(Reasons::Forced(mine, _)) = moment.answer.reasons { Some(mine) } else { None };
                Verdict::ChordedCertainMine { clicked, mine }
            }
            (Grade::CertainMine, _) => Verdict::ClickedCertainMine { mine: cell },
            (Grade::NeedlessGuess, Some((safe, _))) if moment.came_through && self.mine_probability >= LUCKY => {
                Verdict::LuckyGuess { clicked, risk, safe, is_next_door: safe.distance(cell) == 1 }
            }
            (Grade::NeedlessGuess, Some((safe, _))) => Verdict::NeedlessGuess { clicked, risk, safe },
            (Grade::FiftyFifty, _) => Verdict::FiftyFiftyClick { clicked, twins: moment.twins.clone() },
            (Grade::PoorGuess, Some((best, best_risk))) => {
                let is_safer = best_risk <= self.mine_probability - ALIKE;
                Verdict::PoorGuess { clicked, risk, best, best_risk: Chance::Exact(best_risk), is_safer }
            }
            _ if !moment.answer.position.is_whole() => Verdict::GuessInView { clicked, risk },
            _ => Verdict::GoodGuess { clicked, risk, better: self.best },
        }
    }

    fn blame(&self) -> Blame {
        let has_wrong_flags = self.moment.as_ref().is_some_and(|moment| !moment.wrong_flags.is_empty());
        match self.grade {
            _ if !self.by.is_player() => Blame::BlameAssistant,
            _ if self.cause() == Some(Cause::OpeningGamble) => Blame::BlameGamble,
            _ if self.cost_nothing() => Blame::NoBlame,
            Grade::GoodGuess | Grade::FiftyFifty if has_wrong_flags && matches!(self.action, Move::Open(_)) => {
                Blame::NoBlameUnlessChorded
            }
            Grade::First | Grade::Safe | Grade::GoodGuess | Grade::FiftyFifty => Blame::NoBlame,
            Grade::PoorGuess => Blame::BlamePartly,
            Grade::NeedlessGuess | Grade::CertainMine => Blame::BlamePlayer,
        }
    }

    fn caveats(&self, moment: &Moment) -> Vec<Caveat> {
        let (board, wrong, cell) = (moment.answer.position.board(), &moment.wrong_flags, self.action.cell());
        let mut caveats = Vec::new();
        if let Some((safe, _)) = moment.best.filter(|_| self.safe_cell_existed && self.is_mistake()) {
            caveats.extend(match self.cause() {
                Some(Cause::Slip) => Some(Caveat::LooksLikeASlip { safe }),
                _ => (self.grade == Grade::CertainMine).then_some(Caveat::SafeInstead { safe }),
            });
            let is_flagged = board[safe] == Tile::Flag && !wrong.contains(&safe);
            caveats.extend(is_flagged.then_some(Caveat::SafeCellWasFlagged { safe }));
        }
        if let Some(wins) = moment.wins.filter(|[best, own]| self.cause() == Some(Cause::PoorGuess) && best > own) {
            let [from, to] = wins.map(if moment.wins_are_exact { Chance::Exact } else { Chance::about });
            caveats.extend((from != to).then_some(Caveat::ChanceFell { from, to }));
        }
        if let Some((best, risk)) = moment.best.filter(|_| self.cause() == Some(Cause::PoorGuess)) {
            let [ours, theirs] = [cell, best].map(|cell| board.touches_a_clue(cell));
            caveats.push(match (risk <= self.mine_probability - ALIKE, ours, theirs) {
                (_, _, false) if board.size().neighbours(best).count() <= 3 => Caveat::RuleTryACorner,
                (false, ..) => Caveat::RuleSeekAWayOn,
                (true, true, false) => Caveat::RuleLeaveTheNumbers,
                (true, false, true) => Caveat::RuleStayByTheNumbers,
                (true, ..) => Caveat::RuleCompareRisks,
            });
        }
        let is_unproven = |&flag: &Cell| moment.answer.hint.mark(flag) != Some(Mark::Mine);
        let unproven: Vec<Cell> = board.flags_around(cell).filter(is_unproven).collect();
        caveats.extend(match self.action {
            Move::Chord(_) if !wrong.is_empty() => Some(Caveat::ChordOnWrongFlags { flags: wrong.clone() }),
            Move::Chord(_) if !unproven.is_empty() => Some(Caveat::ChordOnUnprovenFlags { flags: unproven }),
            _ if !wrong.is_empty() => Some(Caveat::MayHaveChorded { flags: wrong.clone(), hit: cell }),
            _ => None,
        });
        caveats
    }
}
