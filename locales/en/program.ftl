## What the program writes beside its results

ErrorLabel = error:
HelpLabel = help:
NoteLabel = note:
WarningLabel = warning:
PlaceInText = line { $line }, column { $column }
IfReadSo = If { $condition }:
CannotWriteOutput = The output cannot be written: { $cause }
BadArguments = { $detail }
    .help = See mine-hint --help.
NoSuchLanguage = There is no language "{ $name }".
    .help = Name one of these: { $names }.
PressEnterToClose = Press Enter to close this window.
MeterStage = { $stage ->
    [counting] counting layouts
    [proving] proving cells
    [explaining] explaining
   *[other] thinking
}

## A hint

HowToPaste =
    Paste or type the board, a line for each row: . for a hidden cell, 0 to 8 for an opened one, F for a flag.
    A first line such as "mines: 10" gives the total. End with Ctrl-D on a new line (on Windows: Ctrl-Z, Enter).
CountIsNoFile = There is no file named { $count }.
    .help = For that many moves, write --moves={ $count }.
TwoFilesNamed = One board is read at a time, but both { $first } and { $second } are named.
    .help = Run mine-hint once for each file. A name with a space in it needs quotes.

## mine-hint follow

FollowOwnsOutput = Follow keeps standard output for its hints.
    .help = Name a file in place of -, and use --json for a line of JSON each.
NothingToFollow = Follow needs one thing to follow.
    .help = Name a file or the folder that your screenshots go to, or add --clipboard.
FollowingSource = Following { $source }. Ctrl-C ends.
TheClipboard = the clipboard
FileYetToExist = { $file }, which does not exist yet
FilesArrivingIn = the files that arrive in { $folder }
ArrivalPassedOver = Passed over { $name }. { $cause }
HoldsNoBoard = It holds no board.
CannotReadClipboard = The clipboard cannot be read: { $cause }
    .help = Run this on the desktop that you play on, or follow the folder that your screenshots go to.
CannotFollow = Cannot follow { $name }: { $cause }
    .help = Check the name and the permissions.
NoSuchFolderToFollow = there is no such folder, nor one with a plain file of that name
FollowedFolderGone = the folder has gone
OutputIsFollowed = An output would replace the input, { $name }.
    .help = Name another file.

## mine-hint serve

PageAddress = The page is at { $address }
NoBrowser = No browser could be started. Open that address in one.
CtrlCEnds = Ctrl-C ends.
CannotListen = Cannot listen on port { $port }: { $cause }
    .help = Name another with --port, or take a free one with --port 0.
CannotServe = The page cannot be served: { $cause }
    .help = Run mine-hint serve again.
ForeignRequest = This server answers only its own page, and programs on this machine.
    .help = Use { $address }
NoSuchRoute = There is nothing at this address.
    .help = Get / for the page, or post to /api/hint or /api/review.
WrongMethod = This address does not take that method.
    .help = { NoSuchRoute.help }
RequestTooLarge = The request is over { $mebibytes } MiB.
    .help = Crop the picture, or send a smaller file.
EngineFailed = The engine failed.
    .help = Please report this, with the board.
