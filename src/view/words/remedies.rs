//! What a remedy does, and what it costs.

use crate::analysis::why::{Action, Cost, Measure};
use crate::analysis::{Change, LoopEdit};
use crate::base::{Settings, literal};
use crate::script::Variation;
use crate::text::{Message, message};

/// `own_group` is the one that was asked about, which need not be named.
pub fn measure(measure: &Measure, own_group: Option<&str>) -> Message {
    let mut sentences = Vec::new();
    for one in &measure.changes {
        sentences.push(match one.group() {
            Some(group) if Some(group) != own_group => {
                message!("remedy-in-group", group, change = change(one))
            }
            _ => change(one),
        });
    }
    sentences.extend(measure.action.map(action));
    Message::sentences(sentences)
}

fn spelt(settings: &Settings) -> String {
    let variation = Variation {
        group: settings.clone(),
        ..Variation::default()
    };
    variation.to_string()
}

fn change(change: &Change) -> Message {
    match change {
        Change::Group(_, own) => message!("remedy-set", settings = spelt(own)),
        Change::Topics(topics, own) => message!(
            "remedy-set-topic",
            settings = spelt(own),
            topic = topics.join(", ")
        ),
        Change::Broker(own) => message!("remedy-set-broker", settings = spelt(own)),
        Change::Loop(_, program) => message!("remedy-loop", steps = program.to_string()),
        Change::EditLoop(_, edit) => loop_edit(*edit),
        Change::StaticMembers(_) => message!("remedy-static-members"),
        Change::Subscribe(_) => message!("remedy-subscribe"),
        Change::IdempotentProducers => message!("remedy-idempotent-producers"),
        &Change::ProducerTimeout(timeout) => message!(
            "remedy-producer-timeout",
            timeout = literal::print_duration(timeout)
        ),
    }
}

fn loop_edit(edit: LoopEdit) -> Message {
    match edit {
        LoopEdit::NoWorker => message!("remedy-no-worker"),
        LoopEdit::CommitAfterWork => message!("remedy-commit-after-work"),
        LoopEdit::CommitAfterEachRecord => message!("remedy-commit-after-each-record"),
        LoopEdit::CommitBeforeEachRecord => message!("remedy-commit-before-each-record"),
        LoopEdit::NoRepeatedEffect => message!("remedy-no-repeated-effect"),
        LoopEdit::IdempotencyKey => message!("remedy-idempotency-key"),
        LoopEdit::NewerOnly => message!("remedy-newer-only"),
        LoopEdit::SeenTable => message!("remedy-seen-table"),
        LoopEdit::NextOffset => message!("remedy-next-offset"),
        LoopEdit::CommitDone => message!("remedy-commit-done"),
        LoopEdit::OffsetWithWork => message!("remedy-offset-with-work"),
        LoopEdit::Outbox => message!("remedy-outbox"),
        LoopEdit::Relay => message!("remedy-relay"),
        LoopEdit::Acknowledge => message!("remedy-acknowledge"),
        LoopEdit::Transaction => message!("remedy-transaction"),
    }
}

fn action(action: Action) -> Message {
    match action {
        Action::Wait => message!("remedy-wait"),
        Action::Start => message!("remedy-start"),
        Action::Restart => message!("remedy-restart"),
        Action::AddConsumer => message!("remedy-add-consumer"),
        Action::CommitTransactions => message!("remedy-commit-transactions"),
        Action::Unpause => message!("remedy-unpause"),
        Action::Resume => message!("remedy-resume"),
        Action::Replay => message!("remedy-replay"),
        Action::Rebuild => message!("remedy-rebuild"),
        Action::Redrive => message!("remedy-redrive"),
        Action::Backfill => message!("remedy-backfill"),
        Action::Reload => message!("remedy-reload"),
    }
}

/// "nothing lost, 2 repeated", and any other damage.
pub fn cost(cost: Cost) -> Message {
    let mut parts = vec![
        message!("remedy-cost-lost", count = cost.lost),
        message!("remedy-cost-repeated", count = cost.repeated),
    ];
    let mut add =
        |count: u32, part: fn(u32) -> Message| parts.extend((count > 0).then(|| part(count)));
    add(cost.never_read, |count| {
        message!("remedy-cost-never-read", count)
    });
    add(cost.phantom, |count| message!("remedy-cost-phantom", count));
    add(cost.compacted, |count| {
        message!("remedy-cost-compacted", count)
    });
    add(cost.dead_lettered, |count| {
        message!("remedy-cost-dead-lettered", count)
    });
    add(cost.pending, |count| message!("remedy-cost-pending", count));
    add(cost.wrong_rows, |count| {
        message!("remedy-cost-wrong-rows", count)
    });
    add(cost.elsewhere, |count| {
        message!("remedy-cost-elsewhere", count)
    });
    message!("remedy-result", counts = Message::joined(", ", parts))
}
