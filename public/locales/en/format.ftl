### Numbers, money, times and lists.

number = { $number }
# Only for numbers of over fifteen digits. $leading is already grouped, and $last is the last three digits.
format-thousands = { $leading },{ $last }
# $fraction is the digits after the decimal mark.
format-decimal = { $whole }.{ $fraction }
format-money = ${ $amount }
# $amount has no sign of its own.
format-money-negative = −${ $amount }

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
