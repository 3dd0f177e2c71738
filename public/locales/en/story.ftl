### One sentence for each thing that happens in a run.
###
### $consumer, $group, $topic and $partition are names, such as c1, billing, orders and orders-0. $partitions is a list of them.
### $events is a list of events' names, such as "e0–e4 and e7". $error is the name of one of Kafka's exceptions.
### $moment is a step-moment of step.ftl, such as "after charging e2". $length is a length of time.

## Topics and logs

story-topic-created =
    { $count ->
        [one] Topic { $topic } was created with { $count } partition.
       *[other] Topic { $topic } was created with { $count } partitions.
    }
story-topic-altered = Topic { $topic } was changed.
story-topic-deleted = Topic { $topic } was deleted, with all its records.
story-records-deleted = The records of { $partition } before offset { $offset } were deleted.
story-segment-rolled = { $partition } began a new segment at offset { $offset }, by `{ $setting }`.
# $count chooses the form, and $digits is the same number as it is to be shown.
story-segments-rolled =
    { $count ->
        [one] { $partition } rolled { $digits } new segment.
       *[other] { $partition } rolled { $digits } new segments.
    }
story-deleted-by-age =
    { $count ->
        [one] Retention deleted { $count } segment of { $partition }, older than `retention.ms={ $limit }`. Its first segment now begins at { $offset }.
       *[other] Retention deleted { $count } segments of { $partition }, older than `retention.ms={ $limit }`. Its first segment now begins at { $offset }.
    }
story-deleted-by-size =
    { $count ->
        [one] Retention deleted { $count } segment of { $partition }, beyond `retention.bytes={ $limit }`. Its first segment now begins at { $offset }.
       *[other] Retention deleted { $count } segments of { $partition }, beyond `retention.bytes={ $limit }`. Its first segment now begins at { $offset }.
    }
story-deleted-by-log-start =
    { $count ->
        [one] Retention deleted { $count } segment of { $partition }, behind the log start. Its first segment now begins at { $offset }.
       *[other] Retention deleted { $count } segments of { $partition }, behind the log start. Its first segment now begins at { $offset }.
    }

## Compaction. There is a sentence for each combination of what the cleaner did.

story-cleaned-nothing = The cleaner went through { $partition } below offset { $offset }, and found nothing to remove.
story-cleaned-removed =
    { $removed ->
        [one] The cleaner went through { $partition } below offset { $offset }, and removed { $removed } superseded record.
       *[other] The cleaner went through { $partition } below offset { $offset }, and removed { $removed } superseded records.
    }
story-cleaned-dropped =
    { $dropped ->
        [one] The cleaner went through { $partition } below offset { $offset }, and dropped { $dropped } old tombstone.
       *[other] The cleaner went through { $partition } below offset { $offset }, and dropped { $dropped } old tombstones.
    }
story-cleaned-merged =
    { $merged ->
        [one] The cleaner went through { $partition } below offset { $offset }, and merged { $merged } segment away.
       *[other] The cleaner went through { $partition } below offset { $offset }, and merged { $merged } segments away.
    }
story-cleaned-removed-dropped =
    The cleaner went through { $partition } below offset { $offset }, and { $removed ->
        [one] removed { $removed } superseded record
       *[other] removed { $removed } superseded records
    } and { $dropped ->
        [one] dropped { $dropped } old tombstone
       *[other] dropped { $dropped } old tombstones
    }.
story-cleaned-removed-merged =
    The cleaner went through { $partition } below offset { $offset }, and { $removed ->
        [one] removed { $removed } superseded record
       *[other] removed { $removed } superseded records
    } and { $merged ->
        [one] merged { $merged } segment away
       *[other] merged { $merged } segments away
    }.
story-cleaned-dropped-merged =
    The cleaner went through { $partition } below offset { $offset }, and { $dropped ->
        [one] dropped { $dropped } old tombstone
       *[other] dropped { $dropped } old tombstones
    } and { $merged ->
        [one] merged { $merged } segment away
       *[other] merged { $merged } segments away
    }.
story-cleaned-removed-dropped-merged =
    The cleaner went through { $partition } below offset { $offset }, and { $removed ->
        [one] removed { $removed } superseded record
       *[other] removed { $removed } superseded records
    }, { $dropped ->
        [one] dropped { $dropped } old tombstone
       *[other] dropped { $dropped } old tombstones
    } and { $merged ->
        [one] merged { $merged } segment away
       *[other] merged { $merged } segments away
    }.

## Producers and transactions. $producer is a transactional id.

story-produced = The producer wrote { $events } to { $topic }.
story-refused =
    { $count ->
        [one] The broker refused { $count } record for { $topic }: `{ $error }`.
       *[other] The broker refused { $count } records for { $topic }: `{ $error }`.
    }
story-retry-ignored = The acknowledgement of { $events } was lost. The broker knew the retry by its sequence number, and wrote nothing.
story-retry-written = The acknowledgement of { $events } was lost. With no idempotence, the retry was written too.
# A redrive sends dead letters back. $from and $to are topics.
story-redriven = A redrive copied { $events } from { $from } to the end of { $to }, for every group that reads it.
story-sent = { $consumer } sent { $events }, in a transaction that is still open.
story-transaction-committed = The transaction of { $producer } committed.
story-transaction-aborted = The transaction of { $producer } aborted.
story-transaction-timed-out = The transaction of { $producer } outlived `transaction.timeout.ms`, and the broker aborted it.
story-transaction-fenced = The transaction of { $producer } was aborted, as a new producer took over its id.
story-transaction-failed = The transaction of { $consumer } failed with `{ $error }`. It goes back to its commits.

## Groups and their members

story-group-declared = Group { $group } was declared.
story-group-changed = Group { $group } was changed, for consumers started from now on.
story-group-deleted = The broker forgot the empty group { $group }.
story-joined = { $consumer } asked to join { $group }.
story-took-own-place = { $consumer } took its old place in { $group }, by its `group.instance.id`.
# $old is another consumer.
story-took-place = { $consumer } took the place of { $old } in { $group }, by its `group.instance.id`.
story-poll-timed-out = { $consumer } went `max.poll.interval.ms` without a poll. It sends no more heartbeats, but works on.
story-left = { $consumer } left { $group }.
story-left-session-timeout = The session of the silent { $consumer } ran out, and { $group } dropped it.
story-left-poll-timeout = { $consumer } left { $group } after `max.poll.interval.ms` without a poll, but works on.
story-left-rebalance-timeout = { $consumer } did not rejoin in time, and { $group } dropped it.
story-partitions-discovered = { $consumer } refreshed its metadata and found new partitions.
story-assigned = The rebalance gave { $partitions } to { $consumer }.
story-assigned-nothing = The rebalance left no partition for { $consumer }, so it sits idle.
story-kept =
    { $count ->
        [one] { $consumer } kept { $count } partition through the rebalance.
       *[other] { $consumer } kept { $count } partitions through the rebalance.
    }
story-revoked = { $consumer } gave up { $partitions }.
story-revoked-nothing = { $consumer } had no partitions to give up.
story-partitions-lost = { $consumer } has lost { $partitions }.

## Positions and commits

story-out-of-range = { $consumer } asked for offset { $offset } of { $partition }, which is out of range.
story-resumed = { $consumer } resumes { $partition } from the committed offset, { $offset }.
story-sought = { $consumer } moved its position in { $partition } to { $offset }, with `seek()`.
story-sought-on-assign = { $consumer } was given { $partition }, and its listener moved the position to { $offset }.
story-sought-back = { $consumer } moved back to { $offset } in { $partition }, to get the unhandled records again.
story-paused = { $consumer } paused its partitions. It keeps polling, and gets no records.
story-unpaused = { $consumer } resumed its partitions.
story-delayed = The record at { $offset } in { $partition } is too young. { $consumer } pauses that partition for { $length }, and keeps polling.
story-reset-by-policy = With no valid offset for { $partition }, { $consumer } starts at { $offset }, by `auto.offset.reset={ $policy }`.
story-no-recent-record = { $partition } has no record recent enough for `by_duration`. { $consumer } asks again every { $length }.
# One item of the list $offsets in the next eight messages.
story-offset-item = { $offset } for { $partition }
story-committed = { $consumer } committed { $offsets }.
story-committed-in-poll = { $consumer } auto-committed { $offsets }, inside `poll()`.
story-committed-for-rebalance = { $consumer } auto-committed { $offsets } for the rebalance.
story-committed-by-container = The client library of { $consumer } committed { $offsets }.
story-committed-by-listener = { $consumer } committed { $offsets }, before it gave up partitions.
story-committed-by-timer = The background timer of { $consumer } committed { $offsets }.
story-committed-in-transaction = { $consumer } committed { $offsets }, with its transaction.
story-committed-in-close = { $consumer } auto-committed { $offsets }, inside `close()`.
story-commit-failed-joining = { $consumer } could not commit, being in the middle of a join: `{ $error }`.
story-commit-failed-outside = { $consumer } could not commit, being no member of its group: `{ $error }`.
# $changes is a list of the next two messages, in which $from and $to are offsets.
story-offsets-reset = The offsets of { $group } were reset: { $changes }.
story-change-item = { $partition } from { $from } to { $to }
story-change-item-first = { $partition } from none to { $to }
story-offsets-expired = The commit of { $group } for { $partitions } expired, by `offsets.retention.minutes`.
story-offsets-deleted = The commits of { $group } for { $partitions } were deleted.

## A consumer's work. An effect is what it does for an event: a charge to a card, an email, a write or a new record.
## $times is how often the effect has now happened, and $digits is the same number as it is to be shown.

story-polled = { $consumer } polled { $events }.
story-charged =
    { $times ->
        [1] { $consumer } charged for { $events }.
        [2] { $consumer } charged for { $events } a second time.
       *[other] { $consumer } charged for { $events } again: { $digits } times now.
    }
story-emailed =
    { $times ->
        [1] { $consumer } sent the email for { $events }.
        [2] { $consumer } sent the email for { $events } a second time.
       *[other] { $consumer } sent the email for { $events } again: { $digits } times now.
    }
story-added =
    { $times ->
        [1] { $consumer } added { $events } to the table.
        [2] { $consumer } added { $events } to the table a second time.
       *[other] { $consumer } added { $events } to the table again: { $digits } times now.
    }
story-published =
    { $times ->
        [1] { $consumer } published { $events }.
        [2] { $consumer } published { $events } a second time.
       *[other] { $consumer } published { $events } again: { $digits } times now.
    }
story-wrote = { $consumer } wrote { $events } to the table.
story-wrote-again = { $consumer } wrote { $events } to the table again, which an upsert makes harmless.
story-spared-by-seen-table = { $consumer } found { $events } in its seen table, and went on to the next record.
# The gateway is the payment service, and the key is an idempotency key.
story-spared-by-key = The gateway knew the key of { $events }, and did not charge again.
story-spared-by-version = { $consumer } did not write { $events }: a later event had written that row.
# Sums up a long stretch of work. $totals is a list of the next four messages.
story-routine = { $consumer } went on: { $totals }.
story-routine-polled =
    { $count ->
        [one] { $count } record polled
       *[other] { $count } records polled
    }
story-routine-effects =
    { $count ->
        [one] { $count } effect
       *[other] { $count } effects
    }
story-routine-spared =
    { $count ->
        [one] { $count } repeat stopped
       *[other] { $count } repeats stopped
    }
story-routine-commits =
    { $count ->
        [one] { $count } commit
       *[other] { $count } commits
    }
# Follows story-routine or story-backfilled. An upsert that happens again is no duplicate.
story-duplicates =
    { $count ->
        [one] { $count } of the effects was a duplicate.
       *[other] { $count } of the effects were duplicates.
    }
# Follows a sentence that stands for many happenings, and is dated at the first. $time is such as "Day 1, 09:00:52.300".
story-until = This continued until { $time }.

## A poison record is one on which the consumer's code always throws an exception.

story-poison-stop =
    { $attempts ->
        [1] { $consumer } threw on the poison record { $event }.
       *[other] { $consumer } threw on the poison record { $event } { $attempts } times.
    }
story-poison-skip =
    { $attempts ->
        [1] { $consumer } threw on the poison record { $event }, and skipped it.
       *[other] { $consumer } threw on the poison record { $event } { $attempts } times, and skipped it.
    }
story-poison-retry =
    { $attempts ->
        [1] { $consumer } threw on the poison record { $event }, and will retry it for ever. Nothing behind it is handled.
       *[other] { $consumer } threw on the poison record { $event } { $attempts } times, and will retry it for ever. Nothing behind it is handled.
    }
story-poison-dead-letter =
    { $attempts ->
        [1] { $consumer } threw on the poison record { $event }, and set it aside on { $topic }.
       *[other] { $consumer } threw on the poison record { $event } { $attempts } times, and set it aside on { $topic }.
    }
story-gave-up =
    { $attempts ->
        [1] { $consumer } threw on { $event }, and has no retries left.
       *[other] { $consumer } threw on { $event } { $attempts } times, and has no retries left.
    }
story-gave-up-skip =
    { $attempts ->
        [1] { $consumer } threw on { $event }, and skipped it.
       *[other] { $consumer } threw on { $event } { $attempts } times, and skipped it.
    }
story-gave-up-dead-letter =
    { $attempts ->
        [1] { $consumer } threw on { $event }, and set it aside on { $topic }.
       *[other] { $consumer } threw on { $event } { $attempts } times, and set it aside on { $topic }.
    }
story-gave-up-caught =
    { $attempts ->
        [1] { $consumer } threw on { $event }. The `catch` around the batch took the exception.
       *[other] { $consumer } threw on { $event } { $attempts } times. The `catch` around the batch took the exception.
    }
story-retried-at-once =
    { $failures ->
        [1] { $consumer } threw on { $event }, and the next attempt succeeded.
       *[other] { $consumer } threw on { $event } { $failures } times, and the next attempt succeeded.
    }
# $failures counts the exceptions so far.
story-retrying = { $consumer } threw on { $event } (failure { $failures }), and tries again in { $length }.
# $moment is a step-moment of step.ftl.
story-caught = { $consumer } threw { $moment }. The exception was caught, and the consumer keeps running.
story-dropped = { $consumer } dropped { $events } from memory. Its next poll starts behind them.
story-restarting = KafkaJS closed { $consumer }, and starts it again in { $length }.
story-heartbeat-too-late = The next heartbeat of { $consumer } came too late. It is no member any more, so it cannot commit, and joins again.
story-heartbeat-rebalance = A heartbeat told { $consumer } of a rebalance. It ends its batch early, and joins again.
story-draining = { $consumer } waits for its workers before it gives up its partitions.

## Starts, stops and faults

story-started = { $consumer } started.
story-started-again = { $consumer } started again.
story-stopping = { $consumer } will stop when this turn of its loop ends.
story-stopped = { $consumer } stopped cleanly.
story-crashed = { $consumer } crashed { $moment }.
story-threw = { $consumer } threw an exception { $moment }, and `finally` called `close()`.
story-ended-by-poison = The record's exception left the loop of { $consumer }, and `finally` called `close()`.
story-failed = { $consumer } failed { $moment }, with `{ $error }`.
story-froze = { $consumer } froze. For { $length } it does nothing, and sends no heartbeats.
story-froze-at = { $consumer } froze { $moment }. For { $length } it does nothing, and sends no heartbeats.
story-thawed = { $consumer } woke up, and carries on where it was.
# The user has set a fault to happen later.
# $moment is a step-moment of step.ftl. With "-nth", it waits until that moment has come $nth times. "throw" is of an exception.
story-armed =
    { $fault ->
        [throw-nth] { $consumer } is armed to throw { $moment }, at match { $nth }.
        [throw] { $consumer } is armed to throw { $moment }.
        [freeze-nth] { $consumer } is armed to freeze for { $length } { $moment }, at match { $nth }.
        [freeze] { $consumer } is armed to freeze for { $length } { $moment }.
        [crash-nth] { $consumer } is armed to crash { $moment }, at match { $nth }.
       *[crash] { $consumer } is armed to crash { $moment }.
    }
story-disarmed = { $consumer } was disarmed.

## Losses. $count is how many events $events stands for.

story-lost-expired =
    { $count ->
        [1] { $events } left the log before { $group } had handled it: lost.
       *[other] { $events } left the log before { $group } had handled them: lost.
    }
story-lost-skipped =
    { $count ->
        [1] Group { $group } is past { $events } and has not handled it: lost, though still in the log.
       *[other] Group { $group } is past { $events } and has not handled them: lost, though still in the log.
    }
story-before-group-began = Group { $group } will not read { $events }, from before the group began.

## Repairs to an application's own database

story-snapshot = The database of { $group } was saved. Its offsets are no part of that.
# $time is such as "Day 1, 09:00:52.300".
story-restored = The database of { $group } is back as of { $time }. Its offsets have not moved.
story-wiped = The database of { $group } was emptied. Its offsets have not moved.
story-backfilled = The handler of { $group } ran on { $events }, read from an archive.
story-backfilled-nothing = The handler of { $group } threw, and got through no event from the archive.
story-reloaded =
    { $count ->
        [one] A reload from the source changed { $count } row of { $group }, and nothing else.
       *[other] A reload from the source changed { $count } rows of { $group }, and nothing else.
    }
