use std::fmt;
use std::time::Duration;

/// A day in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    year: u64,
    month: u64,
    day: u64,
}

impl Date {
    pub fn of(unix_seconds: u64) -> Self {
        const DAYS_IN_400_YEARS: u64 = 146_097;
        let days = unix_seconds / 86_400;
        let (mut year, mut month) = (1970 + days / DAYS_IN_400_YEARS * 400, 1);
        let mut days = days % DAYS_IN_400_YEARS;
        while let Some(rest) = days.checked_sub(days_in(year, month)) {
            (days, year, month) = (rest, year + month / 12, month % 12 + 1);
        }
        Self { year, month, day: days + 1 }
    }

    /// YYYYMMDD, so that a player can type any day's seed.
    pub fn seed(self) -> u64 {
        self.year * 10_000 + self.month * 100 + self.day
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
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// `m:ss`, or `h:mm:ss`.
pub fn clock_time(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
