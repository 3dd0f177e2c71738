### Numbers, money, times and lists.

number = { $number }
# Only for numbers of over fifteen digits. $leading is already grouped, and $last is the last three digits.
format-thousands = { $leading },{ $last }
# $fraction is the digits after the decimal mark.
format-decimal = { $whole }.{ $fraction }
# $currency is a code of ISO 4217. $amount has no sign.
format-money =
    { $currency ->
        [USD] ${ $amount }
        [EUR] €{ $amount }
        [GBP] £{ $amount }
        [JPY] ¥{ $amount }
        [KRW] ₩{ $amount }
        [INR] ₹{ $amount }
        [RUB] ₽{ $amount }
        [BRL] R${ $amount }
       *[other] { $currency } { $amount }
    }
# $unit is the user's own word, such as kg.
format-measure = { $amount } { $unit }
format-negative = −{ $amount }
# The plural of the user's own word for a side effect. $stem is $word without a last y.
format-plural =
    { $ending ->
        [none] { $word }
        [es] { $word }es
        [ies] { $stem }ies
       *[s] { $word }s
    }

## Lengths of time. They stand inside sentences and in narrow labels, so the units are symbols that do not inflect.

format-days = { $days } d
format-days-hours = { $days } d { $hours } h
format-hours = { $hours } h
format-hours-minutes = { $hours } h { $minutes } min
format-minutes = { $minutes } min
format-minutes-seconds = { $minutes } min { $seconds } s
format-seconds = { $seconds } s
# A decimal, such as 1.5 s.
format-seconds-tenths = { $seconds }.{ $tenths } s
format-milliseconds = { $milliseconds } ms

## The simulated clock. Day 1 is the day on which the broker started.

format-day = Day { $day }
# $day is format-day, and $time is such as 09:00:52.300.
format-clock = { $day }, { $time }

## Lists

# $items is all but the last item, with commas between them.
format-list = { $items } and { $last }
# The last item of a list that is cut short: "e0, e2 and 98 more". $count may come as text, so do not select on it.
format-more = { $count } more
# Events in a row, by names of their own: "A-17 to A-21".
format-run = { $first } to { $last }
