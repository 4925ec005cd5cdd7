## What a story leaves unsaid

# A choice that has no words of its own.
ink-continue = Continue
# A typed question that has no words of its own.
ink-your-answer = Your answer
# An ending that has no name.
ink-the-end = The End

## A fight: buttons and menu
## $name is the plain name of a foe or a weapon, in no grammatical case. A "move" is one's turn in a round.

# max 38
fight-hit = Hit { $name } { $chance }% · { $damage }
# While the weapon is not loaded.
# max 38
fight-hit-empty = Hit { $name }
# $blocked is the damage that guarding would stop.
# max 38
fight-guard =
    { $blocked ->
        [0] Guard (then a sure hit)
       *[other] Guard (block { $blocked }, then a sure hit)
    }
# max 38
fight-guard-reload =
    { $blocked ->
        [0] Guard (reload)
       *[other] Guard (block { $blocked }, reload)
    }
# max 38
fight-flee =
    { $chance ->
        [0] Flee
       *[other] Flee { $chance }%
    }
# max 150
fight-menu = Use an item or change weapon…
# max 100
fight-wield = Wield { $name }
# max 100
fight-wield-empty = Wield { $name } (empty)
# $description is a list such as "80% for 4–6, ignores armour".
fight-wield-detail = { $description }. Takes no move.
# These two follow what an item does.
fight-item-quick = Takes no move.
fight-item-slow = Takes your move.

## A fight: the player's panel

# The panel's title, where the player has no name.
fight-you = You
# Under a fight in the Manor, beside the clock.
fight-round-minutes = a round takes { $minutes } min
fight-warning = ☠️ **This round could kill you.**
fight-warning-guard = A guard would save you.
fight-warning-no-guard = A guard may not be enough.
# $item is an item's .object.
fight-warning-revive = Your { $item } would bring you back.
fight-state-poison = poisoned: −{ $damage } a round, { $rounds } to go
fight-state-blind = blinded: −{ $aim }% aim
fight-state-weaken = weakened: −{ $damage } damage
fight-state-snare = held fast
fight-state-smoke = hidden in smoke
fight-state-tired = tiring: −{ $damage } this round
# The odds of a hit, and its damage. This and the next seven are listed after a weapon's name.
fight-weapon-odds = { $chance }% for { $damage }
fight-weapon-empty = **empty**
fight-weapon-reach =
    { $foes ->
        [2] hits two
       *[other] hits all
    }
fight-weapon-pierces = ignores armour
fight-weapon-stun = { $chance }% to stun
fight-weapon-finisher = +{ $damage } on the wounded
fight-weapon-holy = +{ $damage } on the undead
fight-weapon-reloads = guard to reload

## A fight: what a foe will do this round. $move is the name of its move. Each should fit one line of a phone.

fight-intent-stunned =
    { $moves ->
        [1] Loses this move
       *[other] Loses { $moves } moves
    }
fight-intent-strike =
    { $hits ->
        [1] { $move }: { $chance }% for **{ $damage }**
       *[other] { $move }: { $chance }% for **{ $damage }** ×{ $hits }
    }
# $next is the move that it is getting ready.
fight-intent-wait =
    { $rounds ->
        [1] { $move }: { $next } next round
       *[other] { $move }: { $next } in { $rounds } rounds
    }
fight-intent-leave = { $move }: leaves for good
# It heals itself and its allies, who are the player's foes.
fight-intent-heal = { $move }: heals every foe { $amount }
fight-intent-shield = { $move }: +{ $amount } armour to allies next round
fight-intent-rally = { $move }: +{ $amount } damage to allies
fight-intent-harden = { $move }: +{ $amount } armour this round
fight-intent-counter = { $move }: counters for { $amount } if attacked
# $name is a foe's plain name.
fight-intent-summon = { $move }: summons { $name }
# These eight are listed after a strike.
fight-rider-poison = poisons
fight-rider-drain = heals itself
fight-rider-steal = steals an item
fight-rider-blind = blinds
fight-rider-snare = stops you fleeing
fight-rider-weaken = weakens
# This much damage interrupts the strike.
fight-strike-breaks = deal { $damage } to stop it
fight-strike-explodes = then dies

## A fight: a foe's traits

# $name is the plain name of an item that it carries.
fight-trait-loot = has **{ $name }**
fight-trait-armour = armour { $amount }
fight-trait-regen = regrows { $amount } unless hurt
fight-trait-evasion = hard to hit
fight-trait-vengeful = avenges fallen allies
fight-trait-grows = stronger every round
fight-trait-pack = bolder in company
fight-trait-coward = runs if an ally falls
fight-trait-swarm = fewer hits when hurt
fight-trait-mimic = copies your last hit
fight-trait-phase = worse at half health
fight-trait-undead = undead
fight-trait-summoned = leaves with its master

## A fight: what just happened
## $who is a foe's .subject, and $whom its .object. $item and $weapon are an .object too.
## $words are a foe's, weapon's or item's own ("samples your ankle"). The built-in ones are English jokes, so in every
## other language a message's .plain is said instead: it leaves them out and states plainly what happened. The value is
## then only for what a story declares in its own words, and should keep $words where English has it.

# One of several foes of a kind. $form is the name, .subject or .object, whichever the sentence needs.
fight-twin = { $name } { $letter }
    .plain = { $form } { $letter }
fight-began = { $words }
    .plain = { $who } attacks!
fight-ambush = **You have the advantage of surprise.**
# $words is a verb, such as "thwack".
fight-attacked = You { $words } { $whom } for **{ $amount }**.
    .plain = You hit { $whom } for **{ $amount }**.
# After a swing that hit another foe. $whom may be a list.
fight-attack-missed-some = You miss { $whom }.
# $whom may be a list. $variant is only for variety.
fight-attack-missed =
    { $variant ->
       *[0] You go for { $whom }, and miss.
        [1] You go for { $whom }, and wound the air.
        [2] You go for { $whom }, and hit the scenery.
        [3] You go for { $whom }, and decide that it was a warning.
    }
fight-guarded =
    { $variant ->
       *[0] You guard, and watch for an opening.
        [1] You brace yourself.
        [2] You take cover behind your elbows.
    }
fight-reloaded = You duck and reload.
fight-drew = You take up the { $weapon }. It is still your move.
fight-used = { $words }
    .plain = You use the { $item }.
fight-escaped = You remember an urgent appointment, and run.
fight-not-escaped = You bolt, and are headed off.
fight-hero-healed = **+{ $amount } health**.
fight-hero-poisoned = Poison burns: **−{ $amount }**.
fight-hero-tired = You are tiring: **−{ $amount }**.
fight-hero-revived = You fall, the feather flares, and you rise with **{ $amount } health**.
fight-hero-encore = It is still your move.
# The item was not used up.
fight-hero-kept = There is some left.
fight-hero-died = **You fall, and stay fallen.**
# $harm is a list of the next seven, such as "**−2**, poisoned".
fight-foe-struck = { $who } { $words }: { $harm }.
    .plain = { $who } hits you: { $harm }.
fight-harm-damage = **−{ $amount }**
fight-harm-blocked = **blocked**
fight-harm-poison = poisoned
# The foe gained the health that the player lost.
fight-harm-drain = drained
fight-harm-blind = blinded
fight-harm-snare = held fast
fight-harm-weaken = weakened
fight-foe-acted = { $who } { $words }.
    .plain =
        { $kind ->
           *[wait] { $who } gets ready.
            [leave] { $who } gets away.
            [heal] { $who } heals every foe.
            [shield] { $who } shields the others.
            [rally] { $who } urges the others on.
            [harden] { $who } hardens.
            [counter] { $who } waits for your attack.
            [summon] { $who } calls for help.
        }
fight-foe-missed = { $who } { $words }: **miss**.
    .plain = { $who } **misses**.
fight-foe-fell = **{ $who } { $words }.**
    .plain = **{ $who } falls.**
fight-foe-phased = **{ $who } { $words }.**
    .plain = **{ $who } grows more dangerous.**
# It leaves the fight.
fight-foe-left = **{ $who } is suddenly needed elsewhere.**
# It is stunned.
fight-foe-idled = { $who } is in no state to reply.
fight-foe-alone = { $who } looks round, and has nobody left to help.
fight-foe-bled = { $who } bleeds for **{ $amount }**.
fight-foe-interrupted = { $who } staggers: **interrupted!**
# It takes this much damage.
fight-foe-blasted = { $who } takes **{ $amount }**.
fight-foe-countered = { $who } was expecting that, and counters: **−{ $amount }**.
fight-foe-reflected = { $who } gets the blow back, for **{ $amount }**.
fight-foe-regrew = { $who } regrows { $amount } health.
fight-foe-enraged = { $who } takes it personally: +{ $amount } damage.
fight-foe-stole = { $who } has your **{ $item }**!
fight-foe-recovered = You pick up the **{ $item }**.

## Items
## .object is what is used, stolen or picked up. If its article depends on the noun, put the article here and not in the
## sentence. .does shares a menu's line of 100 characters with "Takes your move."

item-bandage = Bandage
    .object = bandage
    .does = Heals { $heal } and cures poison.
item-tonic = Tonic
    .object = tonic
    .does = Heals { $heal } and cures poison.
item-firebomb = Firebomb
    .object = firebomb
    .does = { $damage } damage to every foe, through armour.
item-salt = Salt
    .object = salt
    .does = { $undead } damage to the undead, { $damage } to the rest.
item-smoke = Smoke pellet
    .object = smoke pellet
    .does =
        { $rounds ->
            [one] For { $rounds } round, halves foes’ odds and makes flight sure.
           *[other] For { $rounds } rounds, halves foes’ odds and makes flight sure.
        }
item-pepper = Pepper
    .object = pepper
    .does = Every foe loses its move.
item-net = Net
    .object = net
    .does =
        { $moves ->
            [one] The healthiest foe loses { $moves } move.
           *[other] The healthiest foe loses { $moves } moves.
        }
item-whetstone = Whetstone
    .object = whetstone
    .does = +{ $might } damage for one fight.
item-brandy = Brandy
    .object = brandy
    .does = Heals { $heal }; +{ $might } damage but −{ $aim }% aim for one fight.
item-bell = Handbell
    .object = handbell
    .does = Calls the healthiest lesser foe away for good.
item-mirror = Hand mirror
    .object = hand mirror
    .does = This round’s blows hit their senders instead.
item-feather = Phoenix feather
    .object = phoenix feather
    .does = If you fall in a fight, you rise with { $hp } health.

## Foes
## The value is the name on a button or a title: keep it short. .subject opens a sentence ("The rat hits you"), and
## .object is the one that is hit ("You hit the rat"); each has its own article, case and particle. Sentences are in the
## present tense and treat every foe as singular. The other attributes name the foe's moves.

foe-rat = Rat
    .subject = The rat
    .object = the rat
    .bite = Bite
foe-moth = Moth
    .subject = The moth
    .object = the moth
    .wing-dust = Wing dust
foe-soldier = Tin Soldier
    .subject = The tin soldier
    .object = the tin soldier
    .bayonet = Bayonet
foe-spider = Spider
    .subject = The spider
    .object = the spider
    .fangs = Fangs
    .web = Web
foe-footman = Footman
    .subject = The footman
    .object = the footman
    .raise-tray = Raise tray
    .tray = Tray
    .white-glove = White glove
foe-cutlery = Cutlery
    .subject = The cutlery
    .object = the cutlery
    .forks = Forks
foe-magpie = Magpie
    .subject = The magpie
    .object = the magpie
    .snatch = Snatch
    .peck = Peck
    .fly-off = Fly off
foe-wisp = Wisp
    .subject = The wisp
    .object = the wisp
    .swell = Swell
    .burst = Burst
foe-goblin = Goblin
    .subject = The goblin
    .object = the goblin
    .shiv = Shiv
    .low-blow = Low blow
foe-portrait = Portrait
    .subject = The portrait
    .object = the portrait
    .heckle = Heckle
    .withering-look = Withering look
    .gilt-corner = Gilt corner
foe-armour = Armour
    .subject = The armour
    .object = the armour
    .gauntlet = Gauntlet
    .raise-halberd = Raise halberd
    .halberd = Halberd
foe-cook = Cook
    .subject = The cook
    .object = the cook
    .ladle = Ladle
    .soup = Soup
    .cleaver = Cleaver
foe-hound = Hound
    .subject = The hound
    .object = the hound
    .bite = Bite
    .pounce = Pounce
foe-maid = Ghost Maid
    .subject = The ghost maid
    .object = the ghost maid
    .cold-hands = Cold hands
    .duster = Duster
foe-gargoyle = Gargoyle
    .subject = The gargoyle
    .object = the gargoyle
    .turn-to-stone = Turn to stone
    .plummet = Plummet
    .talons = Talons
foe-reflection = Reflection
    .subject = The reflection
    .object = the reflection
    .copy-you = Copy you
foe-ivy = Ivy
    .subject = The ivy
    .object = the ivy
    .creep = Creep
    .squeeze = Squeeze
foe-clock = Clock
    .subject = The clock
    .object = the clock
    .tick = Tick
    .tock = Tock
    .midnight = Midnight
foe-orc = Orc
    .subject = The orc
    .object = the orc
    .wind-up = Wind up
    .haymaker = Haymaker
    .headbutt = Headbutt
foe-butler = Butler
    .subject = The butler
    .object = the butler
    .candlestick = Candlestick
    .at-your-service = At your service
    .show-you-out = Show you out
foe-troll = Troll
    .subject = The troll
    .object = the troll
    .swat = Swat
    .club = Club
    .think = Think
foe-housekeeper = Housekeeper
    .subject = The housekeeper
    .object = the housekeeper
    .cordial = Cordial
    .key-ring = Key ring
    .flat-iron = Flat iron
foe-bear = Bear
    .subject = The bear
    .object = the bear
    .thaw = Thaw
    .paw = Paw
    .hug = Hug
foe-master = Lord Ashgrave
    .subject = Lord Ashgrave
    .object = Lord Ashgrave
    .sword-cane = Sword cane
    .snap-fingers = Snap fingers
    .coup-de-grace = Coup de grâce
    .thirst = Thirst
    .nightfall = Nightfall
    .claws = Claws
foe-dowager = The Dowager
    .subject = The Dowager
    .object = the Dowager
    .lorgnette = Lorgnette
    .ebony-stick = Ebony stick
    .the-cut-direct = The cut direct
    .indeed = Indeed?
    .hatpins = Hatpins
    .bath-chair = Bath chair
foe-heir = Master Edwin
    .subject = Master Edwin
    .object = Master Edwin
    .catapult = Catapult
    .toy-box = Toy box
    .charge = Charge!
    .tantrum = Tantrum

## Weapons
## .object is what is taken up. If its article depends on the noun, put the article here and not in the sentence.

weapon-stick = Walking stick
    .object = walking stick
weapon-poker = Poker
    .object = poker
weapon-dagger = Dagger
    .object = dagger
weapon-broom = Broom
    .object = broom
weapon-pan = Frying pan
    .object = frying pan
weapon-rapier = Rapier
    .object = rapier
weapon-axe = Axe
    .object = axe
weapon-whip = Whip
    .object = whip
weapon-crossbow = Crossbow
    .object = crossbow
weapon-candlestick = Candlestick
    .object = candlestick
weapon-scythe = Scythe
    .object = scythe
weapon-blunderbuss = Blunderbuss
    .object = blunderbuss
weapon-sword = Silver sword
    .object = silver sword
