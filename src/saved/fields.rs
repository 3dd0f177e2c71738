//! The form of all that is stored: lines of `KEY VALUE`. A value's further lines begin with a space.

use std::fmt;

/// Named texts, in order. A key may stand several times, and a reader passes over those it does not know.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn read(text: &str) -> Self {
        let mut fields = Self::default();
        for line in text.split_terminator('\n') {
            let (key, value) = line.split_once(' ').unwrap_or((line, ""));
            match fields.0.last_mut() {
                Some((_, earlier)) if key.is_empty() => {
                    earlier.push('\n');
                    earlier.push_str(value);
                }
                _ => fields.add(key, value),
            }
        }
        fields
    }

    pub fn add(&mut self, key: &str, value: &str) {
        self.0.push((key.into(), value.into()));
    }

    pub fn add_some(&mut self, key: &str, value: Option<&str>) {
        if let Some(value) = value {
            self.add(key, value);
        }
    }

    pub fn add_number(&mut self, key: &str, number: u64) {
        self.add(key, &number.to_string());
    }

    pub fn all(&self, key: &str) -> Vec<&str> {
        let named = self.0.iter().filter(|(own, _)| own == key);
        named.map(|(_, value)| value.as_str()).collect()
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.all(key).pop().map(String::from)
    }

    pub fn number(&self, key: &str) -> Option<u64> {
        self.all(key).pop()?.parse().ok()
    }
}

impl fmt::Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (key, value) in &self.0 {
            f.write_str(key)?;
            for line in value.split('\n') {
                writeln!(f, " {line}")?;
            }
        }
        Ok(())
    }
}
