### The words on shapes that move across the picture. Each is on the screen for about a second, so keep them short.

## These stand for work that is too much to draw piece by piece.

motion-records =
    { $count ->
        [one] { $count } record
       *[other] { $count } records
    }
motion-effects =
    { $count ->
        [one] { $count } effect
       *[other] { $count } effects
    }
motion-repeats =
    { $count ->
        [one] { $count } effect repeated
       *[other] { $count } effects repeated
    }

# On an effect that a guard has stopped, such as a second charge with the same idempotency key.
motion-spared = not repeated
# On an effect that adds to a row of the table again.
motion-added-times =
    { $times ->
        [2] added twice
       *[other] added { $times } times
    }
# A consumer's position was outside the log. $from and $to are offsets.
motion-jump = jumps from { $from } to { $to }
motion-threw = exception
motion-seek = seek to { $offset }
