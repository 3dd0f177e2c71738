### Numbers, money, times and lists.

number = { $number }
