### The line that answers the user's last action, when story.ftl has nothing to tell. $length, $age and $left are lengths of time.

answer-only-printed = That changed nothing. The console has what it printed.
answer-line-ran = That line ran. The console has anything that it printed.
answer-broker-set = The broker now has those settings.
# $status is the label beside the consumer's name, from status.ftl.
answer-consumer-status = { $consumer }: { $status }.

## After a jump in time

answer-nothing-expired = { $length } passed. Nothing expired: the newest record of the oldest segment is { $age } old, and it goes in { $left }.
answer-nothing-due = { $length } passed. Nothing was due.

## After Play, Step or Next event, which are buttons

answer-all-down = Nothing to do: no consumer is up, and nothing is due to expire.
answer-all-down-until = Nothing to do: no consumer is up. Something expires in { $length }, and Next event goes there.
answer-caught-up = Nothing to do: no record is waiting for a consumer that is up, and nothing is due to expire.
answer-caught-up-until = Nothing to do: no record is waiting for a consumer that is up. Something expires in { $length }, and Next event goes there.
