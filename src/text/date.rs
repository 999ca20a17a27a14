use std::fmt;
use std::time::Duration;

const SECONDS_IN_A_DAY: u64 = 86_400;
const DAYS_IN_400_YEARS: u64 = 146_097;

/// A day in UTC, from 1970 on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    days_since_1970: u64,
}

impl Date {
    pub const WEEKDAYS: [&str; 7] =
        ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

    pub fn of(unix_seconds: u64) -> Self {
        Self::from_day_number(unix_seconds / SECONDS_IN_A_DAY)
    }

    pub fn from_day_number(days_since_1970: u64) -> Self {
        Self { days_since_1970 }
    }

    /// The days since 1970-01-01.
    pub fn day_number(self) -> u64 {
        self.days_since_1970
    }

    pub fn yesterday(self) -> Self {
        Self::from_day_number(self.day_number().saturating_sub(1))
    }

    pub fn day_of_month(self) -> u64 {
        self.year_month_day().2
    }

    pub fn weekday(self) -> &'static str {
        Self::WEEKDAYS[self.days_since_monday() as usize]
    }

    pub fn days_since_monday(self) -> u64 {
        // 1970 began on a Thursday.
        (self.days_since_1970 + 3) % 7
    }

    /// When the day is over, in Unix time.
    pub fn end(self) -> Duration {
        Duration::from_secs((self.days_since_1970 + 1) * SECONDS_IN_A_DAY)
    }

    /// Reads `YYYY-MM-DD`. `None` for a day that does not exist.
    pub fn parse(text: &str) -> Option<Self> {
        let numbers: Vec<u64> =
            text.split('-').map(|part| part.parse().ok()).collect::<Option<_>>()?;
        let [year @ 1970..=9999, month @ 1..=12, day] = numbers[..] else { return None };
        let earlier_years =
            (1970..year).flat_map(|year| (1..=12).map(move |month| days_in(year, month)));
        let earlier_months = (1..month).map(|month| days_in(year, month));
        let days_before: u64 = earlier_years.chain(earlier_months).sum();
        (1..=days_in(year, month))
            .contains(&day)
            .then(|| Self::from_day_number(days_before + day - 1))
    }

    /// YYYYMMDD, so that a player can type any day's seed.
    pub fn seed(self) -> u64 {
        let (year, month, day) = self.year_month_day();
        year * 10_000 + month * 100 + day
    }

    fn year_month_day(self) -> (u64, u64, u64) {
        let mut year = 1970 + self.days_since_1970 / DAYS_IN_400_YEARS * 400;
        let mut month = 1;
        let mut days = self.days_since_1970 % DAYS_IN_400_YEARS;
        while let Some(rest) = days.checked_sub(days_in(year, month)) {
            days = rest;
            year += month / 12;
            month = month % 12 + 1;
        }
        (year, month, days + 1)
    }
}

fn days_in(year: u64, month: u64) -> u64 {
    let leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    match month {
        2 => 28 + u64::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.year_month_day();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

/// `m:ss`, or `h:mm:ss`.
pub fn clock_time(time: Duration) -> String {
    let minutes = time.as_secs() / 60;
    let seconds = time.as_secs() % 60;
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_days_that_exist_are_read() {
        for text in ["1970-01-01", "2024-02-29", "2026-12-31"] {
            assert_eq!(Date::parse(text).unwrap().to_string(), text);
        }
        let impossible = ["2026-02-29", "2026-13-01", "2026-04-31", "2026-01-00", "2026-01", "x"];
        assert_eq!(impossible.map(Date::parse), [None; 6]);
    }

    #[test]
    fn dates_mind_leap_years_and_midnight() {
        let dates =
            [0, 951_868_799, 951_868_800, 4_107_542_400].map(|time| Date::of(time).to_string());
        assert_eq!(dates, ["1970-01-01", "2000-02-29", "2000-03-01", "2100-03-01"]);
        assert_eq!(Date::of(1_798_761_599).seed(), 20_261_231);
        assert_eq!(
            [65, 3725].map(|seconds| clock_time(Duration::from_secs(seconds))),
            ["1:05", "1:02:05"]
        );
    }
}
