## Что программа пишет помимо результатов

ErrorLabel = ошибка:
HelpLabel = совет:
NoteLabel = примечание:
WarningLabel = внимание:
PlaceInText = строка { $line }, столбец { $column }
IfReadSo = Если { $condition }:
CannotWriteOutput = Не удаётся записать вывод: { $cause }
BadArguments = { $detail }
    .help = См. mine-hint --help.
NoSuchLanguage = Языка «{ $name }» нет.
    .help = Выберите из списка: { $names }.
PressEnterToClose = Нажмите Enter, чтобы закрыть окно.
MeterStage = { $stage ->
    [counting] подсчёт расстановок
    [proving] доказательство
    [explaining] объяснение
   *[other] расчёт
}

## Совет

HowToPaste =
    Вставьте или введите поле построчно: . — закрытая клетка, от 0 до 8 — открытая, F — флаг.
    Первая строка вида «mines: 10» задаёт общее число мин. В конце нажмите Ctrl-D на новой строке (в Windows: Ctrl-Z, Enter).
CountIsNoFile = Файла с именем { $count } нет.
    .help = Если это число ходов, пишите --moves={ $count }.
TwoFilesNamed = За раз читается одно поле, а указаны и { $first }, и { $second }.
    .help = Запустите mine-hint для каждого файла отдельно. Имя с пробелом нужно взять в кавычки.

## mine-hint follow

FollowOwnsOutput = При слежении стандартный вывод занят советами.
    .help = Укажите файл вместо -, а чтобы получать каждый совет строкой JSON, добавьте --json.
NothingToFollow = Для слежения нужен ровно один источник.
    .help = Укажите файл или папку, куда попадают скриншоты, либо добавьте --clipboard.
FollowingSource = Отслеживаем { $source }. Ctrl-C — выход.
TheClipboard = буфер обмена
FileYetToExist = файл { $file }, которого пока нет
FilesArrivingIn = новые файлы в { $folder }
ArrivalPassedOver = Пропущено: { $name }. { $cause }
HoldsNoBoard = Там нет поля.
CannotReadClipboard = Не удаётся прочитать буфер обмена: { $cause }
    .help = Запустите это на рабочем столе, где вы играете, или следите за папкой, куда попадают скриншоты.
CannotFollow = Не удаётся отслеживать { $name }: { $cause }
    .help = Проверьте имя и права доступа.
NoSuchFolderToFollow = нет ни такой папки, ни папки с обычным файлом под таким именем
FollowedFolderGone = папка исчезла
OutputIsFollowed = Вывод перезапишет входной файл { $name }.
    .help = Укажите другой файл.

## mine-hint serve

PageAddress = Страница доступна по адресу { $address }
NoBrowser = Не удалось запустить браузер. Откройте этот адрес сами.
CtrlCEnds = Ctrl-C — выход.
CannotListen = Не удаётся открыть порт { $port }: { $cause }
    .help = Укажите другой через --port или возьмите любой свободный: --port 0.
CannotServe = Не удаётся отдать страницу: { $cause }
    .help = Снова запустите mine-hint serve.
ForeignRequest = Этот сервер отвечает только своей странице и программам на этом компьютере.
    .help = Используйте { $address }
NoSuchRoute = По этому адресу ничего нет.
    .help = Страница — GET /, запросы — POST на /api/hint или /api/review.
WrongMethod = Этот адрес не принимает такой метод.
    .help = { NoSuchRoute.help }
RequestTooLarge = Запрос больше { $mebibytes } МиБ.
    .help = Обрежьте изображение или отправьте файл поменьше.
EngineFailed = Сбой движка.
    .help = Пожалуйста, сообщите об этом и приложите поле.
