//! Reads JSON one level at a time. `serde_json::Value` would add its number parser and its map to the download.

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use std::fmt;

/// A valid JSON value, as it was written.
#[derive(Clone, Copy)]
pub struct Json<'a>(&'a RawValue);

impl<'a> Json<'a> {
    /// None if the text is not JSON.
    pub fn parse(text: &'a str) -> Option<Self> {
        serde_json::from_str(text).ok().map(Self)
    }

    /// Its text, in which a string keeps its quotes.
    pub fn source(self) -> &'a str {
        self.0.get()
    }

    /// What a string says.
    pub fn string(self) -> Option<String> {
        self.reader().deserialize_str(Text).ok()
    }

    /// What an array holds.
    pub fn items(self) -> Option<Vec<Self>> {
        self.reader().deserialize_seq(Parts).ok()
    }

    /// The value of an object's first member of this name.
    pub fn member(self, name: &str) -> Option<Self> {
        let parts = self.reader().deserialize_map(Parts).ok()?;
        let mut members = parts.chunks_exact(2);
        let found = members.find(|member| member[0].string().as_deref() == Some(name))?;
        Some(found[1])
    }

    /// What a dotted path such as `lines.0.price` leads to.
    pub fn field(self, path: &str) -> Option<Self> {
        path.split('.').try_fold(self, |value, name| {
            let item = || value.items()?.get(name.parse::<usize>().ok()?).copied();
            value.member(name).or_else(item)
        })
    }

    /// What a string says, or else the value as it was written.
    pub fn text(self) -> String {
        self.string().unwrap_or_else(|| self.source().into())
    }

    fn reader(self) -> serde_json::Deserializer<serde_json::de::StrRead<'a>> {
        serde_json::Deserializer::from_str(self.source())
    }
}

/// Takes a string.
struct Text;

impl Visitor<'_> for Text {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E>(self, text: &str) -> Result<String, E> {
        Ok(text.into())
    }
}

/// Takes an array's items, or an object's names and values by turns.
struct Parts;

impl<'a> Visitor<'a> for Parts {
    type Value = Vec<Json<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> Result<Self::Value, A::Error> {
        let mut parts = Vec::new();
        while let Some(item) = array.next_element()? {
            parts.push(Json(item));
        }
        Ok(parts)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut parts = Vec::new();
        while let Some((name, value)) = object.next_entry()? {
            parts.extend([Json(name), Json(value)]);
        }
        Ok(parts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_members_as_they_were_written() {
        let text = r#" { "\u0061" : [ 1.0 , "x\ty", {} ], "a": 2 } "#;
        let object = Json::parse(text).unwrap();
        let items = object.member("a").unwrap().items().unwrap();
        assert_eq!(items[0].source(), "1.0");
        assert_eq!(items[1].string().unwrap(), "x\ty");
        assert!(items[0].string().is_none() && items[2].items().is_none());
        assert!(object.member("b").is_none() && items[1].member("x").is_none());
    }

    #[test]
    fn refuses_what_is_not_json() {
        for text in [
            "",
            "{",
            "{} {}",
            "[1,]",
            "{a: 1}",
            "01",
            &"[".repeat(1 << 20),
        ] {
            assert!(Json::parse(text).is_none());
        }
    }
}
