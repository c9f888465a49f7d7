# How phrases are put together. docs/architecture.md says how the catalogue is used.

Plain = { $text }
Sentences = { $first } { $next }
ListMiddle = { $first }, { $next }
ListEnd = { $first } and { $last }
ListRest = { $count } more
Percent = { $number }%
NearlyNever = under 0.1%
NearlyAlways = over 99.9%
