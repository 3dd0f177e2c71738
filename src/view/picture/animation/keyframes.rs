//! The CSS animations of one picture. All last one round, so they stay together for ever.

/// Each animation's declarations, by the number of its class.
pub struct Keyframes {
    /// Of a round, in milliseconds.
    length: i32,
    bodies: Vec<String>,
}

/// The class that makes an element grow to its width in the course of a round.
pub const PROGRESS: &str = "p";
/// The class that takes an element from stop to stop at an even speed.
pub const EVENLY: &str = "e";

impl Keyframes {
    pub fn new(length: i32) -> Self {
        Self {
            length,
            bodies: Vec::new(),
        }
    }

    /// In thousandths of a percent, which tell apart 10 ms in a round of a quarter of an hour.
    fn percentage(&self, time: i32) -> String {
        let share = i64::from(time) * 100_000 / i64::from(self.length);
        let digits = format!("{}.{:03}", share / 1000, share % 1000);
        format!("{}%", digits.trim_end_matches('0').trim_end_matches('.'))
    }

    /// The class that takes an element through these declarations, each at its time. The last holds to the end.
    pub fn class(&mut self, mut stops: Vec<(i32, String)>) -> String {
        let last = stops.last().map(|(_, declarations)| declarations.clone());
        stops.extend(last.map(|declarations| (self.length, declarations)));
        stops.dedup();
        let mut body = String::new();
        while let Some((_, declarations)) = stops.first().cloned() {
            let same = Vec::from_iter(stops.extract_if(.., |(_, own)| *own == declarations));
            let times = Vec::from_iter(same.iter().map(|&(time, _)| self.percentage(time)));
            body += &format!("{}{{{declarations}}}", times.join(","));
        }
        let known = self.bodies.iter().position(|own| *own == body);
        let number = known.unwrap_or(self.bodies.len());
        if known.is_none() {
            self.bodies.push(body);
        }
        format!("a{number}")
    }

    /// The style rules, which set out from the time `opening`.
    pub fn into_rules(self, opening: i32) -> String {
        let length = self.length;
        // In steps, so that a browser need not paint while a caption is being read.
        let steps = length / 200;
        let mut rules = format!(
            "g[class]{{animation-duration:{length}ms;animation-delay:-{opening}ms;animation-iteration-count:infinite}}
.{EVENLY}{{animation-timing-function:linear}}
.{PROGRESS}{{opacity:1;animation-name:{PROGRESS};animation-timing-function:steps({steps})}}\
@keyframes {PROGRESS}{{0%{{transform:scaleX(0)}}100%{{transform:scaleX(1)}}}}\n"
        );
        for (number, body) in self.bodies.iter().enumerate() {
            rules +=
                &format!(".a{number}{{animation-name:a{number}}}@keyframes a{number}{{{body}}}\n");
        }
        format!("@media (prefers-reduced-motion:no-preference){{\n{rules}}}")
    }
}
