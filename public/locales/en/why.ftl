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
why-group-lag-of-one = { $group } has handled every record, but its lag does not reach 0.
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
# A heading and its note, as one line of the console.
why-note = { $heading }: { $note }
why-origin-setting = The setting `{ $setting }`.
# A line of the scenario.
why-origin-line = Line { $line }: `{ $command }`
why-origin-setting-in-line = The setting `{ $setting }`, in line { $line }: `{ $command }`
why-origin-none = No single line or setting. The scenario was run without each likely one, and the outcome was the same.

## From here on, each stands under why-heading-rule.

why-once-rule = A record is handed out from the consumer's position, and only a move back hands it out again.
why-harmless-rule = Kafka delivers at least once. An effect that is safe to repeat makes that look like once.
why-took-hold-once-rule = The event reached the loop more than once. Only one of those times left an effect, so nothing was repeated.
why-phantom-rule = Under `read_uncommitted`, Java's default, a consumer gets a transaction's records before it is known whether they count.
why-aborted-rule = An aborted transaction's records keep their offsets, but a `read_committed` consumer steps over them.
why-dead-lettered-rule = A dead-letter topic lets the partition move on. The event is not handled until someone sends it back.
why-compacted-rule = Compaction keeps each key's latest record. It keeps the state, and not the history.
why-bug-rule = Code with a bug wrote a wrong value, and Kafka cannot see that. A fix changes only what is written after it.
why-out-of-order-rule = An upsert keeps whatever is written last, and an older event came last.
why-reloaded-ahead-rule = A reload copies the source as it is now. That includes events which the group has not handled yet.
why-handled-after-reload-rule = A reload does not move the offsets. It had already counted an event, and the group then added that event again.
why-row-written-rule = A row holds what its last write left. Kafka does not know what is in the table.
why-row-unwritten-rule = A key gets a row only when the loop writes one for it.
why-deleted-by-age-rule = A check deletes a segment once its newest record is older than `retention.ms`, read or not.
why-deleted-by-size-rule = A check deletes the oldest segment while the partition would still hold `retention.bytes` without it.
why-deleted-by-log-start-rule = A segment that lies wholly behind the log start goes at the next check.
why-overtaken-in-retry-rule = Kafka keeps order only inside one partition. A record that goes through a retry topic is handled after the newer records of its key.
why-overtaken-by-worker-rule = Several workers finish in any order. So an older event of a key can be written after a newer one.

## An effect happened again

why-repeat-ending-rule = A position lives in the consumer's memory. Its successor starts from the commit, and repeats all that came after.
why-repeat-poison-rule = A record on which the handler threw ended the consumer before it committed. The next consumer starts from the commit, and repeats all that came before that record.
why-repeat-poll-timeout-rule = A member that takes longer than `max.poll.interval.ms` over one poll loses its partitions, and its commit is refused.
why-repeat-session-timeout-rule = A member that is silent for its session timeout is dropped. It may wake and finish its batch beside the new owner.
why-repeat-rebalance-rule = A partition's new owner starts from the commit, whatever the old one had done since.
why-repeat-replay-rule = A replay moves the commit back, and Kafka keeps no record of which effects have happened.
why-repeat-no-valid-offset-rule = With no valid offset, `auto.offset.reset` decides, and it knows nothing of what was handled.
why-repeat-transaction-failed-rule = A Kafka transaction takes back what it published and committed, and nothing else.
why-repeat-producer-retry-rule = A producer cannot tell a lost write from a lost acknowledgement, so it sends again.
why-repeat-redrive-rule = A redrive writes a new record, and every group that reads the topic gets it.
why-repeat-backfill-rule = A backfill runs the handler on whatever it is given.
why-repeat-shared-partition-rule = Two consumers had the partition at once: one that names its own partitions is no member, and nothing fences it.
why-repeat-upstream-rule = Group { $group } wrote the event again, and to Kafka that is a new record.
why-repeat-shared-topic-rule = Group { $group } wrote a copy of the event to a topic that this group reads too. Every reader of a topic gets all its records, also those that another group wants to retry.
why-repeat-back-to-commit-rule = A consumer that loses its position starts from the commit, and repeats all that came after.
why-repeat-twice-in-loop-rule = The loop has this effect twice.
why-repeat-own-offset-rule = A committed offset names the next record to read. This loop commits the record's own offset, without + 1, so each new owner reads that record again.
why-repeat-commit-moved-back-rule = Kafka keeps the last commit, even if it is lower than the one before. A slow worker committed after a quick one, and so moved the commit back.
why-repeat-seek-rule = After a `seek`, the consumer gets every record from that offset on, whether or not it has handled them.
why-repeat-seek-on-assign-rule = A seek in the rebalance listener overrides the commit. It happens at every start and after every rebalance.
why-repeat-retry-rule = After an exception, the record is handled again from its beginning. The effects that came before the exception happen again.
why-repeat-no-heartbeat-rule = KafkaJS sends heartbeats only between messages. If one message takes longer than the session, the consumer is removed, cannot commit, and gets that message again.
why-repeat-relay-rule = The relay publishes a row, and then marks it as sent. If it is stopped between the two, the row is published again. An outbox gives at-least-once delivery.

## An event was lost

why-lost-expired-rule = Retention deletes by age and size. It does not wait for any consumer.
why-lost-deleted-by-tool-rule = An operator's deletion does not wait for any consumer.
why-lost-early-commit-rule = A commit says that everything before it is done, and `commitSync()` covers the whole poll.
why-lost-commit-before-worker-rule = The loop commits as soon as it has given a record to the worker. So the commit can pass a record that is still in the worker's queue.
why-lost-commit-in-close-rule = With auto-commit on, `close()` commits every position, handled or not.
why-lost-auto-commit-rule = Auto-commit takes whatever earlier polls returned as done, even if it is still in a worker's queue.
why-lost-commit-by-timer-rule = librdkafka's timer commits whatever offset is stored. By default that happens as the record is handed over, before the work is done.
why-lost-reset-policy-rule = With no valid offset, `auto.offset.reset` decides, and `latest` or `by_duration` passes over records that are still in the log.
why-lost-before-group-began-rule = A new group has no commit, so `auto.offset.reset` decides where it begins. The default is `latest`.
why-lost-skipped-by-tool-rule = A reset moves the commit wherever it is told, past unread records too.
why-lost-poison-skipped-rule = A skipped record is committed like any other, and only a log line is left of it.
why-lost-marked-early-rule = The event was in the seen table though its effect had not landed, so the repeat that would have mended that was skipped.
why-lost-database-lost-rule = Offsets are no part of the application's database. It went back in time, and they did not.
why-lost-commit-past-worker-rule = A commit covers every earlier offset of its partition. One worker committed a later record while this one was not finished.
why-lost-dropped-rule = `poll()` moves the position past its whole batch. After a `catch` around the batch, the next poll does not bring back the records that were not handled.
why-lost-seek-rule = A `seek` moves the position, and the records that it passes over are not read.
why-lost-seek-on-assign-rule = A seek in the rebalance listener overrides the commit. The records that it passes over are not read.

## A group has not got to an event yet

why-stall-caught-up-rule = Its position is at the end of the log. A consumer gets only what lies ahead of it.
why-stall-working-rule = Records are handled in order, and the clock moves only when you let it.
why-stall-unassigned-rule = No consumer has the partition. One with `assign` reads only the partitions that it names. A classic group finds a new partition only when its leader's metadata is `metadata.max.age.ms` old.
why-stall-no-recent-record-rule = With no record recent enough, `by_duration` gives the partition no position at all.
why-stall-open-transaction-rule = An open transaction holds back `read_committed` readers, and any new owner of the offsets that it carries.
why-stall-rebalancing-rule = A partition has no reader while it changes hands, and an eager rebalance takes them all.
why-stall-silent-owner-rule = The broker cannot tell a dead member from a slow one, so it waits for the session to run out.
why-stall-frozen-rule = A frozen consumer keeps its partitions until its session runs out.
why-stall-always-evicted-rule = The records of one poll take longer than `max.poll.interval.ms`. The consumer loses its partitions before it can commit, gets the same records again, and never gets further.
why-stall-transactions-fail-rule = Each transaction fails before it can commit. The consumer goes back to its commit, gets the same records again, and never gets further.
why-stall-commits-fail-rule = While a group has members, the broker refuses the commits of a consumer that names its own partitions.
why-stall-poisoned-rule = A partition is read in order, so nothing gets past a record that is retried for ever.
why-stall-all-down-rule = Kafka pushes nothing. Records wait in the log until a consumer polls, or until they expire.
why-stall-failed-on-poison-rule = The handler threw an exception on a record, and that ended the consumer. The record is not committed, so the next consumer gets it again.
why-stall-failed-rule = An exception from the Kafka client ended the consumer. Nothing reads until a consumer runs again.
why-stall-no-consumer-rule = A group is only a name and its commits. Nothing reads until a consumer runs.
why-stall-own-offset-rule = A committed offset names the next record to read. This loop commits the record's own offset, without + 1, so the lag stays at 1.
why-stall-delayed-rule = A record of a topic with a `delay` waits until it is old enough. Its partition is paused until then.
why-stall-backing-off-rule = The handler threw an exception, and the consumer waits before it tries again. The records behind that one wait too.
why-stall-paused-rule = A paused consumer keeps polling and keeps its partitions, but gets no records until `resume`.
why-stall-no-relay-rule = A row in the outbox is published only by a `relay`, and this loop has none.
why-stall-sessions-expire-rule = KafkaJS sends heartbeats only between messages. One message takes longer than the session, so the consumer is removed each time before it can commit.

## The rule that keeps a segment in the log. "It" is the segment.

why-kept-empty = An empty active segment is never deleted: the next record goes there.
why-kept-no-delete-policy = Retention applies only if `cleanup.policy` has `delete`.
why-kept-no-time-limit = Its topic has no limit on age.
why-kept-too-young = Segments expire, not records: it stays until its newest record is older than `retention.ms`. If nothing more is written to it, it goes in { $length }.
why-kept-newer-record = This record is older than `retention.ms`, but segments expire, not records. A segment takes new records for as long as `segment.ms`, and stays until the newest of them is old enough. If nothing more is written to it, it goes in { $length }.
why-kept-shielded = It is old enough, but deletion stops at the first segment that has to stay, and one before it does.
why-kept-awaits-check = It is due, but retention acts only at its checks. The next is in { $length }.
# These two follow the rule. $age and $limit are lengths of time here.
why-kept-age = Its newest record is { $age } old, and `retention.ms` is { $limit }.
# $rest and $limit are numbers of bytes.
why-kept-size = Deleting it would leave { $rest } bytes in the partition, which is under `retention.bytes` ({ $limit }). Kafka deletes by size only if at least that much remains.
