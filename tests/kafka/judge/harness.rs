//! Builds and runs the Java harness.

use crate::facts::Facts;
use crate::settings::Known;
use crate::{Failure, folder};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::thread;

/// Many short-lived JVMs share the machine, so each is small and quick to start.
const LEAN: [&str; 6] = [
    "-Xmx768m",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Xlog:disable",
    "-Dfile.encoding=UTF-8",
];

/// How long a broker has to get ready on a first attempt, where its retention checks must be on time.
const PREPARATION_MS: usize = 12_000;

/// What the harness reports for one scenario.
#[derive(Deserialize)]
pub struct Answer {
    pub facts: Vec<Facts>,
    /// The hard cases that a storage run met.
    #[serde(default)]
    pub reached: BTreeSet<String>,
    /// How far a protocol run fell behind the scenario's clock, at worst.
    pub late_ms: u64,
    /// Of Kafka, and of any other client that took part.
    pub versions: Vec<String>,
}

/// Kafka's answer, or why the scenario cannot be run on it.
pub type Reply<T = Answer> = Result<T, String>;

/// The built Java harness, ready to be run.
pub struct Harness {
    classpath: String,
    /// The JVM's archive of loaded classes, which halves the cost of a start.
    archive: PathBuf,
    /// Held while a broker and its JVMs start, so that running scenarios keep a core and their timing.
    starting: Mutex<()>,
}

impl Harness {
    /// Builds it, if its sources have changed.
    pub fn new() -> Result<Self, Failure> {
        let target = folder().join("target");
        let jar = target.join("harness.jar");
        let archive = target.join("harness.jsa");
        let stale = is_stale(&archive)?;
        if stale {
            eprintln!("Building the Kafka harness.");
            let status = Command::new("mvn")
                .args(["-q", "-B", "package"])
                .current_dir(folder())
                .status();
            if !status
                .map_err(|error| format!("the harness needs Java 17 and Maven: mvn: {error}"))?
                .success()
            {
                return Err("Maven could not build the harness".into());
            }
        }
        let libraries = fs::read_to_string(target.join("classpath.txt"))?;
        let harness = Self {
            classpath: format!("{}:{libraries}", jar.display()),
            archive,
            starting: Mutex::default(),
        };
        if stale {
            let nothing = serde_json::json!({ "clock_ms": 0, "broker": {}, "commands": [] });
            let dump = format!("-XX:ArchiveClassesAtExit={}", harness.archive.display());
            harness.ask::<Answer>("protocol", &[dump], &[nothing], || ())?;
        }
        Ok(harness)
    }

    pub fn storage(&self, scenarios: &[Value]) -> Result<Vec<Reply>, Failure> {
        self.ask("storage", &[self.shared_classes()], scenarios, || ())
    }

    pub fn settings(&self, questions: &[Value]) -> Result<Vec<Known>, Failure> {
        Ok(self
            .ask("settings", &[self.shared_classes()], questions, || ())?
            .into_iter()
            .collect::<Result<_, _>>()?)
    }

    /// What Java's compiler says of some listings, which is nothing if all is well.
    pub fn listings(&self, question: &Value) -> Result<String, Failure> {
        let replies = self.ask::<Value>(
            "listings",
            &[self.shared_classes()],
            std::slice::from_ref(question),
            || (),
        )?;
        let reply = replies
            .into_iter()
            .next()
            .ok_or("the harness did not answer")??;
        Ok(reply["text"]
            .as_str()
            .ok_or("the harness gave no text")?
            .into())
    }

    /// Each later `attempt` allows for a slower machine.
    pub fn protocol(&self, scenario: &Value, attempt: usize) -> Result<Reply, Failure> {
        let options = [
            self.shared_classes(),
            format!("-Dpreparation.ms={}", PREPARATION_MS * attempt),
        ];
        let mut turn = Some(self.starting.lock());
        let replies = self.ask("protocol", &options, std::slice::from_ref(scenario), || {
            drop(turn.take())
        })?;
        replies
            .into_iter()
            .next()
            .ok_or_else(|| "the harness did not answer".into())
    }

    fn shared_classes(&self) -> String {
        format!("-XX:SharedArchiveFile={}", self.archive.display())
    }

    fn ask<T: DeserializeOwned>(
        &self,
        oracle: &str,
        options: &[String],
        scenarios: &[Value],
        mut started: impl FnMut(),
    ) -> Result<Vec<Reply<T>>, Failure> {
        let scratch = tempfile::tempdir()?;
        let mut java = Command::new(java())
            .args(LEAN)
            .args(options)
            .arg(concat!("-Dcheckout=", env!("CARGO_MANIFEST_DIR")))
            .args(["-cp", &self.classpath, "replaylab.kafka.Main", oracle])
            .current_dir(&scratch)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (mut input, output) = java
            .stdin
            .take()
            .zip(java.stdout.take())
            .ok_or("the harness has no pipes")?;
        let replies = thread::scope(|scope| {
            // A write fails only if the harness has died, which its status shows.
            scope.spawn(move || {
                scenarios
                    .iter()
                    .try_for_each(|scenario| writeln!(input, "{scenario}"))
            });
            let mut replies = Vec::new();
            for line in BufReader::new(output).lines() {
                match serde_json::from_str(&line?)? {
                    Value::String(_) => started(),
                    reply => replies.push(match reply["cannot_run"].as_str() {
                        Some(reason) => Err(reason.to_string()),
                        None => Ok(serde_json::from_value(reply)?),
                    }),
                }
            }
            Ok(replies)
        });
        let status = java.wait()?;
        if status.success() {
            replies
        } else {
            Err(format!("the harness failed ({status})").into())
        }
    }
}

/// The JVM that Maven uses.
fn java() -> PathBuf {
    std::env::var_os("JAVA_HOME")
        .map_or_else(|| "java".into(), |home| Path::new(&home).join("bin/java"))
}

fn is_stale(built: &Path) -> Result<bool, Failure> {
    let Ok(built) = built.metadata().and_then(|built| built.modified()) else {
        return Ok(true);
    };
    for source in ["pom.xml", "src"]
        .into_iter()
        .flat_map(|name| walkdir::WalkDir::new(folder().join(name)))
    {
        if source?.metadata()?.modified()? > built {
            return Ok(true);
        }
    }
    Ok(false)
}
