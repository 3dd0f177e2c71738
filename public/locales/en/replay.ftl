### The Replay dialog, which resets a group's offsets, and the forecast of what the replay would do.

## The ways to say where the offsets should go

replay-mode-earliest = Earliest
replay-mode-time = Time
replay-mode-duration = Duration
replay-mode-offset = Offset
replay-mode-shift = Shift
replay-mode-per-partition = Per partition
replay-mode-latest = Latest

## The label before the field that takes the value

replay-value-time = The first record at or after (UTC)
replay-value-duration = Go back by
replay-value-offset = The next offset to read
replay-value-shift = Move the commit by

## What stands in the way

replay-no-partition = Tick at least one partition.
replay-no-time = Pick a whole date and time, from 1970 on.

# $consumers is a list of names.
replay-first-stops = Kafka resets only a group with no members, so this first stops { $consumers }, letting any batch in hand finish.

replay-first-waits = Kafka resets only a group with no members, so this first waits for the dead member's session to run out.

## The cells of the table, which has a row for each partition

# The offsets at which the log starts and ends. The spaces do not break.
replay-log = { $start }{"\u00A0"}to{"\u00A0"}{ $end }

# In place of the committed offset, if there is none.
replay-no-commit = none

# The committed offset at present, and after the consumers have stopped.
replay-commit-moves = { $now } now, { $stopped } once stopped

replay-commit-appears = none now, { $stopped } once stopped
replay-commit-goes = { $now } now, none once stopped

## What the group does with a partition after the reset

replay-unchanged = no change
replay-reads-again =
    { $count ->
        [one] reads { $count } record again
       *[other] reads { $count } records again
    }
replay-skips =
    { $count ->
        [one] skips { $count } record
       *[other] skips { $count } records
    }
replay-reads =
    { $count ->
        [one] reads { $count } record
       *[other] reads { $count } records
    }

## The forecast, a line each. "It" is the replay. $again counts the records that the group has had before, and $anew
## the others.

replay-forecast-cut-short = The preview was cut short. These figures are as far as it got.
replay-forecast-no-consumer = The group has no consumer, so nothing is read until one starts.
replay-forecast-harmless = It repeats no charge and no email.
replay-forecast-repairs =
    { $count ->
        [one] It repairs { $count } row.
       *[other] It repairs { $count } rows.
    }
replay-forecast-recovers =
    { $count ->
        [one] It recovers { $count } lost event.
       *[other] It recovers { $count } lost events.
    }
replay-forecast-loses =
    { $count ->
        [one] It loses { $count } event.
       *[other] It loses { $count } events.
    }

# The window is the stretch of time or of offsets that the user asked to replay.
replay-forecast-gone =
    { $count ->
        [one] Already gone from the log: { $count } record of this window.
       *[other] Already gone from the log: { $count } records of this window.
    }

# $length is a length of time, such as "6.6 s".
replay-forecast-catches-up = It catches up in { $length }.

replay-forecast-never-catches-up = It never catches up.
replay-forecast-reads-nothing = It reads no records.
replay-forecast-reads-anew =
    { $anew ->
        [one] It reads { $anew } record for the first time.
       *[other] It reads { $anew } records for the first time.
    }
replay-forecast-reads-again =
    { $again ->
        [one] It reads { $again } record again.
       *[other] It reads { $again } records again.
    }
replay-forecast-reads-both =
    { $again ->
        [one] It reads { $again } record again, and { $anew } for the first time.
       *[other] It reads { $again } records again, and { $anew } for the first time.
    }

# An effect is a charge, an email or the like. $usual is how many an ordinary minute has.
replay-forecast-load-against =
    { $peak ->
        [one] Its busiest minute has { $peak } effect, against a usual { $usual }.
       *[other] Its busiest minute has { $peak } effects, against a usual { $usual }.
    }

replay-forecast-load =
    { $peak ->
        [one] Its busiest minute has { $peak } effect.
       *[other] Its busiest minute has { $peak } effects.
    }

# $harms names those of the four harms that the replay does. $money is a sum with its currency, and $rows counts rows
# of the group's table.
replay-forecast-harm =
    { $harms ->
        [money] It charges { $money } again.
        [emails] { $emails ->
                [one] It repeats { $emails } email.
               *[other] It repeats { $emails } emails.
            }
        [records] { $records ->
                [one] It publishes { $records } record again.
               *[other] It publishes { $records } records again.
            }
        [rows] { $rows ->
                [one] It makes { $rows } row wrong.
               *[other] It makes { $rows } rows wrong.
            }
        [money-emails] { $emails ->
                [one] It charges { $money } again and repeats { $emails } email.
               *[other] It charges { $money } again and repeats { $emails } emails.
            }
        [money-records] { $records ->
                [one] It charges { $money } again and publishes { $records } record again.
               *[other] It charges { $money } again and publishes { $records } records again.
            }
        [money-rows] { $rows ->
                [one] It charges { $money } again and makes { $rows } row wrong.
               *[other] It charges { $money } again and makes { $rows } rows wrong.
            }
        [emails-records] It repeats { $emails ->
                [one] { $emails } email
               *[other] { $emails } emails
            } and publishes { $records ->
                [one] { $records } record
               *[other] { $records } records
            } again.
        [emails-rows] It repeats { $emails ->
                [one] { $emails } email
               *[other] { $emails } emails
            } and makes { $rows ->
                [one] { $rows } row
               *[other] { $rows } rows
            } wrong.
        [records-rows] It publishes { $records ->
                [one] { $records } record
               *[other] { $records } records
            } again and makes { $rows ->
                [one] { $rows } row
               *[other] { $rows } rows
            } wrong.
        [money-emails-records] It charges { $money } again, repeats { $emails ->
                [one] { $emails } email
               *[other] { $emails } emails
            } and publishes { $records ->
                [one] { $records } record
               *[other] { $records } records
            } again.
        [money-emails-rows] It charges { $money } again, repeats { $emails ->
                [one] { $emails } email
               *[other] { $emails } emails
            } and makes { $rows ->
                [one] { $rows } row
               *[other] { $rows } rows
            } wrong.
        [money-records-rows] It charges { $money } again, publishes { $records ->
                [one] { $records } record
               *[other] { $records } records
            } again and makes { $rows ->
                [one] { $rows } row
               *[other] { $rows } rows
            } wrong.
        [emails-records-rows] It repeats { $emails ->
                [one] { $emails } email
               *[other] { $emails } emails
            }, publishes { $records ->
                [one] { $records } record
               *[other] { $records } records
            } again and makes { $rows ->
                [one] { $rows } row
               *[other] { $rows } rows
            } wrong.
       *[money-emails-records-rows] It charges { $money } again, repeats { $emails ->
                [one] { $emails } email
               *[other] { $emails } emails
            }, publishes { $records ->
                [one] { $records } record
               *[other] { $records } records
            } again and makes { $rows ->
                [one] { $rows } row
               *[other] { $rows } rows
            } wrong.
    }

# $group is the name of another group, which reads what the replayed one publishes.
replay-forecast-downstream =
    { $reads ->
        [nothing] Downstream, { $group } reads no records.
        [anew] { $anew ->
                [one] Downstream, { $group } reads { $anew } record for the first time.
               *[other] Downstream, { $group } reads { $anew } records for the first time.
            }
        [again] { $again ->
                [one] Downstream, { $group } reads { $again } record again.
               *[other] Downstream, { $group } reads { $again } records again.
            }
       *[both] { $again ->
                [one] Downstream, { $group } reads { $again } record again, and { $anew } for the first time.
               *[other] Downstream, { $group } reads { $again } records again, and { $anew } for the first time.
            }
    }

# The same, when that group does harm too. $harms and its numbers are as in replay-forecast-harm. An example:
# "Downstream, billing reads 12 records again, and charges $120 again."
replay-forecast-downstream-harm =
    Downstream, { $group } reads { $reads ->
        [nothing] no records
        [anew] { $anew ->
                [one] { $anew } record
               *[other] { $anew } records
            } for the first time
        [again] { $again ->
                [one] { $again } record
               *[other] { $again } records
            } again
       *[both] { $again ->
                [one] { $again } record
               *[other] { $again } records
            } again, and { $anew } for the first time
    }, { $harms ->
        [money] and charges { $money } again.
        [emails] and repeats { $emails ->
                [one] { $emails } email
               *[other] { $emails } emails
            }.
        [records] and publishes { $records ->
                [one] { $records } record
               *[other] { $records } records
            } again.
        [rows] and makes { $rows ->
                [one] { $rows } row
               *[other] { $rows } rows
            } wrong.
        [money-emails] and charges { $money } again and repeats { $emails ->
                [one] { $emails } email
               *[other] { $emails } emails
            }.
        [money-records] and charges { $money } again and publishes { $records ->
                [one] { $records } record
               *[other] { $records } records
            } again.
        [money-rows] and charges { $money } again and makes { $rows ->
                [one] { $rows } row
               *[other] { $rows } rows
            } wrong.
        [emails-records] and repeats { $emails ->
                [one] { $emails } email
               *[other] { $emails } emails
            } and publishes { $records ->
                [one] { $records } record
               *[other] { $records } records
            } again.
        [emails-rows] and repeats { $emails ->
                [one] { $emails } email
               *[other] { $emails } emails
            } and makes { $rows ->
                [one] { $rows } row
               *[other] { $rows } rows
            } wrong.
        [records-rows] and publishes { $records ->
                [one] { $records } record
               *[other] { $records } records
            } again and makes { $rows ->
                [one] { $rows } row
               *[other] { $rows } rows
            } wrong.
        [money-emails-records] and charges { $money } again, repeats { $emails ->
                [one] { $emails } email
               *[other] { $emails } emails
            } and publishes { $records ->
                [one] { $records } record
               *[other] { $records } records
            } again.
        [money-emails-rows] and charges { $money } again, repeats { $emails ->
                [one] { $emails } email
               *[other] { $emails } emails
            } and makes { $rows ->
                [one] { $rows } row
               *[other] { $rows } rows
            } wrong.
        [money-records-rows] and charges { $money } again, publishes { $records ->
                [one] { $records } record
               *[other] { $records } records
            } again and makes { $rows ->
                [one] { $rows } row
               *[other] { $rows } rows
            } wrong.
        [emails-records-rows] and repeats { $emails ->
                [one] { $emails } email
               *[other] { $emails } emails
            }, publishes { $records ->
                [one] { $records } record
               *[other] { $records } records
            } again and makes { $rows ->
                [one] { $rows } row
               *[other] { $rows } rows
            } wrong.
       *[money-emails-records-rows] and charges { $money } again, repeats { $emails ->
                [one] { $emails } email
               *[other] { $emails } emails
            }, publishes { $records ->
                [one] { $records } record
               *[other] { $records } records
            } again and makes { $rows ->
                [one] { $rows } row
               *[other] { $rows } rows
            } wrong.
    }
