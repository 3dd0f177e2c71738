### The charts of lag and of load.

# All three are numbers of records. Those that are gone were deleted before the group committed past them.
charts-lag =
    { $readable ->
        [one] Lag is { $readable } record readable and { $gone } already gone. It peaked at { $peak }.
       *[other] Lag is { $readable } records readable and { $gone } already gone. It peaked at { $peak }.
    }

# An effect is a charge, an email or the like. $usual is how many an ordinary minute has, and $times is 2 or more.
charts-load-spike =
    { $peak ->
        [one] The busiest minute had { $peak } effect, { $times } times the usual { $usual }.
       *[other] The busiest minute had { $peak } effects, { $times } times the usual { $usual }.
    }

charts-load =
    { $peak ->
        [one] The busiest minute had { $peak } effect.
       *[other] The busiest minute had { $peak } effects.
    }
