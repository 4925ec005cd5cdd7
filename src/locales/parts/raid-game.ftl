## A raid: a fight for a team. $who and $whom are players' names unless a note says otherwise, and may be of any gender.

# $boss is a foe's plain name.
raid-opening = Three fights lie between you and the bottom of the cellars. Waiting there: **{ $boss }**. Everyone chooses at once, so talk first.
# max 80
raid-choose-guest = Who will you be?
# max 30
raid-guest-duellist = Duellist
    .knack = deals back what a guard or cover blocks
# max 30
raid-guest-burglar = Burglar
    .knack = sets up blows for +{ $amount }
# max 30
raid-guest-chemist = Chemist
    .knack = hits two foes at once
# max 30
raid-guest-doctor = Doctor
    .knack = mends { $amount } health
raid-first-fight = 🎯 shows whom a foe will strike. Helping a friend, from the menu, often beats hitting.
raid-boss-troll = No guard stops the troll's club. Interrupt it: set up blows, and all hit at once.
raid-boss-butler = The butler throws out whoever is not covered. Do not hit him while he shows ↩️.
raid-boss-armour = Few blows get through this armour. One that a friend has set up always does.
raid-boss-heir = His soldiers strike everyone, harder each round. Fell them whenever they appear.
# The title of the list of players.
# max 60
raid-progress = Fight { $fight } of { $fights } · 🩹 { $bandages }
# After 🎯. $whom is a list of names, or the next message.
raid-marks = { $whom }
raid-pins = { $whom }: only cover helps
raid-everyone = everyone
raid-fallen = 👻 The fallen can still set up blows, or haunt a foe (Hit: its blows −{ $amount }).

# max 38
raid-guard = Guard
# max 150
raid-menu = Help a friend…
# max 60
raid-move-cover = Cover { $who }
    .detail = Take their blows, guarded: half damage, or a quarter of a 💥.
# max 60
raid-move-mend = Mend { $who }
    .detail = Heals them and cures poison. Uses one of the team's 🩹.
# max 60
raid-move-revive = Revive { $who }
    .detail = Gets them back on their feet. Uses one of the team's 🩹.
# max 60
raid-move-setup = Set up { $who }
    .detail = If they attack now, it is sure, ignores armour and does +4 or more.

# $hits is a list of names, each with the damage dealt. Keep these short: a round has up to six.
raid-hits = { $foe }: { $hits }
raid-did-cover = { $who } covers { $whom }.
raid-did-mend = { $who } mends { $whom }.
raid-did-revive = { $who } revives { $whom }.
raid-did-setup = { $who } sets up { $whom }.
# $whom is a foe's .object.
raid-did-haunt = { $who } haunts { $whom }.
# In these three, $who is a foe's .subject.
raid-foe-fell = { $who } falls.
raid-foe-interrupted = { $who } is interrupted!
raid-foe-regrew = { $who } regrows.

raid-spoils = **Spoils!** If two want one, it goes to whoever has had fewer. The rest of you rest.
# max 80
raid-choose-spoils = Who takes what?
# max 38
raid-rest = Rest (heal { $amount })
# max 38
raid-boon-might = +{ $amount } damage
# max 38
raid-boon-armour = +{ $amount } armour
# max 38
raid-boon-maxhp = +{ $amount } max health
raid-took = { $who }: { $prize }.

# max 80
raid-ending-won = The Cellars Are Cleared
# max 80
raid-ending-lost = Laid Down with the Wine
raid-won = You climb the stairs together, each carrying a bottle and part of somebody else.
raid-lost = You are labelled, racked side by side, and should be at your best in forty years.
# max 80
raid-deeds = Who did what
# These five are listed after a player's name.
raid-often-hit = { $damage } damage
raid-often-cover = covered { $whom } ×{ $count }
raid-often-mend = mended { $whom } ×{ $count }
raid-often-revive = revived { $whom } ×{ $count }
raid-often-setup = set up { $whom } ×{ $count }
# max 80
raid-score = Score
raid-result =
    { $rounds ->
        [one] **{ $score }**, in { $rounds } round
       *[other] **{ $score }**, in { $rounds } rounds
    }
