## A raid's lobby and card. Words in bold are buttons; Join, Start and Leave are the party's.

# max 100
team-command = Raid the Manor's cellars with friends: 2 to 6 heroes, all choosing at once
# The name of the game, at the top of its card. Keep it to one phone line.
# max 38
team-title = Raid: The Cellars
team-lobby = Three fights and a boss, for { $min } to { $max } who look after each other. Everyone is their own hero and chooses at once, and may change their mind until all have chosen.
team-members = The team: { $count } of { $max }
team-lobby-footer = Anyone in the team can press Start. A round waits { $seconds } seconds for the slow; then you can Go on without them.
# Plays the round without those who have not chosen.
# max 38
team-go-on = Go on
# Stands wherever the name of a player who has left would, as in "Ada covers Someone".
# max 10
team-someone = Someone
# What a player may type for their own name in a reply, as in "mend me". Single words or short phrases, between commas.
team-words-me = me, myself, self
team-moved-on = That round was already played, so your last press did not count. Any choice that you made in time did.
team-round-over = That round is over, so replies to it no longer count. Use the newest card.
team-needs-company = A raid needs friends. Type `/raid` in a server.

refusal-team-not-member = You are not in this raid. Press **Join** to take part.
refusal-team-already-member = You are already in this raid.
refusal-team-full = A raid holds { $max }. Start another with `/raid`.
refusal-team-underway = This raid has set off, and nobody can join it now. Start another with `/raid`.
refusal-team-too-few = A raid needs at least { $min }. Ask a friend to press **Join**.
refusal-team-not-started = The raid has not begun. Press **Join** to take part, and **Start** when everyone is in.
refusal-team-too-soon =
    { $seconds ->
        [one] Some are still choosing. You can go on without them in { $seconds } second.
       *[other] Some are still choosing. You can go on without them in { $seconds } seconds.
    }
refusal-team-self = That is something to do for a friend, not for yourself. Choose again.
refusal-team-fallen = You have fallen, so you cannot do that until a friend revives you. You can still hit a foe to haunt it, or set up a friend's blow.

## A server's best raids

# $names is a list of players, and $size how many finished the raid.
board-team-line = **#{ $rank }** · **{ $score }** · team of { $size }: { $names }
board-enter-team = Finish a `/raid` here to be ranked.
