## How a server's other players chose, on the last card of the daily

# A line is a room's name, a sentence about the others, and a sentence about the reader, in that order.
# max 80
compare-title = How the others here chose

# In these five, $total other players came to the same point, and $count of them did this. Both may be 1.
# $foe is a foe's .object form, such as "the butler".
compare-others-fought = { $count } of { $total } fought { $foe }.
# $choice is a button's label, in English, such as "Offer the bone".
compare-others-chose = { $count } of { $total } chose “{ $choice }”.
# $thing is the bare name of a weapon or a relic, such as "Tin Drum". A relic's is in English.
compare-others-took = { $count } of { $total } took “{ $thing }”.
compare-others-solved = { $count } of { $total } solved the lock.
compare-others-forced = { $count } of { $total } forced the lock.

# What the reader did instead, with the same facts.
compare-you-fought = You fought { $foe }.
compare-you-chose = You chose “{ $choice }”.
compare-you-took = You took “{ $thing }”.
compare-you-solved = You solved it.
compare-you-forced = You forced it.

# The reader did the same as those others.
compare-you-too = So did you.
