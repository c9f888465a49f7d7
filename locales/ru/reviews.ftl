## Заголовок

ReviewedGame = { $result ->
    [Won] Победа: { $board }.
    [Lost] Поражение: { $board }.
   *[Playing] Игра не окончена: { $board }.
}
ReviewedTimedGame = { $result ->
    [Won] Победа за { $seconds } с: { $board }.
    [Lost] Поражение через { $seconds } с: { $board }.
   *[Playing] Игра не окончена, прошло { $seconds } с: { $board }.
}
ReviewedLevel = { $level ->
    [beginner] уровень «Новичок»
    [intermediate] уровень «Любитель»
   *[expert] уровень «Эксперт»
}
ReviewedBoard = { $size } с { $is_inferred ->
    [yes] { $mines } { $mines ->
        [one] видимой миной
       *[other] видимыми минами
    }
   *[no] { $mines } { $mines ->
        [one] миной
       *[other] минами
    }
}
PlayedBy = Игрок: { $name }.

## Оценка игры

ClicksOfAWin = { $clicks } { $clicks ->
    [one] клик
    [few] клика
   *[other] кликов
}. { $is_par ->
    [yes] Лучше сыграть трудно.
   *[no] Можно уложиться примерно в { $zini }.
}
ClicksSoFar = { $clicks } { $clicks ->
    [one] клик
    [few] клика
   *[other] кликов
}. Всё поле можно пройти примерно за { $zini }.
GameMeasures = 3BV { $is_cleared ->
    [yes] { $bbbv }
   *[no] { $solved } из { $bbbv }
}{ $speed ->
    [none] {""}
   *[other] , 3BV/с { $speed }
}{ $efficiency ->
    [none] {""}
   *[other] , эффективность { $efficiency }%
}.
SkillUnrated = Мастерство: без оценки.
SkillFlawless = Мастерство: ни одной ошибки за { $clicks } { $clicks ->
    [one] клик, открывший
    [few] клика, открывших
   *[other] кликов, открывших
} клетки.
SkillFlawed = { $kept ->
    [none] Мастерство: { $mistakes }.
   *[other] Мастерство: { $mistakes }. Вы сохранили { $kept } своего шанса на победу.
}
AvoidableMines = { $count } { $count ->
    [one] клик
    [few] клика
   *[other] кликов
} по заведомой мине
NeedlessGuesses = { $count } { $count ->
    [one] лишняя догадка
    [few] лишние догадки
   *[other] лишних догадок
}
PoorGuesses = { $count } { $count ->
    [one] слабая догадка
    [few] слабые догадки
   *[other] слабых догадок
}
HadHelp = Использована помощь: { $help }.
HelpedByMarks = отметки
HelpedByOdds = вероятности
HelpedByNudges = намёки
HelpedByReasons = объяснения
HelpedByTheDeal = тренировочное поле
HelpedByAssistant = { $clicks } { $clicks ->
    [one] клик
    [few] клика
   *[other] кликов
} помощника
HelpedByUndo = { $undos ->
    [1] отмена хода
   *[other] { $undos } { $undos ->
        [one] отмена
        [few] отмены
       *[other] отмен
    } хода
}
LuckForgiven = Везение: неизвестно, так как этот режим прощает часть догадок. Клики оценены как в обычной игре.
LuckUndone = Везение: неизвестно, так как рискованный ход был отменён.
LuckNotNeeded = Везение: не понадобилось.
RisksTaken = { $risks } { $risks ->
    [one] рискованный ход
    [few] рискованных хода
   *[other] рискованных ходов
}{ $by_assistant ->
    [0] {""}
   *[other] {" "}({ $by_assistant } сделал помощник)
}
LuckHeld = Везение: вы пережили { RisksTaken }, шанс на это — { $chance }.
LuckRanOut = Везение: кончилось через { RisksTaken }. Шанс пережить { $risks ->
    [1] его
    [2] оба
   *[other] их все
} — { $chance }.
OpeningGambles = { $count ->
    [1] Стартовый клик наудачу учтён
   *[other] { $count } { $count ->
        [one] стартовый клик наудачу учтён
        [few] стартовых клика наудачу учтены
       *[other] стартовых кликов наудачу учтены
    }
} отдельно.
FigureSeconds = Секунды
FigureSolved = 3BV
FigureSpeed = 3BV/с
FigureClicks = Клики
FigureEfficiency = Эффективн.
FigureMistakes = Ошибки
WholePercent = { $percent }%

## Время и клики

TimeInPauses = Время: { $count ->
    [1] одна пауза заняла
   *[other] { $count } { $count ->
        [one] самая долгая пауза заняла
        [few] самые долгие паузы заняли
       *[other] самых долгих пауз заняли
    }
} { $seconds } с.
TimeAway = Вы отсутствовали { $seconds } с.
PausesTitle = Самые долгие паузы:
PauseBefore = { $seconds } с перед ходом { $number }
PauseToFind = { $seconds } с перед ходом { $number }: в { $safe } было безопасно, помог бы { $logic }.
PauseToGuess = { $seconds } с перед ходом { $number }: безопасных клеток не было, пора было угадывать.
SpareClicks = Лишние клики: { $kinds }.
IdleClicks = { $idle } впустую
UnusedFlags = { $flags } { $flags ->
    [one] флаг
    [few] флага
   *[other] флагов
} без аккорда
ChordlessClicks = { $saved } { $saved ->
    [one] клик
    [few] клика
   *[other] кликов
} там, где помогли бы аккорды
ChordsTitle = Где аккорд был бы быстрее:
ChordWouldSave = На ходу { $number } аккорд на { $cell } сэкономил бы { $saved } { $saved ->
    [one] клик
    [few] клика
   *[other] кликов
} с учётом флагов.
PaceInBars = Темп: { $bars } (до { $fastest } 3BV/с)
PaceTitle = Темп, 3BV/с
PaceUpTo = { $seconds } с

## Важные клики

GradeName = { $grade ->
    [First] первый клик
    [Safe] безопасный ход
    [GoodGuess] хорошая догадка
    [PoorGuess] слабая догадка
    [FiftyFifty] 50/50
    [NeedlessGuess] лишняя догадка
    [OpeningGamble] стартовый клик наудачу
   *[CertainMine] заведомая мина
}
AtSeconds = { $seconds ->
    [none] {""}
   *[other] , на { $seconds } с
}
VerdictTitle = Вердикт:
LastClickTitle = Последний клик{ AtSeconds }:
MistakeTitle = Ход { $number }{ AtSeconds }: { $grade }.
UndoneTitle = Отменённый клик{ AtSeconds }: { $grade }.
ClickLegend = [ ] ваш клик
BetterMoveLegend = [ ] ваш клик   ( ) ход получше
FiftyFiftyLegend = [ ] ваш клик   ( ) остальная часть 50/50
LesserMistakes = { $others-count ->
    [1] Ход { $others } — ошибка помельче.
   *[other] Ходы { $others } — ошибки помельче.
}
ListEveryClick =
    .review = Чтобы вывести все клики, добавьте --json.

## Несколько игр

ReviewedFile = { $game ->
    [none] { $file }
   *[other] { $file }, игра { $game }
}
MistakesInBrief = { $had_help ->
    [yes] { $count ->
        [0] Сыграно с подсказками.
       *[other] { $count } { $count ->
            [one] ошибка
            [few] ошибки
           *[other] ошибок
        }, с подсказками.
    }
   *[no] { $count ->
        [0] Без ошибок.
       *[other] { $count } { $count ->
            [one] ошибка
            [few] ошибки
           *[other] ошибок
        }.
    }
}
EndedOn = Последний клик — { $grade }.
ReviewOneGame = Чтобы увидеть клики одной игры, разберите её файл отдельно; если игр в нём несколько, добавьте --game N.
MeterReviewed = разобрано
MissedOneNumber = вывод по одной цифре
MissedTwoNumbers = вывод по двум цифрам
MissedPattern = паттерн «{ $pattern }»
MissedChain = вывод по длинной цепочке
MissedCount = вывод из подсчёта мин

## Файлы mine-hint review

InReviewedFile = { $file }: { $problem }
MoreFaultsInFile = { $file }: других игр, которые нельзя разобрать: { $count }.
NoFileToReview = В этой папке нет файлов.
    .help = Укажите запись или папку с записями.
FolderUnreadable = Не удаётся прочитать папку: { $cause }.
    .help = Проверьте права доступа к ней.
TooLargeToReview = Файл больше { $mebibytes } МиБ.
    .help = Проверьте, тот ли это файл, или разбейте журнал на части.
FewerGamesInFile = В файле всего { $games } { $games ->
    [one] игра
    [few] игры
   *[other] игр
}.
    .help = Задайте в --game число от 1 до { $games }. Здесь счёт идёт с 1, а "game" в самом журнале — с 0.
FilesWithoutGames = Пропущено файлов без игр: { $count }.
