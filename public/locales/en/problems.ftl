### What is wrong with some input, and the likely fix.
###
### A message that says what is wrong is also used as a title, so it has no full stop. The one whose id adds "-fix"
### follows it. $word is the word to blame, already between backticks. Text between backticks is code, and is not
### translated.

## Putting the two together

# $problem is a whole sentence that lacks its full stop, and $fix is one or more whole sentences.
problems-with-fix = { $problem }. { $fix }

# The same, after the number of the scenario's line.
problems-at-line = Line { $line }: { $problem }. { $fix }

# Stands in for $word where the user wrote nothing between two quotes, in the rare messages that have no variant for
# that.
problems-empty-word = An empty value

## Commands and settings

problems-incomplete = Something is missing after { $word }

# $form is the form of the command, as code.
problems-incomplete-fix = Write `{ $form }`.

problems-unexpected =
    { $given ->
        [empty] An empty value does not belong here
       *[word] { $word } does not belong here
    }

# $form is the form of the command, as code.
problems-unexpected-fix = Write `{ $form }`, with quotes around a value that has spaces.

problems-repeated = { $word } is given twice
problems-keep-one = Keep one of them.

# $other is another option of the same command.
problems-conflict = { $word } cannot be used with `{ $other }`

# A target says where a preview resets the offsets to.
problems-second-target = { $word } cannot be used with another target

# $word begins with the quotation mark.
problems-unclosed-quote = The quote { $word } is never closed

problems-unclosed-quote-fix = Close it on the same line. Text with an apostrophe needs double quotes around it.

# A here-document is the shell's way to give a command lines of input, with <<EOF.
problems-unclosed-document = The here-document is never closed

problems-unclosed-document-fix = End it with a line that has only { $word }.

# $word is a program.
problems-no-input = { $word } has nothing to read

problems-no-input-fix = Give it lines with `<<EOF` (up to a line `EOF`), with `< FILE` or through a pipe.
problems-not-in-loop = The consumer's loop has no step { $word }

# $program is the whole loop, as code.
problems-not-in-loop-fix = Name a step of `{ $program }`.

problems-no-such-partition = `{ $topic }` has no partition { $word }

# "It" is the topic.
problems-no-such-partition-fix =
    { $count ->
        [one] It has { $count } partition, numbered from 0.
       *[other] It has { $count } partitions, numbered from 0.
    }

problems-fewer-partitions =
    { $count ->
        [one] The topic has { $count } partition, and Kafka cannot remove a partition
       *[other] The topic has { $count } partitions, and Kafka cannot remove a partition
    }
problems-fewer-partitions-fix = Give `partitions={ $count }` or more.

# $word is the option that sets the size of a batch. $least is the digits of its size with no padding.
problems-too-few-bytes = { $word } can only make a batch larger, and the batch is already { $least } bytes

problems-too-few-bytes-fix = Give `bytes={ $least }` or more.
problems-heartbeat-too-slow = Kafka requires `heartbeat.interval.ms` to be lower than `session.timeout.ms`
problems-heartbeat-too-slow-fix = Lower the first (3s by default) or raise the second (45s by default).

# $other is a setting with its value, such as client=java.
problems-only-with = { $word } can be used only with `{ $other }`

problems-only-with-fix = Remove it, or give that too.
problems-poll-interval-too-short = librdkafka requires `max.poll.interval.ms` to be at least `session.timeout.ms`
problems-poll-interval-too-short-fix = Raise the first, or lower the second (45s by default).
problems-mixed-protocols = The group has members under the other `group.protocol`, and Replay Lab does not simulate a live migration
problems-mixed-protocols-fix = Stop them first. One that crashed is still a member until its session ends.

# $word is a setting.
problems-transaction-too-long = { $word } is above the broker's `transaction.max.timeout.ms`

problems-transaction-too-long-fix = Lower the first (1m by default) or raise the second (15m by default).

# $word is a setting.
problems-compaction-lags = { $word } is above `max.compaction.lag.ms`

problems-compaction-lags-fix = Lower the first, or raise the second.

# $word is a consumer.
problems-already-running = { $word } is still running

problems-already-running-fix = Give the new consumer another name, or stop this one and let time pass until it has closed.

# $word is a group.
problems-no-snapshot = { $word } has no snapshot to restore

problems-no-snapshot-fix = Take a snapshot earlier, with `snapshot GROUP`.
problems-no-proof = There is no proof for this expectation to check
problems-no-proof-fix = Put `prove GROUP` above it.

# $word is a command.
problems-too-late = { $word } comes too late

problems-too-late-fix = Move it above the first `produce`, `start` or `advance`.
problems-version-not-first = `version` is not the first command
problems-version-not-first-fix = Move it to the top.

# Both are versions of the scenario language.
problems-newer-version = This was written for version { $word }, and this Replay Lab reads version { $version }

problems-newer-version-fix = Open it in a newer Replay Lab.
problems-broken-link = This link is incomplete or damaged
problems-broken-link-fix = Chat programs and mail can break long links. Ask for it again, or for the `.lab` file.
problems-no-commands = This file has no commands
problems-no-commands-fix = A scenario begins with, for example, `topic orders`.
problems-colour-codes = This text has a terminal's colour codes in it
problems-colour-codes-fix = Copy it again as plain text.
problems-not-utf8 = This file is not UTF-8 text
problems-not-utf8-fix = Save it as UTF-8 and open it again.

## A name that nothing has

problems-unknown-command = There is no command { $word }
problems-unknown-command-fix = The commands include `topic`, `group`, `produce`, `start`, `crash` and `advance`.
problems-unknown-option = There is no option { $word }
problems-unknown-option-fix = Check its spelling in the language reference.
problems-unknown-setting = There is no setting { $word }
problems-unknown-setting-fix = Settings have Kafka's names, such as `retention.ms` or `auto.offset.reset`.

# A step of a consumer's loop.
problems-unknown-step = There is no step { $word }

problems-unknown-step-fix = The steps include `poll`, `each(...)`, `commit`, `charge`, `email`, `increment` and `upsert`.

# A line of a lesson's file that begins with @.
problems-unknown-directive = There is no directive { $word }

problems-unknown-directive-fix = The directives of a lesson include `@title`, `@predict`, `@fix` and `@say`.
problems-unknown-lesson = There is no lesson or challenge { $word }
problems-unknown-lesson-fix = Choose one from the list.
problems-unknown-topic = There is no topic { $word }
problems-unknown-topic-fix = Create it first, with `topic NAME`.
problems-unknown-group = There is no group { $word }
problems-unknown-group-fix = Declare it first, with `group NAME topic=TOPIC`.
problems-unknown-consumer = There is no consumer { $word }
problems-unknown-consumer-fix = Start it first, with `start NAME group=GROUP`.

# A program of the console's shell.
problems-unknown-program = There is no program { $word }

problems-unknown-program-fix = Remove it. Only a Kafka tool, `grep`, `sort`, `awk`, `head`, `tail`, `wc` or `cat` can be used here.
problems-unknown-file = There is no file { $word }
problems-unknown-file-fix = Write it first, with `cat > FILE <<EOF` or `> FILE`.
problems-unknown-event = There is no event { $word }
problems-unknown-event-fix = Name events that have been produced to a topic that the group reads.
problems-unknown-key = There is no key { $word }
problems-unknown-key-fix = Name the key of an event on a topic that the group reads.
problems-unknown-transaction = There is no transaction { $word }
problems-unknown-transaction-fix = Begin it first, with `produce TOPIC txn=ID`.
problems-unknown-expectation = There is no expectation { $word }
problems-unknown-expectation-fix = After `expect`, write `log`, `offsets`, `group`, `consumer`, `proof` or `output`.

# Takes the place of the fix when a known name is close.
problems-did-you-mean = Did you mean `{ $nearest }`?

## A value that does not look as it should

problems-out-of-range =
    { $given ->
        [empty] An empty value is not in range
       *[word] { $word } is not in range
    }
problems-too-low-fix = Give `{ $least }` or more.
problems-too-high-fix = Give `{ $most }` or less.
problems-invalid-choice =
    { $given ->
        [empty] An empty value is not allowed here
       *[word] { $word } is not allowed here
    }

# $choices is a list of values, as code, parted by commas.
problems-invalid-choice-fix = Give one of { $choices }.

problems-invalid-duration =
    { $given ->
        [empty] An empty value is not a duration
       *[word] { $word } is not a duration
    }
problems-invalid-duration-fix = Write a number and its unit, with no space: `250ms`, `5s`, `10m`, `2h`, `7d` or `1h30m`.
problems-invalid-size =
    { $given ->
        [empty] An empty value is not a size
       *[word] { $word } is not a size
    }
problems-invalid-size-fix = Write bytes, or a binary unit: `500`, `10KiB` or `1MiB`.
problems-invalid-whole-number =
    { $given ->
        [empty] An empty value is not a whole number
       *[word] { $word } is not a whole number
    }
problems-invalid-whole-number-fix = Write digits only, such as `1000`.
problems-invalid-number =
    { $given ->
        [empty] An empty value is not a number
       *[word] { $word } is not a number
    }
problems-invalid-number-fix = Write digits, with a point for decimals: `60` or `9.99`.
problems-invalid-instant =
    { $given ->
        [empty] An empty value is not a date and time
       *[word] { $word } is not a date and time
    }
problems-invalid-instant-fix = Write the date, the time and the zone, in 1970 or later: `2026-01-05T09:00:00Z`.
problems-invalid-name =
    { $given ->
        [empty] An empty value is not a name
       *[word] { $word } is not a name
    }
problems-invalid-name-fix = Give 1 to 249 characters, with no `=`.
problems-invalid-topic-name =
    { $given ->
        [empty] An empty value is not a topic name that Kafka allows
       *[word] { $word } is not a topic name that Kafka allows
    }
problems-invalid-topic-name-fix = Give 1 to 249 ASCII letters, digits, `.`, `_` or `-`.
problems-invalid-event =
    { $given ->
        [empty] An empty value is not an event
       *[word] { $word } is not an event
    }
problems-invalid-event-fix = Events are named `e0`, `e1` and so on, in the order in which they are produced.
problems-invalid-events =
    { $given ->
        [empty] An empty value is not a list of events
       *[word] { $word } is not a list of events
    }
problems-invalid-events-fix = Write `e0,e3..e5`, `none` or `any`.
problems-invalid-offsets =
    { $given ->
        [empty] An empty value is not a list of offsets
       *[word] { $word } is not a list of offsets
    }
problems-invalid-offsets-fix = Write `0,3..5`, `none` or `any`.
problems-invalid-topic-partition =
    { $given ->
        [empty] An empty value is not a partition
       *[word] { $word } is not a partition
    }
problems-invalid-topic-partition-fix = Write the topic, a colon and the number: `orders:0`.
problems-invalid-ratio =
    { $given ->
        [empty] An empty value is not a ratio
       *[word] { $word } is not a ratio
    }
problems-invalid-ratio-fix = Give a number from 0 to 1, such as `0.5`.
problems-invalid-assignment =
    { $given ->
        [empty] An empty value is not a list of partitions
       *[word] { $word } is not a list of partitions
    }
problems-invalid-assignment-fix = Write the topic, a colon and the numbers: `orders:0,1`.
problems-invalid-on-error =
    { $given ->
        [empty] An empty value is not a way to handle an error
       *[word] { $word } is not a way to handle an error
    }
problems-invalid-on-error-fix = Give `stop`, `skip`, `retry`, `dlq:TOPIC`, `next-poll` or `seek`.
problems-invalid-delay =
    { $given ->
        [empty] An empty value is not a delay
       *[word] { $word } is not a delay
    }
problems-invalid-delay-fix = Give a topic and a duration, as in `retry:30s`, or `none`.
problems-invalid-seek-target =
    { $given ->
        [empty] An empty value is not a place to seek to
       *[word] { $word } is not a place to seek to
    }
problems-invalid-seek-target-fix = Give an offset, `earliest` or `latest`.
problems-invalid-rows =
    { $given ->
        [empty] An empty value is not a table
       *[word] { $word } is not a table
    }
problems-invalid-rows-fix = Write `table="a=1,b=2"`.
problems-invalid-reset-policy =
    { $given ->
        [empty] An empty value is not a reset policy
       *[word] { $word } is not a reset policy
    }
problems-invalid-reset-policy-fix = Give `earliest`, `latest`, `none` or, for example, `by_duration:PT1H`.

## A consumer's loop that makes no sense. $word is one of its steps.

problems-loop-no-poll = The loop never polls, so it gets no records
problems-loop-no-poll-fix = Begin it with `poll`.
problems-loop-second-poll = The loop polls twice, which would lose the first poll's records
problems-loop-second-poll-fix = Keep one `poll`.
problems-loop-no-each = The loop does nothing with its records
problems-loop-no-each-fix = Add `each(...)` after `poll`, in quotes: `loop="poll each(charge)"`.
problems-loop-each-before-poll = `each` comes before there are any records
problems-loop-each-before-poll-fix = Put `poll` first.
problems-loop-needs-each = { $word } needs a record, and there is none outside `each`
problems-loop-needs-each-fix = Move it inside `each(...)`.

# $block is a step that holds others.
problems-loop-inside = { $word } cannot be inside `{ $block }`

problems-loop-inside-fix = Move it outside the brackets.
problems-loop-takes-no-block = { $word } cannot contain other steps
problems-loop-takes-no-block-fix = Only `each`, `db`, `txn` and `async` take brackets.
problems-loop-needs-topic = { $word } needs a topic
problems-loop-needs-topic-fix = Write `publish:TOPIC` or `outbox:TOPIC`.
problems-loop-part-of-relay = { $word } is the second half of `relay`, and not a separate step
problems-loop-part-of-relay-fix = Write `relay`. A fault can name the moment between its halves as `before mark-sent`.
problems-loop-not-in-listener = { $word } cannot be used there, because this client polls and commits by itself
problems-loop-not-in-listener-fix = Write `poll each(...)` with the listener's steps inside, or use `client=java`. Spring commits as `ack-mode` says.
problems-loop-unbalanced = The brackets around { $word } do not match
problems-loop-unbalanced-fix = Write, for example, `poll each(charge) commit`.

## A file of the course. $word is a directive, unless a comment says otherwise.

problems-lesson-no-header = This does not begin as a lesson does
problems-lesson-no-header-fix = Make the first line `@lesson 1` or `@challenge 1`.
problems-lesson-misplaced = { $word } is not allowed here
problems-lesson-misplaced-fix = The manual's page on writing lessons lists the directives of each kind of step.
problems-lesson-empty = { $word } has no text
problems-lesson-empty-fix = Write the text after the directive, or remove the directive.
problems-lesson-lacks = { $word } is not complete

# $start is the word that the missing line begins with.
problems-lesson-lacks-fix = Add a line `{ $start }` to it.

problems-lesson-open-fence = A code block in { $word } is never closed
problems-lesson-open-fence-fix = End it with a line of three backticks.

# $word is a sum in braces.
problems-lesson-sum = { $word } cannot be calculated

problems-lesson-sum-fix = Use whole numbers, names from `@vary`, `+`, `-` and `*`.
problems-lesson-not-progress = This is not a progress file

# Export is the button that saves a learner's progress.
problems-lesson-not-progress-fix = Choose one that Export has written.

# $word is the address of a file.
problems-lesson-unreachable = { $word } could not be fetched

problems-lesson-unreachable-fix = Check the address and your connection, and try again.

## Limits. $most is a number, always above 1, and $size is a size with its unit, such as 1MiB.

problems-limit-records = This is over the limit of { $most } records in a scenario
problems-limit-records-fix = Produce fewer.

# The number of records multiplied by the number of groups.
problems-limit-ledger-entries = This is over the limit of { $most } for records multiplied by groups

problems-limit-ledger-entries-fix = Produce fewer records, or declare fewer groups.
problems-limit-copies = This is over the limit of { $most } copies of one event
problems-limit-copies-fix = Check for a loop that publishes to a topic that it reads.
problems-limit-outputs = This is over the limit of { $most } topics that one group publishes to
problems-limit-outputs-fix = Use another group for the rest.
problems-limit-transactional-ids = This is over the limit of { $most } transactional ids
problems-limit-transactional-ids-fix = Use an id again, after its transaction has ended.
problems-limit-topics = This is over the limit of { $most } topics
problems-use-fewer = Use fewer.
problems-limit-partitions = This is over the limit of { $most } partitions in all topics together
problems-limit-groups = This is over the limit of { $most } groups
problems-limit-consumers = This is over the limit of { $most } consumers
problems-limit-consumers-fix = Restart a consumer that is down, by its name.
problems-limit-armed-faults = This is over the limit of { $most } planned faults in one consumer
problems-limit-armed-faults-fix = Let some happen first, or use `nth=`.
problems-limit-years = This is over the limit of { $most } years of simulated time
problems-limit-years-fix = Advance by less.
problems-limit-steps = This is over the limit of { $most } steps in a scenario
problems-limit-steps-fix = Advance by less, or ask fewer questions about a long run. Also check for a consumer that repeats its work for ever.
# Said before the limit is reached. Each of the three numbers is in the hundreds or more.
problems-too-much-work = Sending and handling { $records } more records would take at least { $steps } steps, and the limit in a scenario is { $most }
problems-too-much-work-fix = Each record costs steps in every group, and more if it arrives alone. Produce fewer, send them together with `batch=`, or use fewer groups and partitions.
problems-limit-proof-depth = This is over the limit of { $most } faults in one run of a proof
problems-ask-for-fewer = Ask for fewer.
problems-limit-proof-records = This is over the limit of { $most } records in a proof
problems-limit-loop-steps = This is over the limit of { $most } steps in a loop
problems-limit-loop-steps-fix = Shorten the loop.
problems-limit-nesting = This is over the limit of { $most } levels of brackets in a loop
problems-limit-nesting-fix = A block cannot be inside a block of the same kind.
problems-limit-text-bytes = This is over the limit of { $size } of text
problems-use-count = Use `count=` instead of repeating lines.
problems-limit-commands = This is over the limit of { $most } commands in a scenario
problems-limit-files = This is over the limit of { $most } files
problems-limit-files-fix = Overwrite a file that is no longer needed.
problems-limit-file-bytes = This is over the limit of { $size } in all files
problems-limit-file-bytes-fix = Write less, or overwrite a file that is no longer needed.
problems-limit-tool-bytes = This is over the limit of { $size } read and printed by tools
problems-limit-tool-bytes-fix = Ask for less, for example with `--max-messages`.
problems-limit-lesson-bytes = This is over the limit of { $size } in a file of the course
problems-split-lesson = Split the lesson in two.
problems-limit-lesson-steps = This is over the limit of { $most } steps in a lesson
problems-limit-lesson-checks = This is over the limit of { $most } choices or goals in a step
problems-limit-variants = This is over the limit of { $most } sets of numbers in a lesson
problems-limit-variants-fix = Give `@vary` fewer values.
problems-limit-link-bytes = This is over the limit of { $size } in a link
problems-limit-link-bytes-fix = Share the `.lab` file instead.

## A scenario's own effects and offsets

problems-step-name-taken = A step already has the name { $word }
problems-step-name-taken-fix = Choose another name, or change the line that declares it.
problems-unknown-effect = There is no effect { $word }
problems-unknown-effect-fix = Declare it first, with `effect NAME like=charge`.
# $most is a number.
problems-limit-own-effects = A scenario can declare at most { $most } effects of one kind
problems-invalid-effect-name = An effect cannot have the name { $word }
problems-invalid-effect-name-fix = Begin with a letter, and use at most 40 letters, digits, `-` and `_`. Put other words in `label=`.
problems-invalid-field = { $word } does not name a field
problems-invalid-field-fix = Write the names that lead to it with dots between them, such as `order.total`.
problems-invalid-short-text = { $word } cannot be shown here
problems-invalid-short-text-fix = Write one line of 1 to { $most } characters.
problems-topic-has-begun = This topic exists, so its first offsets cannot change
problems-topic-has-begun-fix = Move `first=` to the line that creates the topic.
problems-offsets-for-partitions =
    { $count ->
        [one] The topic has { $count } partition, and `first` has another number of offsets
       *[other] The topic has { $count } partitions, and `first` has another number of offsets
    }
problems-offsets-for-partitions-fix = Give one offset for all partitions, or one for each.

## Lines from a runbook

problems-foreign-wrapper = { $word } is not simulated
problems-foreign-wrapper-fix = Remove it and its own arguments, and keep the command that it runs.
problems-foreign-program = { $word } is not simulated
problems-foreign-program-fix = Remove it. You can use Kafka's tools, `grep`, `sort`, `awk`, `head`, `tail`, `wc`, `cat`, `echo`, `seq` and `sleep`.
problems-foreign-control = { $word } belongs to a shell's loop or condition, and this is not a shell
problems-foreign-control-fix = Remove it, and write each command on a line of its own.
problems-foreign-container = { $word } works here only with `exec`
problems-foreign-container-fix = Remove the line, or keep only the Kafka tool in it. To stop or start a consumer, use `stop` and `start`.
problems-foreign-substitution = A command inside another command is not run here
problems-foreign-substitution-fix = Remove `$(...)` or the backticks, and write the value that it would give.
problems-foreign-background = A command cannot run in the background here
problems-foreign-background-fix = Remove the `&`.
problems-foreign-script = { $word } can run only one command or pipeline here
problems-foreign-script-fix = Remove it with its `-c` and its quotes, and write each command on a line of its own.
problems-foreign-conditional = { $word } cannot follow `&&` or `||`
problems-foreign-conditional-fix = Remove the `&&` or `||`, and put the command on a line of its own.
problems-foreign-tool = { $word } is not among the Kafka tools that are simulated
problems-foreign-tool-fix = Remove the line. `help` lists the tools.
problems-foreign-succeeded = { $word } is an older way to run one of Kafka's tools
problems-foreign-succeeded-fix = Use `{ $successor }` instead, with `--bootstrap-server` for the address.
problems-foreign-pattern = The pattern { $word } has a part that is not understood here
problems-foreign-pattern-fix = Use only `. * + ? | ^ $`, `[...]` and `(...)`, with no `*` or `+` after a group. `grep -F` finds plain text.
problems-foreign-awk = This `awk` does not understand { $word }
problems-foreign-awk-fix = Remove that part. It can select lines by `/text/` or by a comparison, `print` columns, and add them with `+=`.
problems-unset-variable = { $word } is not the name of a topic, and no line has given it a value
problems-unset-variable-fix = Write the real name, or set the variable first with `NAME=value`.
problems-limit-variables = A scenario can set at most { $most } variables
problems-limit-pasted-lines = Pasted text can have at most { $most } lines
problems-limit-pasted-lines-fix = Keep only the lines about your own group and its topics.

## Switches. A switch is a variable that the reader sets, and each of its positions has a label.

problems-limit-positions = A scenario's switches can have at most { $most } combinations of positions
problems-unknown-switch = There is no switch { $word }
problems-unknown-switch-fix = Declare it on an earlier line, with `switch NAME LABEL=VALUE LABEL=VALUE`.
problems-invalid-switch-name = { $word } cannot be the name of a switch
problems-invalid-switch-name-fix = Use the letters A to Z, digits and `_`, and begin with a letter.
problems-no-such-position = The switch has no position { $word }

# $labels lists them, as code.
problems-no-such-position-fix = Its positions are `{ $labels }`.
