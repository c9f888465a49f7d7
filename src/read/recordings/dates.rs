//! The day on which a game was played. A time of day that has no zone is taken as it stands, and any other as UTC.

use time::{Date, Month, OffsetDateTime};

/// Clocks that were never set give earlier years, and damage gives later ones.
const YEARS: std::ops::Range<i32> = 1990..2200;

pub(super) fn of(year: usize, month: usize, day: usize) -> Option<Date> {
    let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
    Date::from_calendar_date(year.try_into().ok()?, month, day.try_into().ok()?).ok().filter(is_likely)
}

fn is_likely(date: &Date) -> bool {
    YEARS.contains(&date.year())
}

pub(crate) fn since_1970(ms: u64) -> Option<Date> {
    OffsetDateTime::from_unix_timestamp((ms / 1000).try_into().ok()?).ok().map(OffsetDateTime::date).filter(is_likely)
}

/// From a text that starts as `17.4.2018` or `2018-04-17` does, or that counts microseconds since 1970.
pub(super) fn written(text: &[u8]) -> Option<Date> {
    let numbers = text
        .trim_ascii()
        .split(|byte| !byte.is_ascii_digit())
        .map_while(|digits| str::from_utf8(digits).ok()?.parse().ok());
    match numbers.take(3).collect::<Vec<u64>>()[..] {
        [microseconds] => since_1970(microseconds / 1000),
        [year @ (32..), month, day] | [day, month, year] => {
            of(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_way_of_writing_a_day_is_read_and_nonsense_is_none() {
        let day = |text: &str| super::written(text.as_bytes()).map(|date| date.to_string());
        for text in ["10.8.2024.19:45:57:5503", "2024-08-10T16:06:24", "1723313188971031"] {
            assert_eq!(day(text).as_deref(), Some("2024-08-10"), "{text}");
        }
        assert_eq!(["", "0", "31.2.2020", "1.1.1970", "soon"].map(day), [const { None }; 5]);
    }
}
