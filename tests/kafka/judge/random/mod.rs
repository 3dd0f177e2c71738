//! Seeded storage scenarios. Times and sizes sit on a grid, give or take one, so that limits are often
//! met exactly and missed by the least amount.

mod compacted;

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use replay_lab::base::Millis;
use replay_lab::base::literal::print_instant;
use replay_lab::world::DEFAULT_CLOCK;

const TOPICS: [&str; 2] = ["a", "b"];

/// Writes one random scenario.
struct Author {
    random: Pcg32,
    /// The grid of times, in milliseconds.
    tick: i64,
    /// The grid of sizes. The default record takes 76 bytes.
    unit: i64,
    /// The partition count of each topic declared so far.
    partitions: Vec<i64>,
}

/// Odd seeds are for the cleaner.
pub fn scenario(seed: u64) -> String {
    let mut author = Author {
        random: Pcg32::seed_from_u64(seed / 2),
        tick: 0,
        unit: 0,
        partitions: Vec::new(),
    };
    let mut lines = if seed % 2 == 1 {
        author.compacted_scenario()
    } else {
        author.plain_scenario()
    };
    lines.retain(|line| line != "broker");
    lines.join("\n") + "\n"
}

impl Author {
    fn plain_scenario(&mut self) -> Vec<String> {
        self.tick = self.pick(&[10, 1_000, 30_000, 600_000, 3_600_000, 86_400_000]);
        self.unit = self.pick(&[76, 76, 100, 128, 200]);
        let mut lines = vec![self.broker(), self.topic(0)];
        for _ in 0..self.between(6, 18) {
            lines.push(match self.between(0, 10) {
                0 => {
                    let index = self.between(0, 1);
                    self.topic(index as usize)
                }
                1..=5 => self.produce(),
                6 => self.delete_records(),
                _ => format!("advance {}ms", self.time(0, 6)),
            });
        }
        lines
    }

    fn between(&mut self, least: i64, most: i64) -> i64 {
        least + i64::from(self.random.next_u32()) % (most - least + 1)
    }

    fn one_in(&mut self, chances: i64) -> bool {
        self.between(1, chances) == 1
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() as i64 - 1) as usize]
    }

    fn near_grid(&mut self, step: i64, least: i64, most: i64) -> i64 {
        (step * self.between(least, most) + self.pick(&[-1, 0, 0, 0, 0, 1])).max(0)
    }

    fn time(&mut self, least: i64, most: i64) -> i64 {
        self.near_grid(self.tick, least, most)
    }

    fn size(&mut self, least: i64, most: i64) -> i64 {
        self.near_grid(self.unit, least, most)
    }

    /// Writes each setting with a chance of one in its number.
    fn some_of(&mut self, settings: &[(i64, &str, String)]) -> String {
        let chosen = settings
            .iter()
            .filter(|(chances, ..)| self.one_in(*chances));
        chosen
            .map(|(_, name, value)| format!(" {name}={value}"))
            .collect()
    }

    fn broker(&mut self) -> String {
        // Kafka's own schedule, where it is on the grid and a run does not make too many checks.
        let checks = if self.tick == 30_000 { 2 } else { 1 };
        let settings = [
            (
                checks,
                "log.initial.task.delay.ms",
                (self.tick * self.between(0, 3)).to_string(),
            ),
            (
                checks,
                "log.retention.check.interval.ms",
                (self.tick * self.between(1, 3)).to_string(),
            ),
            (
                8,
                "log.retention.hours",
                self.pick(&[-1, 1, 2, 48]).to_string(),
            ),
            (
                8,
                "log.retention.minutes",
                self.pick(&[-1, 1, 20, 120]).to_string(),
            ),
            (8, "log.retention.ms", self.time(0, 8).max(1).to_string()),
            (8, "log.retention.bytes", self.size(0, 8).to_string()),
            (8, "log.roll.hours", self.pick(&[1, 24]).to_string()),
            (8, "log.roll.ms", self.time(1, 4).to_string()),
            (16, "message.max.bytes", self.size(1, 4).to_string()),
            (16, "log.message.timestamp.type", "LogAppendTime".into()),
            (
                16,
                "log.message.timestamp.before.max.ms",
                self.time(0, 4).to_string(),
            ),
            (
                16,
                "log.message.timestamp.after.max.ms",
                self.time(0, 4).to_string(),
            ),
        ];
        format!("broker{}", self.some_of(&settings))
    }

    fn topic(&mut self, index: usize) -> String {
        if index == self.partitions.len() {
            self.partitions.push(1);
        }
        self.partitions[index] += self.pick(&[0, 0, 0, 1, 2]);
        let unlimited = |author: &mut Self, limit: i64| if author.one_in(8) { -1 } else { limit };
        let retention = self.time(0, 8);
        let retention_bytes = self.size(0, 8);
        let settings = [
            (2, "retention.ms", unlimited(self, retention).to_string()),
            (
                2,
                "retention.bytes",
                unlimited(self, retention_bytes).to_string(),
            ),
            (2, "segment.ms", self.time(1, 4).to_string()),
            (2, "segment.bytes", self.size(1, 6).to_string()),
            (8, "max.message.bytes", self.size(1, 4).to_string()),
            (
                6,
                "message.timestamp.type",
                self.pick(&["CreateTime", "LogAppendTime"]).into(),
            ),
            (
                6,
                "message.timestamp.before.max.ms",
                self.time(0, 4).to_string(),
            ),
            (
                4,
                "message.timestamp.after.max.ms",
                self.time(0, 4).to_string(),
            ),
        ];
        let settings = self.some_of(&settings);
        format!(
            "topic {} partitions={}{settings}",
            TOPICS[index], self.partitions[index]
        )
    }

    fn topic_and_partition(&mut self) -> (&'static str, i64) {
        let index = self.between(0, self.partitions.len() as i64 - 1) as usize;
        (TOPICS[index], self.between(0, self.partitions[index] - 1))
    }

    fn delete_records(&mut self) -> String {
        let (topic, partition) = self.topic_and_partition();
        let offset = self.between(0, 8);
        let plan = serde_json::json!({ "partitions": [{ "topic": topic, "partition": partition, "offset": offset }] });
        format!(
            "cat > cut.json <<EOF\n{plan}\nEOF\nkafka-delete-records.sh --offset-json-file cut.json"
        )
    }

    fn produce(&mut self) -> String {
        let (topic, partition) = self.topic_and_partition();
        let shape = match self.between(0, 9) {
            0 => {
                // Past 64 records, offset deltas take a second byte.
                let batch = self.pick(&[2, 3, 5, 64, 65, 70]);
                format!("count={} batch={batch}", batch + self.between(0, 3))
            }
            1 => {
                // Around 64 bytes, the lengths of a value and of a record take a second byte.
                let value = "v".repeat(self.between(48, 66) as usize);
                format!(
                    "count=3 keys=k,ключ,顧客-{} value={value}",
                    self.between(0, 999)
                )
            }
            2 => format!(
                "{} partition={partition}",
                self.pick(&["key=null", "key=k tombstone"])
            ),
            3 => format!("bytes={}", self.size(2, 4)),
            4..=6 => format!(
                "count={} bytes={} partition={partition}",
                self.between(1, 5),
                self.unit
            ),
            _ => format!("count={} bytes={}", self.between(1, 5), self.unit),
        };
        let timing = match self.between(0, 7) {
            0 => format!(" every={}ms", self.time(1, 2)),
            1 | 2 => format!(" age={}ms", self.time(0, 6)),
            3 => format!(
                " timestamp={}",
                print_instant(DEFAULT_CLOCK + Millis(self.time(0, 12)))
            ),
            _ => String::new(),
        };
        format!("produce {topic} {shape}{timing}")
    }
}
