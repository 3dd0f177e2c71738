//! `kafka-console-consumer.sh`. It takes no time, so it ends where the real one would wait.

mod formatter;
mod options;
mod reader;

use super::flag::Flag;
use super::flags::Flags;
use super::hint::Hint;
use super::manual::{Exception, Manual};
use super::properties::{ConsoleClient, Properties, check_deprecated};
use super::refusal::{Reason, Refusal};
use super::terminal::Terminal;
use crate::kafka::config::ResetPolicy;
use crate::text::message;
use crate::world::World;
use formatter::Formatter;
use options::{check, group_id, reset_policy};
use reader::Reader;

pub static MANUAL: Manual = Manual {
    purpose: message!("tools-consumer"),
    flags: &[
        Flag::working("topic TOPIC", message!("tools-consumer-topic")),
        Flag::working("include PATTERN", message!("tools-consumer-include")),
        Flag::working("from-beginning", message!("tools-consumer-from-beginning")),
        Flag::working("group GROUP", message!("tools-consumer-group")),
        Flag::working("partition N", message!("tools-consumer-partition")),
        Flag::working("offset earliest|latest", message!("tools-consumer-offset")),
        Flag::working("max-messages N", message!("tools-consumer-max-messages")),
        Flag::working("timeout-ms MS", message!("tools-consumer-timeout-ms")),
        Flag::working(
            "formatter-property print.key=true|print.offset=true|print.partition=true|print.timestamp=true|key.separator=...",
            message!("tools-consumer-formatter-property"),
        ),
        Flag::working(
            "formatter-config FILE",
            message!("tools-consumer-formatter-config"),
        ),
        Flag::working(
            "command-property group.id=|auto.offset.reset=|enable.auto.commit=false...",
            message!("tools-consumer-command-property"),
        ),
        Flag::working(
            "command-config FILE",
            message!("tools-consumer-command-config"),
        ),
        Flag::working("property PAIR...", message!("tools-consumer-property")),
        Flag::working(
            "consumer-property PAIR...",
            message!("tools-consumer-consumer-property"),
        ),
        Flag::working(
            "consumer.config FILE",
            message!("tools-consumer-consumer-config"),
        ),
        Flag::working(
            "isolation-level read_uncommitted|read_committed",
            message!("tools-consumer-isolation-level"),
        ),
        Flag::ignored("skip-message-on-error"),
        Flag::ignored("enable-systest-events"),
        Flag::ignored("key-deserializer CLASS"),
        Flag::ignored("value-deserializer CLASS"),
        Flag::refused("formatter CLASS"),
    ],
    run,
    report,
};

const LOGGER: &str = "tools.consumer.ConsoleConsumer";

const ADVERTISEMENT: &str = "The consumer rebalance protocol (KIP-848) is production-ready! Set group.protocol=consumer \
    to try it out. See https://kafka.apache.org/documentation/#consumer_rebalance_protocol";

/// The consumer's properties that work here.
const MODELLED: &[&str] = &[
    "group.id",
    "auto.offset.reset",
    "enable.auto.commit",
    "client.id",
    "isolation.level",
];

fn report(Exception { message, trace, .. }: Exception<'_>, terminal: &mut Terminal<'_>) {
    if trace.starts_with("joptsimple.") {
        terminal.err(message);
    } else {
        terminal.err(&format!("Exception in thread \"main\" {trace}"));
    }
}

fn run(flags: &Flags<'_>, world: &mut World, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    check(flags)?;
    check_deprecated(flags, ConsoleClient::Consumer, terminal)?;
    let files = ["consumer.config", "command-config"];
    let pairs = ["consumer-property", "command-property"];
    let consumer = Properties::read(flags, &files, &pairs, terminal)?;
    let formatter = Formatter::read(flags, terminal)?;
    let group = group_id(flags, &consumer)?;
    let policy = reset_policy(flags, &consumer).map_err(|refusal| logged(refusal, terminal))?;
    let most = match flags.integer("max-messages") {
        Ok(None | Some(-1)) => i64::MAX,
        Ok(Some(most)) => most.max(0).into(),
        Err(refusal) => {
            terminal.err(&format!("{ADVERTISEMENT}\nProcessed a total of 0 messages"));
            return Err(logged(refusal, terminal));
        }
    };
    let times_out = flags
        .long("timeout-ms")?
        .is_some_and(|timeout| timeout >= 0);
    let existing = group.and_then(|name| world.broker().coordinator.find(name));
    if existing.is_some_and(|group| !group.state().is_inactive()) {
        return Err(Refusal::ours(Hint::GroupInUse));
    }
    let absent_topic = flags
        .value("topic")
        .filter(|name| world.broker().find_topic(name).is_none());
    let isolation = flags
        .value("isolation-level")
        .or(consumer.get("isolation.level"));
    let reader = Reader {
        group,
        policy,
        reads_committed: isolation
            .is_some_and(|level| level.eq_ignore_ascii_case("read_committed")),
        most,
    };
    let starts = reader.starts(flags, world, terminal)?;
    consumer.remark(MODELLED, terminal);
    formatter.remark(terminal);
    if !flags.has("partition") {
        terminal.err(ADVERTISEMENT);
    }
    if let Some(topic) = absent_topic {
        let client = format!(
            "Consumer clientId={}, groupId={}",
            consumer.get("client.id").unwrap_or("console-consumer"),
            group.unwrap_or("console-consumer-0")
        );
        terminal.warn_of_absent(topic, &client, 2);
    }
    if matches!(policy, ResetPolicy::ByDuration(_)) {
        for start in &starts {
            terminal.spend_search(world.broker().log(start.partition))?;
        }
    }

    let mut positions = Vec::new();
    let mut error = None;
    // With no record to wait for, it never polls.
    let polls = most > 0;
    if polls {
        match reader.positions(&starts, world) {
            Ok(found) => positions = found,
            Err(thrown) => error = Some(thrown.text(world.broker())),
        }
    }
    let count = reader.print(&mut positions, &formatter, world, terminal)?;
    let waits = count < most && error.is_none();
    if waits && times_out {
        error = Some("org.apache.kafka.common.errors.TimeoutException".into());
    }
    if let Some(error) = error {
        let message = "Error processing message, terminating consumer process: ";
        terminal.log("ERROR", message, LOGGER);
        terminal.err(&error);
    }
    terminal.err(&format!("Processed a total of {count} messages"));
    if waits && !times_out {
        let was_reset = starts.iter().any(|start| start.offset.is_none());
        if count == 0 && was_reset && policy == ResetPolicy::Latest {
            terminal.hint(Hint::ReadFromTheEnd);
        } else {
            terminal.hint(Hint::WouldWait);
        }
    }
    if polls {
        let commits = consumer.flag("enable.auto.commit") != Some(false);
        reader.close(if commits { &positions } else { &[] }, world)?;
    }
    Ok(())
}

/// Kafka looks at some settings only once it is under way, and then logs an exception and ends.
fn logged(refusal: Refusal, terminal: &mut Terminal<'_>) -> Refusal {
    let Reason::Thrown(trace) = &refusal.reason else {
        return refusal;
    };
    terminal.log("ERROR", "Unknown error when running consumer: ", LOGGER);
    terminal.err(trace);
    Refusal {
        reason: Reason::Printed,
        hint: None,
    }
}
