## /rally: a channel counts together, one call each, saying Ping or Pong in place of some numbers.
## A rally is the unbroken exchange in table tennis. A call is one number or word.

# max 100
command-rally = Count together in this channel, with Ping and Pong, until someone slips
# max 100
command-rally-rules = Up to three of your own, such as 3=Fizz, 5=Buzz, 7=Bazz
rally-title = Rally
rally-heading = What is the call for { $number }?
rally-how = Count up together. Anyone may call, but not twice running.
rally-rule = Multiple of { $divisor }: **{ $word }**
rally-rule-several = More than one fits: all their words
rally-rule-otherwise = Anything else: the number
# $calls is the last few, such as "… 4, Pong, Ping".
rally-so-far = So far: { $calls }
rally-over =
    { $count ->
        [one] Over after { $count } call
       *[other] Over after { $count } calls
    }
rally-wrong = The call for { $number } was **{ $right }**, not **{ $wrong }**.
rally-last-caller = Last call: { $name }
rally-sitting-out = { $name } sits out until { $number } has been called.
rally-ended-by = { $name } ended it, and sits out the first { $count } calls of the next.
# Above a list of names, each with how many right calls they made.
rally-callers = Right calls
rally-more-callers = and { $count } more
rally-record = Server record: { $count }
rally-new-record = A new server record!
rally-no-record = No server record yet
rally-own-rules = Custom rules set no record
rally-reply = Tap, or reply with your call
rally-servers-only = A rally takes two or more people, so type `/rally` in a server's channel. To practise the calls here, try `/pingpong 30`.
rally-running = A rally is already going in this channel. Type `/rally` if you cannot find its card.
rally-rules-unused = This channel's rally has other rules. Yours can be played once it has ended.
rally-rules-alike = In a rally every call needs a button of its own. Use words that are not numbers and that differ from each other, alone and joined.
rally-rules-long = Joined together, those words do not fit on a button. Use shorter ones.
rally-late = That number had just been called, so your press did not count. No harm done.
refusal-twice-running = You made the last call. Someone else has to make this one.
refusal-sitting-out = You ended the last rally, so you sit out the first { $count } calls of this one. If only one person is calling, you may step in once they have waited { $seconds } seconds.
# These four answer a reply, in public, once in a rally.
rally-hint-late = Someone else called first, so that reply did not count. No harm done: reply to the newest card.
rally-hint-chat = Only a reply that is just a number or the words on a button is a call. I will leave other chat alone.
rally-hint-twice-running = Nobody may call twice running, so that reply did not count.
rally-hint-sitting-out = Whoever ended the last rally sits out the start of this one, so that reply did not count.
