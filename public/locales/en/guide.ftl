### The card that says what to try next. Each piece of advice is followed here by its button, if it has its own.

guide-untitled = Untitled scenario
guide-more-to-run = The scenario has more to run.
# A button. $title is that of the next example.
guide-next-example = Next: { $title }
guide-no-topic = The broker is empty. Everything in Kafka begins with a topic.
guide-create-topic = Create a topic
guide-no-group = Records stay in the log whether or not anyone reads them. Add a group to read them.
guide-create-group = Create a group
guide-no-consumer = The group has code, but nothing runs it yet.
guide-start-consumer = Start a consumer
guide-consumer-down = { $consumer } is down, and its position went with it. Only the committed offset says where to resume.
# $error is the name of an exception.
guide-consumer-failed = { $consumer } ended with `{ $error }`. If nothing is changed, it may fail again. The Why? tab looks for a remedy.
guide-has-work = There is work to do, and the clock moves only when you let it.
# Two buttons, each under a remark from notices.ftl on a consumer that cannot go on.
guide-commit = Commit the transaction
guide-change-group = Change the group's settings
guide-quiet = All is quiet. Produce a record, jump ahead in time, replay, or let us stage a crash: four new records, and a kill after the second.
guide-damaged = The damage is done, and stays on record. To see how another loop bears a crash, edit the loop, then stage one on four new records.
guide-stage-crash = Stage a crash
