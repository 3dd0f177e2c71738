### The answer of `prove`, which tries every way to place a few faults in a run. Each such way is a schedule.

## The two questions. "It" is the group's loop.

proof-can-lose = Can it lose an event?
proof-can-duplicate = Can it duplicate an effect?

## The title of the scenario that shows the harm. $group is the group's name.

proof-title-lost = How { $group } can lose an event
proof-title-duplicated = How { $group } can duplicate an effect

## The reason for a verdict. $events names one or more events, such as e0,e1. $faults is one fault, as code, or a list
## of them.

# Adds one more fault to such a list.
proof-faults = { $earlier }, then { $last }

proof-lost = With { $faults }: { $events } lost.
proof-lost-without-fault = With no fault at all: { $events } lost.
proof-duplicated = With { $faults }: { $events } duplicated.
proof-duplicated-without-fault = With no fault at all: { $events } duplicated.
proof-never-lost = No schedule within these bounds left an event lost.
proof-never-duplicated = No schedule within these bounds left an event duplicated.
proof-cut-short = The search was cut short, so this is no proof.
proof-unsettled =
    { $count ->
        [one] { $count } run never settled, so this is no proof.
       *[other] { $count } runs never settled, so this is no proof.
    }

## The verdict, as a badge beside the question

proof-yes = yes
proof-no = no
proof-unknown = unknown

# The same in the console, where it stands between the question and the reason.
proof-verdict =
    { $verdict ->
        [yes] Yes.
        [no] No.
       *[unknown] Unknown.
    }

## The bounds. "It" is the search. $kinds lists the kinds of fault by their commands, such as "crash, throw".

proof-bounds =
    With { $records ->
        [one] { $records } record
       *[other] { $records } records
    } and up to { $depth ->
        [one] { $depth } fault
       *[other] { $depth } faults
    } ({ $kinds }), it ran { $schedules ->
        [one] { $schedules } schedule
       *[other] { $schedules } schedules
    }.

# $merged counts the schedules that were not run to the end, since they reached the same state as another.
proof-bounds-merged =
    With { $records ->
        [one] { $records } record
       *[other] { $records } records
    } and up to { $depth ->
        [one] { $depth } fault
       *[other] { $depth } faults
    } ({ $kinds }), it ran { $schedules ->
        [one] { $schedules } schedule
       *[other] { $schedules } schedules
    }, and merged { $merged } with equal ones.

proof-uncovered = It does not cover replays, or outages longer than retention, `key.ttl` or `seen.ttl`.
