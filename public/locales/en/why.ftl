### The questions that begin with "why", and their answers.
###
### $event, $group and $partition are names, such as e2, billing and orders-0. $length is a length of time.

## Questions on offer

why-ask-duplicated = Why is { $event } duplicated?
why-ask-lost = Why is { $event } lost?
why-ask-never-read = Why is { $event } never read?
why-ask-pending = Why is { $event } pending?
why-ask-phantom = Why is { $event } phantom?
why-ask-aborted = Why is { $event } aborted?
why-ask-dead-lettered = Why is { $event } dead-lettered?
why-ask-compacted = Why is { $event } compacted?
why-ask-stall = Why is nothing being consumed?
why-ask-segment = Why is the oldest segment of { $partition } still here?

## The first line of an answer

# $fate is a status-fate label of status.ftl. It agrees with nothing, so set it in quotes or after a colon if need be.
why-event = For { $group }, { $event } is { $fate }.
why-group-reading = Group { $group } is reading.
why-group-caught-up = Group { $group } has nothing left to read.
why-group-held-up = Group { $group } is held up.
why-segment-deleted = The segment of { $partition } from offset { $offset } has been deleted.
why-segment-kept = The segment of { $partition } from offset { $offset } is still here.

## The first line of an answer about one key of a group's table. It has $value, and should have $right.

why-row-right = For { $key }, the table of { $group } has { $value }, as the source does.
why-row-wrong = For { $key }, the table of { $group } has { $value }, where the source has { $right }.
why-row-extra = For { $key }, the table of { $group } has { $value }, where the source has no row.
why-row-missing = For { $key }, the table of { $group } has no row, where the source has { $right }.
why-row-absent = For { $key }, the table of { $group } has no row, as the source does.

## The notes that end an answer, each under a heading

why-heading-origin = It began with
why-heading-rule = The rule
why-heading-action = What to do
why-heading-prevention = What would prevent it
# A heading and its note, as one line of the console.
why-note = { $heading }: { $note }
why-origin-setting = The setting `{ $setting }`.
# A line of the scenario.
why-origin-line = Line { $line }: `{ $command }`

## From here on, a rule stands under why-heading-rule, and its remedy under one of the two headings after that.

why-once-rule = A record is handed out from the consumer's position, and only a move back hands it out again.
why-harmless-rule = Kafka delivers at least once. An effect that is safe to repeat makes that look like once.
why-phantom-rule = Under `read_uncommitted`, Java's default, a consumer gets a transaction's records before it is known whether they count.
why-phantom-remedy = Read with `isolation.level=read_committed`.
why-aborted-rule = An aborted transaction's records keep their offsets, but a `read_committed` consumer steps over them.
why-aborted-remedy = Nothing is wrong for the reader. The producer must send it again, in a transaction that commits.
why-dead-lettered-rule = A dead-letter topic lets the partition move on. The event is not handled until someone sends it back.
why-dead-lettered-remedy = Fix the handler (`handles-poison=true`), then `redrive`. It will arrive out of order, so write by version.
why-compacted-rule = Compaction keeps each key's latest record. It keeps the state, and not the history.
why-compacted-remedy = Use `cleanup.policy=delete` for events that must each be handled, or a `min.compaction.lag.ms` longer than any consumer's delay.
why-bug-rule = Each event was handled once, by code that wrote the wrong value. Kafka cannot see that.
why-bug-remedy = Deploy the fix, then replay the events that it spoilt, or `reload` from the source.
why-out-of-order-rule = An upsert keeps whatever is written last, and an older event came last.
why-out-of-order-remedy = Write with `upsert-if-newer`. If a replay is still under way, the row will be right when it ends.
why-deleted-by-age-rule = A check deletes a segment once its newest record is older than `retention.ms`, read or not.
why-deleted-by-age-remedy = A longer `retention.ms`.
why-deleted-by-size-rule = A check deletes the oldest segment while the partition would still hold `retention.bytes` without it.
why-deleted-by-size-remedy = A larger `retention.bytes`.
why-deleted-by-log-start-rule = A segment that lies wholly behind the log start goes at the next check.

## An effect happened again

why-repeat-ending-rule = A position lives in the consumer's memory. Its successor starts from the commit, and repeats all that came after.
why-repeat-poll-timeout-rule = A member that takes longer than `max.poll.interval.ms` over one poll loses its partitions, and its commit is refused.
why-repeat-poll-timeout-remedy = Lower `max.poll.records`, or raise `max.poll.interval.ms`.
why-repeat-session-timeout-rule = A member that is silent for its session timeout is dropped. It may wake and finish its batch beside the new owner.
why-repeat-session-timeout-remedy = A session timeout longer than the longest stall.
why-repeat-rebalance-rule = A partition's new owner starts from the commit, whatever the old one had done since.
why-repeat-rebalance-remedy = Commit before giving up a partition.
why-repeat-replay-rule = A replay moves the commit back, and Kafka keeps no record of which effects have happened.
why-repeat-replay-remedy = Replay with the effect taken out of the loop.
why-repeat-no-valid-offset-rule = With no valid offset, `auto.offset.reset` decides, and it knows nothing of what was handled.
why-repeat-no-valid-offset-remedy = Keep commits for longer than any outage (`offsets.retention.minutes`), or fail loudly with `none`.
why-repeat-transaction-failed-rule = A Kafka transaction takes back what it published and committed, and nothing else.
why-repeat-producer-retry-rule = A producer cannot tell a lost write from a lost acknowledgement, so it sends again.
why-repeat-producer-retry-remedy = `enable.idempotence=true`.
why-repeat-redrive-rule = A redrive writes a new record, and every group that reads the topic gets it.
why-repeat-redrive-remedy = Redrive to a topic that only the failed group reads.
why-repeat-backfill-rule = A backfill runs the handler on whatever it is given.
why-repeat-backfill-remedy = Backfill only the events that are missing.
why-repeat-shared-partition-rule = Two consumers had the partition at once: one that names its own partitions is no member, and nothing fences it.
why-repeat-shared-partition-remedy = Subscribe, so that the group gives each partition one owner.
why-repeat-upstream-rule = Group { $group } wrote the event again, and to Kafka that is a new record.
why-repeat-upstream-remedy = Against a crash upstream: publish inside `txn(...)`, and read with `read_committed`. Against a replay there: make the effect safe to repeat: an idempotency key, an upsert, or a seen table in the same database transaction.
why-repeat-twice-in-loop-rule = The loop has this effect twice.
why-repeat-twice-in-loop-remedy = Take one of them out.

## One of these ends the remedy for a repeat, by the guard that the loop already has.

why-guard-none = Make the effect safe to repeat: an idempotency key, an upsert, or a seen table in the same database transaction.
why-guard-key = An idempotency key guards only the charge, and only for `key.ttl`: keep it longer than any repeat can take.
why-guard-seen-table = A seen table guards only what is written with it in one database transaction, and only for `seen.ttl`. An outside effect needs an idempotency key.

## An event was lost

why-lost-expired-rule = Retention deletes by age and size. It does not wait for any consumer.
why-lost-expired-remedy = Keep records for the longest outage plus the time to catch up, and alert on the time left. Now only a `backfill` or `reload` can help.
why-lost-deleted-by-tool-rule = An operator's deletion does not wait for any consumer.
why-lost-deleted-by-tool-remedy = Check every group's commit first.
why-lost-early-commit-rule = A commit says that everything before it is done, and `commitSync()` covers the whole poll.
why-lost-early-commit-remedy = Commit after the work, or commit each record's own offset. The record is still in the log, unless it has expired, so a replay can get it.
why-lost-commit-in-close-rule = With auto-commit on, `close()` commits every position, handled or not.
why-lost-commit-in-close-remedy = Turn `enable.auto.commit` off, and commit after the work.
why-lost-auto-commit-rule = Auto-commit takes whatever earlier polls returned as done, even if it is still in a worker's queue.
why-lost-auto-commit-remedy = Finish a poll's records before the next poll, or commit only what the worker has done.
why-lost-commit-by-timer-rule = librdkafka's timer commits whatever offset is stored. By default that happens as the record is handed over, before the work is done.
why-lost-commit-by-timer-remedy = Set `enable.auto.offset.store=false`, and store each offset only once its work is done, a worker's too.
why-lost-reset-policy-rule = With no valid offset, `auto.offset.reset` decides, and `latest` or `by_duration` passes over records that are still in the log.
why-lost-reset-policy-remedy = Use `earliest`, or `none` to fail loudly.
why-lost-before-group-began-rule = A new group has no commit, so `auto.offset.reset` decides where it begins. The default is `latest`.
why-lost-before-group-began-remedy = Use `earliest`, or reset the group's offsets before it starts.
why-lost-skipped-by-tool-rule = A reset moves the commit wherever it is told, past unread records too.
why-lost-skipped-by-tool-remedy = Preview it first. A reset back can still get the record.
why-lost-poison-skipped-rule = A skipped record is committed like any other, and only a log line is left of it.
why-lost-poison-skipped-remedy = Use `on-error=dlq:TOPIC`, so that it can be redriven.
why-lost-marked-early-rule = The event was in the seen table though its effect had not landed, so the repeat that would have mended that was skipped.
why-lost-marked-early-remedy = Mark it seen after the effect, or in the same database transaction.
why-lost-database-lost-rule = Offsets are no part of the application's database. It went back in time, and they did not.
why-lost-database-lost-remedy = Reset the offsets to where they stood at the snapshot, or `reload` from the source.

## A group has not got to an event yet

why-stall-caught-up-rule = Its position is at the end of the log. A consumer gets only what lies ahead of it.
why-stall-caught-up-remedy = Produce a record, or replay.
why-stall-working-rule = Nothing is in its way. Records are handled in order, and the clock moves only when you let it.
why-stall-working-remedy = Press Play, or `advance`.
why-stall-unassigned-rule = No consumer has the partition. A classic group finds a new one only when its leader's metadata is `metadata.max.age.ms` old.
why-stall-unassigned-remedy = Wait for that, or start a consumer that reads it.
why-stall-no-recent-record-rule = With no record recent enough, `by_duration` gives the partition no position at all.
why-stall-no-recent-record-remedy = Produce a record, or use another reset policy.
why-stall-open-transaction-rule = An open transaction holds back `read_committed` readers, and any new owner of the offsets that it carries.
why-stall-open-transaction-remedy = End it, or wait for `transaction.timeout.ms`.
why-stall-rebalancing-rule = A partition has no reader while it changes hands, and an eager rebalance takes them all.
why-stall-rebalancing-remedy = Let it finish. `cooperative-sticky` or `group.protocol=consumer` pause less.
why-stall-silent-owner-rule = The broker cannot tell a dead member from a slow one, so it waits for the session to run out.
why-stall-silent-owner-remedy = A shorter session timeout, or a `group.instance.id` so that a restart takes over at once.
why-stall-frozen-rule = A frozen consumer keeps its partitions until its session runs out.
why-stall-frozen-remedy = Wait, or start another consumer to take over then.
why-stall-poisoned-rule = A partition is read in order, so nothing gets past a record that is retried for ever.
why-stall-poisoned-remedy = Limit the retries, and use `on-error=dlq:TOPIC`.
why-stall-all-down-rule = Kafka pushes nothing. Records wait in the log until a consumer polls, or until they expire.
why-stall-all-down-remedy = Start a consumer.
why-stall-no-consumer-rule = A group is only a name and its commits. Nothing reads until a consumer runs.
why-stall-no-consumer-remedy = Start a consumer.

## The rule that keeps a segment in the log. "It" is the segment.

why-kept-empty = An empty active segment is never deleted: the next record goes there.
why-kept-no-delete-policy = Retention applies only if `cleanup.policy` has `delete`.
why-kept-no-limit-reached = It has no limit in time to reach, and the log is within `retention.bytes`.
why-kept-too-young = Segments expire, not records: it stays until its newest record is older than `retention.ms`. If nothing more is written to it, it goes in { $length }.
why-kept-shielded = It is old enough, but deletion stops at the first segment that has to stay, and one before it does.
why-kept-awaits-check = It is due, but retention acts only at its checks. The next is in { $length }.
