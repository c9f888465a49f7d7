# How phrases are put together. docs/architecture.md says how the catalogue is used.

# The language's own name for itself, for the menu.
LanguageName = English
Plain = { $text }
Sentences = { $first } { $next }
ListMiddle = { $first }, { $next }
ListEnd = { $first } and { $last }
ListRest = { $count } more
DecimalMark = { "." }
Percent = { $number }%
NearlyNever = under 0.1%
NearlyAlways = over 99.9%
