//! A player's habits, as a table.

use super::Theme;
use crate::coach::Habits;
use crate::message::{Value, message};

/// How many of the most missed kinds of proof are named.
const MISSED: usize = 4;

pub(crate) fn text(habits: &Habits, theme: Theme) -> String {
    let &Habits { games, repeats, wins, helped, losses, avoidable, .. } = habits;
    let a_game = |sum: f64, decimals| Value::Number(sum / habits.judged.max(1) as f64, decimals);
    let rate = |count: usize| message!(HabitRate { rate: a_game(count as f64, 2) });
    let missed =
        habits.most_missed().into_iter().take(MISSED).map(|(what, times)| message!(HabitTimes { what, times }));
    let mut rows = vec![
        [message!(HabitWon), message!(HabitWins { wins, helped })],
        [message!(HabitLost), message!(HabitLosses { losses, avoidable })],
        [message!(HabitNeedless), rate(habits.needless)],
        [message!(HabitPoor), rate(habits.poor)],
        [message!(HabitGivenUp), message!(HabitPoints { points: a_game(100.0 * habits.win_lost, 1) })],
        [message!(HabitMissed), message!(HabitMisses { missed: Value::list(missed) })],
    ];
    rows.extend((repeats > 0).then(|| [message!(HabitLeftOut), message!(HabitRepeats { repeats })]));
    let title = theme.paint(Theme::STRONG, theme.say(message!(HabitsTitle { games: games - repeats })));
    let lines = rows.into_iter().map(|[name, value]| format!("  {:<28}{}\n", theme.say(name), theme.say(value)));
    title + "\n" + &lines.collect::<String>()
}
