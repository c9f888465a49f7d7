## Показатели

ProgressTitle = { $is_named ->
    [yes] { CAPITAL($board) }, игрок { $player }
   *[no] { CAPITAL($board) }
}
WeekOf = Неделя с
AllWeeks = Всего
ByWeek = { $name }, по неделям
FigureGames = Игры
FigureWon = Побед
FigureWithoutLuck = Без везения
FigureBestTime = Рекорд, с
FigureUsualTime = Обычно, с
HelpSetsNoRecords = В { $count } из этих игр была помощь, поэтому { $count ->
    [1] она не учитывается
   *[other] они не учитываются
} во времени, скорости и доле побед без везения.
ListedGame = { $title }: { $is_won ->
    [yes] победа
    [no] поражение
   *[none] не окончена
}{ $seconds ->
    [none] {""}
   *[other] , { $seconds } с
}{ $date ->
    [none] {""}
   *[other] , { $date }
}

## Причины поражений

OfLosses = Из { $count } { $count ->
    [one] поражения
   *[other] поражений
}:
LostByForce = { $count } — вынужденная догадка
LostToGambles = { $count } — стартовый клик наудачу
LostToSlips = { $count } — случайный клик по соседней клетке
LostToWrongFlags = { $count } — аккорд при неверном флаге
LostByMissing = { $count } — упущен { $logic }
LostToPoorGuesses = { $count } — слабая догадка

## Над чем работать

TooFewGames = Игр слишком мало, чтобы понять, над чем работать: нужно десять на одном уровне.
WithoutLuckMeans = «Без везения» — ваша доля побед, если бы каждый риск оборачивался так, как бывает в среднем.
NoFaultStandsOut = Как выигрывать чаще: ни одна ошибка не выделяется среди других.
ToWinMore = Чтобы выигрывать чаще, { $work }. Побед на 100 игр станет больше примерно на { $wins }.
WorkOnLogic = ищите { $logic }, прежде чем угадывать
WorkOnFlags = перед аккордом ставьте только те флаги, что доказаны цифрами
WorkOnAim = не спешите и цельтесь точнее
WorkOnGuesses = сравнивайте риски, прежде чем угадывать
ToSaveTime = Чтобы экономить время, { $logic ->
    [none] быстрее решайтесь на догадку, когда безопасных клеток нет
   *[other] учитесь быстрее находить { $logic }
}. На такие паузы у вас уходит { $seconds } с за игру.

## Неучтённые игры

LeftOutGames = Не учтено: { $kinds }.
LeftOutCopies = { $count } { $count ->
    [one] копия
    [few] копии
   *[other] копий
} игры
LeftOutRepeats = { $count } { $count ->
    [one] игра
    [few] игры
   *[other] игр
} на уже сыгранном поле
LeftOutUnfinished = { $count } { $count ->
    [one] неоконченная игра
    [few] неоконченные игры
   *[other] неоконченных игр
}
LeftOutForgiving = { $count } { $count ->
    [one] игра
    [few] игры
   *[other] игр
} в режиме, прощающем догадки

## Файлы mine-hint progress

NoProgressYet = Игр пока нет. Сыграйте несколько в mine-hint play или укажите свои записи: mine-hint progress ПАПКА.
NoGamesKept = Нет игр для экспорта.
    .help = Сыграйте несколько в mine-hint play или укажите их файлы.
GamesAdded = Добавлено игр: { $count }{ $known ->
    [0] .
   *[other] . Пропущено тех, что уже были: { $known }.
}
NowhereToImport = Игры не сохраняются, поэтому импортировать их некуда.
    .help = Укажите папку через --save-dir.
CannotImport = Не удаётся сохранить игры в { $folder }: { $cause }.
    .help = Освободите место или укажите другую папку через --save-dir и повторите импорт.
ExportWouldReplace = Файл { $file } уже существует, и в нём могут быть игры, которых больше нигде нет.
    .help = Укажите новый файл.
