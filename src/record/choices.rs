use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::LoadError;
use super::fields::{Fields, words};

const VERSION: u64 = 1;

/// What was last picked in the menu, as option names and values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices(pub Vec<(String, String)>);

impl Choices {
    pub fn set(&mut self, name: &str, value: &str) {
        self.0.retain(|(known, _)| known != name);
        self.0.push((name.to_owned(), value.to_owned()));
    }
}

impl Display for Choices {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "snake choices {VERSION}")?;
        self.0.iter().try_for_each(|(name, value)| writeln!(f, "choice {name} {value}"))?;
        writeln!(f, "end")
    }
}

impl FromStr for Choices {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        let mut fields = Fields::open(text, "choices", VERSION)?;
        let mut choices = Self::default();
        while let Some(choice) = fields.optional("choice") {
            let [name, value] = words(choice).ok_or_else(|| fields.invalid("choice"))?;
            choices.0.push((name.to_owned(), value.to_owned()));
        }
        fields.required("end", Some)?;
        fields.finish()?;
        Ok(choices)
    }
}
