### English. To add a language, copy this file: see docs/architecture.md.

# This language's name for itself.
language-name = English

## /adventure and /daily

# max 100
adventure-command = Play a text adventure, or pick up where you left off

# max 100
adventure-option-story = Which story

# A seed is the text that a game's dice start from.
# max 100
adventure-option-seed = The same seed and moves give the same game

# max 100
adventure-option-private = Only you see the game

# max 100
adventure-option-party = One shared game, in which everyone votes

# A party is a group that plays one game by voting.
adventure-private-party = A party cannot be private. Choose one or the other.
adventure-seed-too-long = Please use a seed of up to { $max } plain characters.

# max 100
daily-command = Play today's Manor: the same house for everyone, one attempt

# In these three, Discord writes $when as "in 3 hours", in the reader's language.
daily-spent = You have had today's attempt. The next house opens { $when }.
daily-finished = That was today's attempt. The next house opens { $when }.
daily-begun = One attempt, and no restarts. The next house opens { $when }.
daily-unfinished = Yesterday's game is unfinished. It still counts for yesterday, and for your streak.

# max 38
daily-resume = Resume yesterday's

# $day is a date such as 2026-12-25.
# max 45
daily-title = Daily Manor, { $day }

# Posted by the Share button. $streak counts the days played in a row.
daily-share = { $score ->
        [one] { $score } point
       *[other] { NUMBER($score, useGrouping: "min2") } points
    } in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } · 🔥 { $streak }-day streak
daily-already-shared = You have already shared this run here.

## Choosing and opening a story

# Suggested while typing, for a story that the player has running.
picker-suggest-resume = { $title } (resume)
picker-empty = There are no stories here yet.

# max 100
picker-title = Choose your adventure

# Beside a story's title.
picker-running = in progress
picker-more = …and { $count } more. Type `/adventure story:` to search them.

# max 38
picker-resume = Resume { $title }

# max 150
picker-menu = Stories { $from }–{ $to }
open-seed-unused = You already had this story running, so seed **{ $seed }** was not used.

# max 38
open-restart-with-seed = Restart with that seed
open-finish-first = You already had this story running. Finish that game, then press **{ $button }** again.

# A card is the message that shows a game.
open-joined = This party is already playing again, and you are in: see its new card.
open-no-such-story = There is no story called **{ $story }** here. Type `{ $command }` to see them all.
open-did-you-mean = No story is called just **{ $story }**. Did you mean:

# $explanation is one of the fault- messages.
open-fault = That story could not start. { $explanation }
open-resumed = Picking up where you left off.
open-gone = That story or game is no longer here. Type `/adventure` to see what there is to play.

## A game's card

card-page = Page { $page } of { $pages }
card-more-choices = More choices:

# max 38
card-map = Map

# max 38
card-undo = Undo
card-give-up-question = **“{ $move }” gives up this game.** Are you sure?
card-restart-question = **Start over?** This game will be lost.
card-restart-seed-question = **Start over with seed { $seed }?** This game will be lost.

# max 38
card-restart-no = Keep playing

# max 38
card-restart-yes = Yes, start over
card-answer-prompt = Your answer?
card-story-over = The story is over.
card-what-next = What next?

# A button that shows where the points came from.
card-score = Score

# The page before.
# max 38
card-previous-page = Back

# The next page.
# max 38
card-next-page = More

# max 38
card-restart = Restart

# max 38
card-another-house = Play another house

# max 38
card-play-again = Play again

# max 38
card-share = Share

# A verb: it opens a box to type in.
# max 38
card-answer = Answer…

# Answers a question with the player's own name.
# max 38
card-use-name = Use { $name }

# max 38
card-use-my-name = Use my name

# max 150
card-choose = Choose ({ $from }–{ $to })
card-not-counted = The game had moved on, so your last press did not count. If you pressed twice, the first one did.
card-gone-private = This game is private now, so that press did not count. Here is where you are.
card-channel-busy = This channel is busy, so this card works by button. To play by reply, run the command again when it is quieter.
card-gone = That game is no longer saved. Type `/adventure` to start one.

# $explanation is one of the fault- messages.
card-fault = { $explanation } Your game is safe: try again, pick another move, or Restart.

## The small print under a card

footer-unranked-mode = Unranked: a party game
footer-unranked-no-score = Unranked: this story keeps no score
footer-unranked-seed = Unranked: the seed was chosen
footer-unranked-undo = Unranked: Undo was used
footer-unranked-removed = Unranked: this story was removed
footer-unranked-elsewhere = Type /daily in a server to be on its leaderboard
footer-score = Score { $score }
footer-buttons-only = Buttons only: I lack { $permissions } here
footer-new-ending = ✨ New ending: see /profile
footer-new-ending-party = ✨ New ending for { $count } of you: see /profile
footer-seed = Seed { $seed }
footer-ranked = Ranked { $rank } of { $players }: see { $command }
footer-ranked-by-best = Ranked { $rank } of { $players }, by your best of { $best }: see { $command }

# Keep these four near 24 characters, so that they share a phone's line with the score.
footer-reply-answer = Tap or reply to answer
footer-reply-command = Reply with a command
footer-reply-letters = Tap or reply { $letters }
footer-reply-number = Tap or reply by number
footer-reply-word = Tap or reply with a word

# Permissions, as Discord's own settings name them.
footer-permission-view-channel = View Channel
footer-permission-send-messages = Send Messages
footer-permission-send-messages-in-threads = Send Messages in Threads
footer-permission-embed-links = Embed Links
footer-permission-read-message-history = Read Message History

## Parties

# A group that plays one game by voting. Shown before the title of its story.
# max 38
party-label = Party
party-lobby = One game for everyone. Each move is put to the vote, and is made when more than half agree or all have voted.
party-members = In the party
party-nobody-yet = Nobody yet
party-lobby-footer = 👑 The host starts the game and breaks ties. You can join later too.
party-lobby-commands = One game for everyone. Each member’s command is played at once, with no vote.
party-lobby-commands-footer = 👑 The host starts, restores and quits the game. You can join later too.

# max 38
party-join = Join

# max 38
party-start = Start

# max 38
party-leave = Leave

# Become the host.
# max 38
party-take-over = Take over

# max 38
party-close-vote = Close vote

# max 80
party-final-members = The party
party-nobody = Nobody
party-waiting = Waiting for { $names }
party-tie = A tie: the host must vote for one of the leaders.

# $count is a number of votes.
party-votes = **{ $count }** for “{ $move }”
party-votes-named = **{ $count }** for “{ $move }”: { $names }

# max 80
party-turnout = Votes: { $votes } of { $members }
party-empty = Nobody is here. Press Join.
party-proposal = “{ $answer }”

# max 150
party-proposals = Vote for an answer
party-restarted = The host restarted the game.
party-won = “{ $move }” won with { $votes } of { $members }.
party-won-tie = “{ $move }” won with { $votes } of { $members }. It was a tie, and the host's vote broke it.

# Follows the question whether to start over.
party-host-decides = The host decides.
party-moved-on = The party had moved on, so your last press did not count. Any vote that you cast in time did.

# $explanation is one of the fault- messages.
party-fault = { $explanation } Your game is safe: vote again, or the host can Restart.

## Why a press is refused. Words in bold are buttons.

refusal-not-yours = This game is { $owner }'s. Start your own with `/adventure`, or right here:
refusal-not-member = You are not in this party. Press **Join** to take part.
refusal-not-host = That is for the host, { $host }. If they are idle for five minutes, you can **Take over**.
refusal-not-started = The host has not pressed **Start** yet.
refusal-already-member = You are already in this party.
refusal-already-host = You are the host already.
refusal-party-full = A party holds { $max }. Start another with `/adventure party:True`.
refusal-host-active = You can take over once the host has been idle for five minutes: { $minutes } to go.
refusal-no-votes = Nobody has voted yet.
refusal-tie = It is a tie. Vote for one of the leaders to break it.
refusal-withdrawn = That answer was withdrawn.

# max 38
refusal-play = Play { $title }

## The map in words, for those who cannot see its picture

map-text-unknown-room = an unknown room
map-text-title = Floor plan: { $title }.
map-text-here = You are in: { $room }.
map-text-entered = Rooms in the order entered: { $rooms }.
map-text-not-entered = Not entered: { $rooms }.
portrait-text = A portrait in a gilt frame: { $name }.
page-text = A page of the guest book, signed { $name }. Score { $score }.
page-text-sealed = The rest is under seal.

## Answers to a typed reply

# The ping is Discord's @ON switch beside a reply.
reply-withheld = I can't read replies to that card, even with the ping on. Mention me in the reply, or use the buttons.
reply-withheld-ping-off = I can't read that reply. Keep the ping on when you reply, or use the buttons.
reply-not-played = That reply came too late for its card, and was not played. Here is where you are.
reply-vote-over = That vote is over, so replies to it no longer count. Use the newest card.
reply-not-restarted = Only a yes starts over, so the game goes on. That reply was not played as a move.
reply-dm-none = No game is waiting for you here. Type `/adventure` to start or resume one.
reply-dm-ended = That game is over. Type `/adventure` to start or resume another, or reply to the card of one that is running.
reply-dm-private = That game is private, so it is played by button. If its card is gone, run the same command again.
reply-party-not-started = The lobby works by button. Press **Join** to take part, and the host presses **Start**.
reply-party-not-member = Only the party's replies count. Press **Join** on the card to take part.
reply-party-not-host = The host is being asked whether to start over. Replies count again once the host has answered.
reply-gone-private = This game is private now. Type `/adventure` to carry on.

## Reply words: what players may type. Each message is a list with commas, of any length; case and accents do not matter.
## Give what people would really type, not a word-for-word translation. English is always understood as well.

# Single words that open the name of a thing or a place.
words-articles = a, an, the

# Single words, or particles, that say nothing about which move is meant.
words-filler = and, at, for, i, is, it, my, of, to, with, im, ill, id, ive, we, us, lets, am, will, would, wanna, gonna, just, now, then, so, ok, okay, alright, yeah, oh, um, uh, hmm, that, this, these, those, some, his, its, their, your, our, from, into, onto, through, thru, towards, toward, by, as, there, really, very, too, also, instead, anyway, bit, quickly, carefully, slowly, quietly, gently, obviously, definitely, nvm, whatever, honestly, actually, still, hes, shes, theyre, thats, gotta, lemme, dibs, ofc, tbh, imo, ig, ngl, rn, k, kk, ohh, ooh, ah, aha, bro, dude, mate, whole, entire, myself

# Single words that are only polite. List each word of a longer phrase by itself.
words-courtesy = please, pls, plz, thanks, thx

# Single words that turn a label into its opposite.
words-negations = no, not, never, dont, cant, cannot, wont, didnt, doesnt, isnt, without, nope, nah, neither, nor, shouldnt, wouldnt, couldnt, aint

# Single words, as in "go north".
words-go = go, head, move, walk, enter, visit, proceed, follow, travel, run to, run into, step into, step through, make for, go up to, go down to, go over to, climb to, climb up to, find, explore, sneak into, sneak to, creep into, slip into, hide in, retreat to, flee to, escape to, dash, hurry, nip, wander, stroll

# Single words. With these, each of the six ways below picks a door whose label is in English.
words-door = door, doorway
words-north = north, n
words-south = south, s
words-east = east, e
words-west = west, w
words-left = left, l, left hand
words-right = right, r, right hand

words-attack = attack, fight, battle, take on

# Mean an attack only on a hostile move, since they have other senses too.
words-hit = hit, kill, stab, shoot, slash, strike, thwack, whack, smack, bash, punch, bonk, smash, swing, slay, finish, clobber, wallop, swat, squash, crush, stomp, kick, beat, poke, clang, skewer, lash, blast, hack, chop, target, focus, atk, go for, go after, take out, take down, squish, slice, cut, knife, shank, thump, pummel, break, destroy, get rid of, charge, club, slap, murder, slaughter, smite, maul, thrash, clout, bludgeon, impale, pierce, jab, lunge, cleave, engage, assault, deck, square up, bring it on, lay into, have at, beat up, finish off, run at, run through, run it through, run him through, run her through, run them through, charge in, go at, pounce on, put down, deal with

# Single words that may come before the name of an item or a prize.
words-take = take, pick, choose, grab, use, drink, throw, wield, equip, get, toss, chuck, hurl, lob, fling, cast, apply, quaff, chug, swig, glug, eat, pop, light, ring, sprinkle, pick up, go with, switch, swap, draw, hold, pull out, take out, change, ready, unsheathe, consume, deploy, activate, scatter, detonate, brandish

# In the nine lists from here to words-pockets, the first entry is what a move's label would say, and the rest mean the same.
words-back = back, go back, turn back, leave, cancel, step back, return, walk away, back off, back away, back out, never mind, nevermind
words-force = force, force it, force it open, force door, force the door, force lock, force the lock, break, break it down, break down, kick it down, kick down, bash it in, smash it open, kick, kick in, shoulder, ram, bash, smash
words-leave = leave, leave it
words-hint = hint, a hint, give me a hint, clue
words-skip = skip, skip it
words-give-up = give up, i give up
words-flee = flee, run, run away, escape, retreat, get out, get away, bail, leg it, run for it, slip away, scarper, run off, make a run for it, make a break for it, get out of here, get me out of here, outta here, get me outta here, gtfo, skedaddle, scram, withdraw, disengage, fall back, run for my life, im out of here, out of here, get me out
words-guard = guard, gaurd, block, defend, brace, parry, shield, def, defence, defense, dodge, turtle, deflect, evade, duck, sidestep, hunker down, take cover, fend off, ward off, protect myself, cover myself, defensive, hold my guard, keep my guard up, raise my guard, put my guard up, guard up
words-pockets = pockets, inventory, inv, items, bag, pack, backpack, belongings, possessions, equipment, what do i have, what have i got, what am i carrying, what am i holding, i, my stuff, my things, my kit, my gear, what im carrying, what i have

words-undo = undo, take that back, take it back
words-map = map, show map
words-restart = restart, start over, start again

# Come before a name.
words-introductions = my name is, my names, the name is, the names, call me, i am, im, its, this is, name is, names, you can call me, they call me, just call me, you may call me, put down, put me down as, known as, you may say, you can say, it was i, it is i, tis i
words-yes = yes, y, yeah, yep, yup, ya, sure, ok, okay, do it, yes do it, go on, go ahead, that one
words-no = no, n, nope, cancel, keep playing, nah

# A yes to the question whether to start over.
words-start-over = yes start over, start over

# What numbers are spelled with. Whoever types one that words-counting cannot add up is asked for digits.
words-numbers = zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred, thousand, million, billion, dozen, none

# Endings that grammar gives to a word, besides those that the language's stemmer knows.
words-endings = { "" }

# Follow a name, with no space between. English has none.
words-after-name = { "" }

# Single words that may surround an answer and leave it the same, as in "I think it's 75".
words-answering = ate, its, it, is, the, answer, i, think, say, maybe, year, must, be, could, might, probably, perhaps, definitely, has, got, gotta, you, are, youre, am, number, how, about, reckon, believe, bet, easy, surely, word

# Stand for whatever a verb can only mean, as in "hit her".
words-pronouns = it, him, her, them, me, one, thing, guy, em

# Too small to name a move, though they tell "climb up" from "climb down".
words-particles = up, down, in, out, on, off, over, under, back, away, past, around, round, along, again, inside, once, first

# Like filler, except in a label that has one: "try the soup".
words-padding = want, like, try, time, think, going, do, choose, select, say, yes, sure, fine, well, next, quick, little, guess, here, be, need, keep, start, let, can, have, risk, please, least, all, more, another, both

# Single words that begin a new part of a sentence.
words-conjunctions = and, then, so, but, because, cause, cuz, since, while, before, until, till
# Come between a reason and what follows from it, as in "4 x 7, so 28".
words-so = so, therefore, thus
# Come between a choice and the reason for it.
words-because = because, since, cause, cuz, coz

# With one of these, a reply is a remark or a doubt. Its move is offered, and never played.
words-hedges = is, was, were, are, did, had, looks, seems, sounds, if, or, unless, after, later, maybe, perhaps, might, could, should, wish, wonder, unsure, idk, already, yesterday, why, imagine, pretend, avoid, refuse, tried

# One or two words that open a question.
words-questions = what, whats, wat, who, whos, where, wheres, when, why, how, which, should i, should we, can i, can we, can you, could i, do i, do we, does, is it, is the, is there, is that, is this, are, will it, will the, anyone

# Exclamations. A reply that begins or ends with one is not taken for an answer without asking.
words-chat = lol, lmao, haha, hm, hmm, hmmm, huh, ugh, wow, omg, wtf, idk, dunno, um, umm, ummm, uh, uhh, uhhh, uhm, erm, brb, aw, aww, crap, damn, oof, yikes, rofl, hahaha, noo, nooo, noooo, oops, whoops, argh, yolo
# One or two words that open a remark or a question, as in "wait is it on fire".
words-interjections = oh, ooh, ohh, wait, hey, rip, so, ok, hmm, lol, hang on, hold on, one sec, let me, give me, sorry

# Each of these five asks for something, and costs no turn. The first entry is the one that help names.
words-look = look, l, look around, look round, where am i
words-examine = examine, x, look at, inspect, check, check out, describe, observe, what is, whats, what are, what does, who is, whos, tell me about, take a look, have a look
words-score = score, points, stats, status
words-help = help, commands, options, moves, what can i do, what do i do, what should i do, what now, now what, how do i play
words-again = again, repeat, same, once more, one more time, same again

# A line for each group that means the same. Begin it with the English word, which joins it to the English line.
words-synonyms =
    take, grab, get, pick, pick up, collect, accept, borrow, fetch, gimme, give me, go with, go for, want the, want that, want a, ill have
    use, apply
    buy, purchase, pay for
    give, offer, hand, hand over, feed, lend, present
    show, reveal, display
    talk, speak, chat, say hi, say hello, hello, greet
    ask, question, request, inquire
    open, unlock
    close, shut, exit
    drink, sip, quaff, swig, chug, gulp, glug, pint, ale, beer
    eat, taste, nibble
    throw, toss, chuck, hurl, lob, fling
    climb, scale, ascend, go up
    upstairs, up, go up
    downstairs, down, go down, descend
    search, rummage, ransack, look through, look in
    steal, rob, pinch, nick, swipe, loot
    sneak, creep, tiptoe, slip, stealth
    rest, sleep, nap, camp, lie down, snooze, doze, recuperate, take a nap, have a nap, have a lie down, take a breather, have a breather, need a breather, catch my breath, have a rest, get some rest, get some sleep, put my feet up
    heal, mend, cure, treat, patch, patch up, first aid, recover
    revive, resurrect, res, rez, pick back up, get back up, bring back
    cover, protect, shield, tank for, take the hit for, take a hit for, take the blow for, take the hits for, stand in front of, step in front of, jump in front of, got you
    set up, setup, assist, buff, boost, tee up, distract for
    help, aid, assist
    pay, bribe
    make, cook, prepare, whip up
    continue, resume, carry on, go on, keep going, press on, move on, onward, proceed
    begin, start
    wait, stay, hold on
    pull, tug, yank
    push, press, shove
    jump, leap, hop
    shout, yell, scream
    burn, torch, ignite
    fix, repair, mend
    refuse, decline, reject
    room, here, surroundings, place
    thanks for, thx for, ty for, thank you for, cheers for, sorry for, sorry about
    agreed, all right, thats right, youre right, you are right, ur right, quite right, too right, damn right, oh right, yeah right, right then, right now, right away, right on
    option, number, choice, button, move
    haunt, spook, scare
    operation, surgery
    shh, shush, hush
    sob, cry, weep
    waltz, music
    sword, blade, rapier
    turbot, fish
    potato, spud
    dog, hound, doggo, pup, puppy
    footman, skeleton
    gargoyle, statue
    moth, bug
    rat, mouse
    mage, wizard
    armoury, armory
    theatre, theater
    hothouse, greenhouse
    belfry, bell tower
    mould, mold
    vigour, vigor
    train, locomotive
    cask, barrel
    sommelier, somm
    antiquary, antiquarian
    dagger, knife
    pan, skillet
    stick, cane
    magpie, bird
    ivy, plant, vine
    portrait, painting, picture
    armour, armor, knight
    cutlery, fork, silverware
    tonic, potion
    firebomb, bomb, fire bomb
    handbell, bell
    axe, ax
    duellist, duelist, fencer
    burglar, thief, rogue
    chemist, alchemist, chem
    doctor, doc, medic
    lodestone, loadstone, magnet
    eiderdown, duvet, quilt, blanket, comforter
    umbrella, brolly, parasol
    beads, rosary, necklace
    cuff, bracelet
    teapot, kettle
    horn, bugle, trumpet
    rabbit, bunny, hare
    purse, wallet
    timer, hourglass
    etiquette, manners
    thread, yarn, spool
    gloves, mittens
    watch, stopwatch, pocketwatch
    coin, money, gold, cash
    health, hp
    damage, dmg

# A line for each number that can be spelled out, beginning with its digits.
words-counting =
    0, zero, none
    1, one, first, 1st
    2, two, second, 2nd
    3, three, third, 3rd
    4, four, fourth, 4th
    5, five, fifth, 5th
    6, six, sixth
    7, seven, seventh
    8, eight, eighth
    9, nine, ninth
    10, ten, tenth
    11, eleven
    12, twelve
    13, thirteen
    14, fourteen
    15, fifteen
    16, sixteen
    17, seventeen
    18, eighteen
    19, nineteen
    20, twenty
    30, thirty
    40, forty
    50, fifty
    60, sixty
    70, seventy
    80, eighty
    90, ninety
    100, hundred

## What was wrong with a reply or a typed answer

answer-blank = That looks blank. Please type something visible.
answer-too-long = That is { $length } characters long. Please keep to { $max }.
answer-piled-up = That has too many accents stacked up. Please use plainer letters.

# max 100
answer-text-limit = { $max ->
        [one] Up to { $max } character
       *[other] Up to { $max } characters
    }

# max 100
answer-number-limits = A whole number from { $min } to { $max }

# Each of these two is followed by a list of moves.
hint-which = Which one?
hint-moves = Reply with one of:
hint-more = { $count } more on the card
hint-button-restart = Restart is a button, not a reply. It is in the last row of the card.
typing-did-you-mean = Did you mean **{ $move }**?
typing-declined = Very well. Nothing was played.
typing-not-now = You can't do that now.
typing-miss = That is not one of your moves. `help` lists them.
typing-also = You can also type look, examine something, inventory, score or again.
typing-answer-first = Reply with your answer, or press **Answer…**
typing-is-answer = Is **{ $answer }** your answer? Reply `yes` if it is.
typing-nothing-more = There is no more to see of that.
typing-no-inventory = This game keeps no list of what you carry.
typing-no-map = This game has no map.
typing-no-score = There is no score here.
typing-no-undo = There is no move that can be taken back.
typing-no-again = There is no move to repeat here.
typing-game-over = That game is over. Type `/adventure` to start another.

# max 34
typing-button = Type…

# max 45
typing-prompt = What do you do?

# max 100
typing-examples = Such as: look, examine the door, go north, help

## The buttons that confirm giving up

# max 34
give-up-no = No, keep playing

# max 34
give-up-yes = Yes, give up

## Why a story failed on a turn

fault-loop = The story went round in circles without reaching a choice or an ending.
fault-output = The story wrote more than fits in one turn.
fault-memory = The story tried to remember more than it has room for.
fault-dead-end = The story ran out of content here: its author left this path without a choice or an ending.
fault-error = The story has a mistake here.
fault-save-version = This game was saved by a different version of Parlor.

# $detail is for the story's author, and stays in English.
fault-with-detail = { $explanation } ({ $detail })
fault-stopped-time = The story took too long over this turn and was stopped.
fault-stopped-memory = The story used too much memory and was stopped.
fault-stopped-killed = The bot's machine stopped this turn, most likely for want of memory. Nothing is lost. Try again in a moment.
fault-stopped-busy = This story is busy right now. Try again in a moment.
fault-stopped-resting = This story kept taking too much time or memory, so it is resting here. Nothing is lost. Try again in { $minutes } min.
fault-stopped-closed = The bot is restarting. Try again in a moment.
# Parser games, such as Zork. Their own text stays in its language.
parser-status = Score { $score } · Moves { $moves }
parser-ending = The End
# max 12
parser-up = Up
# max 12
parser-down = Down
# max 6
parser-look = Look
# max 12
parser-inventory = Inventory
# max 38
parser-continue = Continue
# max 38
parser-transcript = Transcript
# max 45
parser-key-prompt = One key, or: space, enter, esc, up, down
# max 45
parser-slot-prompt = The name of the save
parser-save = Type a name for this save, or tap one. Up to { $max } are kept.
parser-restore = Which save?
parser-save-as = Save as { $name }
parser-replace = Replace { $name }
# max 38
parser-cancel = Cancel
# max 38
parser-yes = Yes
# max 38
parser-no = No
# max 12
parser-select = Select
# max 12
parser-leave-menu = Exit
# max 38
parser-close = End the game
parser-has-quit = The game has quit. Your saves wait here until you go on from one, or end the game and lose them.
parser-how-to = Type short commands, such as `look`, `examine door`, `take all`, `north` or `save`. Every move is kept.
parser-slots-full = All { $max } saves are in use. Choose one to replace.
parser-no-such-slot = No save has that name.
parser-no-slots = There is no save yet. Type `save` to make one.
parser-host-only = Only the host 👑 can restart, restore or end the game.

## Any command

unknown-button = I do not know that button. Try `/help` to see what I can do.
unknown-command = I do not know that command. Try `/help` to see what I can do.
# $id is a long number that is also in the bot's log.
apology = Sorry, something broke on my side. Please try again; if it keeps happening, quote `{ $id }` to whoever runs this bot.
slow-down = Slow down a little: the limit is { $actions } actions in 10 seconds. Try again in { $seconds } s; nothing is lost.
# Follows slow-down.
slow-down-heavy = Pictures, files, `/primes` and `/stories` count as { $cost }.
busy = I am busy with other heavy requests. Please try again in a few seconds.
size-mebibytes = { $size } MiB
size-bytes = { $size } bytes

## Typed numbers

number-not-a-number = Please enter a number and try again!
number-in-words = Please write the number in digits, such as 7.
number-fraction = That has a decimal point. Please enter a whole number.
number-unclear-separator = That separator could mark decimals or thousands. Please enter a whole number in plain digits, such as 1000.
number-too-small = That number is too small: the least is { $min }.
number-too-large = That number is too large: the most is { $max }.

## /stories. What is between backticks is typed as it stands.

# max 100
command-stories = Manage this server's own stories
# max 100
command-stories-add = Check a story and add it to this server
# max 100
command-stories-add-file = ink, Twine or Z-machine: .ink, .json, story.js, .html, .twee, .z5, .zblorb (4 MiB) or .zip (10 MiB)
# max 100
command-stories-add-anyway = Add it even if the check finds a dead end or a loop
# max 100
command-stories-remove = Remove a story; running games go on
# max 100
command-stories-remove-story = Which story
# max 100
command-stories-list = List this server's own stories
# How many the server has, and how many it may have.
# max 256
stories-count = { $count } of { $most } stories
stories-none = Add one with `/stories add`.
stories-removed = **{ $title }** is removed. Running games can still be finished.
stories-not-uploaded = **{ $title }** comes with this bot, so it cannot be removed. Take it off the list with `/settings hide`.
stories-full = This server has { $most } stories, which is the most. Remove one with `/stories remove` first.
stories-switched-off = Whoever runs this bot has switched uploads off (`STORY_UPLOADS`).
# Inky is the editor that stories are written in.
stories-wrong-type = Send an `.ink` file, Inky's `.json` or `story.js`, Twine's `.html`, `.twee` or `.tw`, a parser game (`.z3`, `.z4`, `.z5`, `.z8`, `.zblorb`), or a `.zip` that holds one.
stories-too-large = That file is too large. A file may be 4 MiB and a zip 10 MiB, with up to 2 MiB of ink or 1 MiB of Twine passages.
stories-no-room = This server's stories and pictures would come to more than { $most } MiB. Remove one with `/stories remove` first.
stories-no-id = The file's name becomes the story's id, so it needs a letter or a digit. Rename it.
stories-built-in = `{ $id }` is a built-in story. Rename the file.
stories-download-failed = **Not added:** I could not download the file from Discord. Send it again, and if this goes on, tell whoever runs this bot.
stories-download-refused = **Not added:** Discord refused me the file, which may have expired or been removed. Attach it afresh.
stories-download-slow = **Not added:** Discord did not hand over the file within { $seconds } seconds. Send it again in a few minutes.
# The checker's report, in English, follows each of the next four.
# max 200
stories-broken = **Not added.** Mend this and send it again:
# max 200
stories-unsound = **Not added:** players could get stuck. Mend this, or send it again with `anyway:True`.
# Ends report.txt, as plain text. “Replay” begins a line of the report, which is in English.
# max 200
stories-replay = To follow a “Replay” line, first add the story with anyway:True. Then run the line’s command, pick the story and make its moves.
# max 200
stories-added = **{ $title }** is added. Play it with `/adventure story:{ $id }`.
# max 200
stories-replaced = **{ $title }** is replaced for new games; running ones keep their text. Play it with `/adventure story:{ $id }`.

## /help

# max 100
command-help = List what Parlor can do

## Buttons of /pingpong and /primes

# Opens a form that asks where to jump to, and is that form's title.
# max 20
page-go-to = Go to…
# max 20
page-download = Download

## /pingpong. Ping and Pong are never translated. A term is one number or word of the count.

# max 100
command-pingpong = Count from 1, with Ping for multiples of 3 and Pong for multiples of 5
# max 100
command-pingpong-number = Where to stop, up to 10^30
# max 100
command-pingpong-rules = Your own words, such as 3=Fizz, 5=Buzz, 7=Bazz
# max 100
command-pingpong-from = The term to open at
# "From" is the name of the option at fault. $reason is a sentence.
pingpong-bad-from = From: { $reason }
pingpong-terms = Terms { $first } to { $last } of { $end }
# Headings above how often each word comes up.
pingpong-totals = In all
pingpong-totals-overlapping = In all, alone or combined
# Four buttons in a row that turn pages.
# max 12
pingpong-first = First
# max 12
pingpong-previous = Previous
# max 12
pingpong-next = Next
# max 12
pingpong-last = Last
# max 45
pingpong-term = Term
# $end can be 41 characters long.
# max 55
pingpong-term-range = From 1 to { $end }
pingpong-file-too-large = A file here may be up to { $size }, which holds a count to { $furthest }. Ask for that or less.

## Mistakes in the rules of /pingpong. $place is the rule's place in the list, and $rule is what was typed.

rules-none = There is no rule in that. Write rules like `3=Fizz, 5=Buzz`.
rules-too-many = That is { $count } rules, and the most is { $most }.
rules-no-equals = Rule { $place }, “{ $rule }”: it needs one = between a number and a word. Write rules like `3=Fizz, 5=Buzz`.
rules-no-number = Rule { $place }, “{ $rule }”: it needs a number before the =. Write rules like `3=Fizz, 5=Buzz`.
# $reason is a sentence.
rules-bad-number = Rule { $place }, “{ $rule }”: { $reason }
rules-repeated = Rule { $place }, “{ $rule }”: that number already has a rule.
rules-no-word = Rule { $place }, “{ $rule }”: it needs a word after the =.
rules-long-word = Rule { $place }, “{ $rule }”: a word may have up to { $most } characters.
rules-elaborate-word = Rule { $place }, “{ $rule }”: that word is too elaborate. Use fewer emoji or accents.

## /primes

# max 100
command-primes = Show the multiplication table of the first primes
# max 100
command-primes-count = How many primes, up to a billion
# max 100
command-primes-row = The top row to show, from 1
# max 100
command-primes-column = The left column to show, from 1
# In the next three, $reason is a sentence.
primes-bad-count = The count must be a whole number greater than 1. { $reason }
primes-bad-row = Row: { $reason }
primes-bad-column = Column: { $reason }
# Above the part of the table that is shown. $rows and $columns are how many of each it has.
# max 120
primes-window =
    { $rows ->
        [1] Row { $top }
       *[other] Rows { $top }–{ $bottom }
    } and { $columns ->
        [1] column { $left }
       *[other] columns { $left }–{ $right }
    } of { $count }
# For screen readers. $window is primes-window.
primes-picture-description = A multiplication table of primes, with the squares marked in gold. { $window }.
# Buttons that switch to a narrow table, switch to a wide one, and send a picture of it.
# max 20
primes-narrow = Narrow
# max 20
primes-wide = Wide
# max 20
primes-picture = Picture
# max 45
primes-top-row = Top row
# max 45
primes-left-column = Left column
# Each number can be 13 characters long.
# max 90
primes-range = From 1 to { $count }. Leave it empty to stay at { $current }.
primes-file-too-large = A file here may be up to { $size }, which holds the table of { $most } primes. Ask for that many or fewer.

## /leaderboard. The daily is one game of the Manor a day, the same for everyone.

# max 100
command-leaderboard = This server's best scores, for today's daily or for a story
# max 100
command-leaderboard-story = Leave it out for today's daily
board-servers-only = Leaderboards belong to servers. Try it in one, or see your own `/profile`.
# $day is a date such as 2026-10-31.
board-daily-title = Daily Manor, { $day }
# A season is a version of a game's rules.
board-season-title = { $title }, season { $season }
board-empty = No scores yet.
# For a day or a season that is over.
board-stayed-empty = Nobody was ranked here.
board-own-rank = You are number { $rank } of { $players }.
board-enter-daily = Play `/daily` here to be ranked.
# A seed fixes a game's dice, and Undo is a button.
board-enter-story = Finish it here alone, with no seed and no Undo, to be ranked.
board-past-season = This season was played under earlier rules.
# max 38
board-earlier = Earlier scores
# max 38
board-current = Current scores

## /profile

# max 100
command-profile = Your games, best scores, streak and the endings that you have found
# max 100
command-profile-story = Show only this story
profile-played =
    { $count ->
        [one] { $count } game played
       *[other] { $count } games played
    }
# Days in a row on which they finished the daily.
profile-streak = { $days }-day streak
# The next four stand in one line under a story's title, between dots.
profile-endings-of =
    { $total ->
        [one] { $count } of { $total } ending
       *[other] { $count } of { $total } endings
    }
profile-endings =
    { $count ->
        [one] { $count } ending
       *[other] { $count } endings
    }
profile-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
profile-best = best { $score }
profile-earlier-best = Best under earlier rules: { $score }
# Endings that they have not found.
profile-hidden = { $count } still hidden

## /privacy

# max 100
command-privacy = See, export or delete what Parlor stores about you
# max 256
privacy-title = Your data
privacy-stored = **Stored:** your Discord id and display name; your games, with what you typed in them and the ids of their servers and cards; your results, ranks and daily attempts; what you have found in your games; and your parties and votes.
privacy-not-stored = **Not stored:** any other message.
privacy-kept = **Kept:** until you delete it. A server's games and leaderboards go seven days after the bot is removed from it.
privacy-kept-for = **Kept:** games for { $days ->
        [one] { $days } day
       *[other] { $days } days
    } after their last move, and the rest until you delete it. A server's games and leaderboards go seven days after the bot is removed from it.
privacy-exceptions = What you typed into a party's game is stored with your id. If you delete your data while others play on, it is taken out of their game.
privacy-posted-stay = Messages that Parlor has already posted, such as old cards, stay on Discord. A server's moderators can delete them.
privacy-export-omits = An export leaves out what others typed in a party, and whatever would spoil a daily or a challenge.
# max 38
privacy-export-button = Export
# max 38
privacy-delete-button = Delete…
privacy-too-large = Your data is over the { $size } that a file here may be. Ask whoever runs this bot for it.
privacy-confirm = **Delete all your games, scores, endings and your streak, in every server?** This cannot be undone.
privacy-marker = If you played today's daily, a hashed marker stays until that date has ended in every time zone, so that nobody gets a second attempt.
# max 38
privacy-keep-button = Keep my data
# max 38
privacy-confirm-button = Yes, delete it all
privacy-deleted = Your data is deleted.
privacy-marker-stays = A hashed marker of your daily attempt stays until its date has ended in every time zone.

## The legend of the map. Three stand side by side on a phone, so keep them short.

# max 18
legend-you = you are here
# Beside the numbers that show in which order the rooms were entered.
# max 18
legend-order = order entered
# A room.
# max 18
legend-unknown = not entered
# max 18
legend-foe = foe
# Someone to talk to.
# max 18
legend-character = company
# max 18
legend-treasure = treasure
# The last foe, who rules the house.
# max 18
legend-master = the master
# max 18
legend-key = key
# max 18
legend-door = door
# max 18
legend-walked = door you used
# max 18
legend-lock = locked door

## What a story leaves unsaid

# A choice that has no words of its own.
ink-continue = Continue
ink-choice = Choice { $number }
# A typed question that has no words of its own.
ink-your-answer = Your answer
# An ending that has no name.
ink-the-end = The End
# Above the first passage of a story.
ink-author = by { $author }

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
fight-guard-brief = Guard (block { $blocked })
# max 38
fight-guard-reload =
    { $blocked ->
        [0] Guard (reload)
       *[other] Guard (block { $blocked }, reload)
    }
# max 38
fight-guard-costs = Guard (costs { $cost } more)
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
fight-warning-if-guard = But only if you guard.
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
fight-intent-bait = { $move }: +{ $amount } damage for good if attacked
fight-intent-open = { $move }: your hits do +{ $amount }%
# $name is a foe's plain name.
fight-intent-summon = { $move }: summons { $name }
# The $move of a story's own foe, where its author gave the move no name.
fight-move =
    { $kind ->
       *[strike] Attack
        [heavy] Heavy blow
        [wait] Get ready
        [leave] Escape
        [heal] Heal
        [shield] Shield
        [rally] Rally
        [harden] Harden
        [counter] Stand ready
        [summon] Call for help
    }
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
fight-strike-feint = **only if you guard**
# The $move of fight-trait-next, for a blow that lands only on a guard.
fight-feint = a feint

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
fight-trait-next = then { $move }
fight-trait-changes = changes at { $health } ❤️
fight-trait-penance = punishes a repeated move
# A master hurts a player who makes one move over and over, or two in turn.
fight-trait-learns = punishes 4 moves in a pattern
fight-trait-routine-attack = too predictable: an attack costs you { $amount } ❤️
fight-trait-routine-guard = too predictable: a guard costs you { $amount } ❤️
fight-trait-backfire = fell it now: { $amount } to its allies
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
# After a story's own item has been used.
fight-hero-rose = You fall, but rise again with **{ $amount } health**.
fight-hero-encore = It is still your move.
# The item was not used up.
fight-hero-kept = There is some left.
fight-hero-refused = That should have killed you, but you had not finished speaking: **1 health**.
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
            [bait] { $who } is not to be interrupted.
            [open] { $who } is off guard.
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
fight-foe-feinted = { $who } was only pretending.
fight-foe-rebuked = { $who } deplores repetition: **−{ $amount }**.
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
    .flourish = Flourish
    .gloat = Gloat
    .bats = Bats
foe-dowager = The Dowager
    .subject = The Dowager
    .object = the Dowager
    .lorgnette = Lorgnette
    .ebony-stick = Ebony stick
    .the-cut-direct = The cut direct
    .indeed = Indeed?
    .hatpins = Hatpins
    .bath-chair = Bath chair
    .anecdote = Anecdote
    .the-vapours = The vapours
foe-heir = Master Edwin
    .subject = Master Edwin
    .object = Master Edwin
    .catapult = Catapult
    .toy-box = Toy box
    .charge = Charge!
    .tantrum = Tantrum
    .crocodile-tears = Crocodile tears
    .sulk = Sulk
    .im-telling = I’m telling
foe-colonel = The Colonel
    .subject = The Colonel
    .object = the Colonel
    .supplies = Supplies
    .sabre = Sabre
    .outflank = Outflank
    .memoirs = Memoirs
    .volley = Volley
foe-keg = Powder Keg
    .subject = The powder keg
    .object = the powder keg
    .fizz = Fizz
    .bulge = Bulge
    .bang = Bang
foe-bishop = The Bishop
    .subject = The Bishop
    .object = the Bishop
    .crozier = Crozier
    .blessing = Blessing
    .silent-prayer = Silent prayer
    .sermon = Sermon
    .brimstone = Brimstone
foe-prudence = Aunt Prudence
    .subject = Aunt Prudence
    .object = Aunt Prudence
    .needles = Needles
    .kiss = Kiss
    .count-stitches = Count stitches
    .tut = Tut
foe-patience = Aunt Patience
    .subject = Aunt Patience
    .object = Aunt Patience
    .remark = Remark
    .tut = Tut
    .wind-wool = Wind wool
    .seed-cake = Seed cake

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

## /settings
## Words in backticks are commands, options and their values: leave them as they are.

# max 100
settings-command = Choose how Parlor behaves in this server
# max 100
settings-command-show = Show this server's settings, and any permission that they lack
# max 100
settings-command-language = Choose the language that Parlor speaks here
# max 100
settings-option-language = One language for everyone, or each player's own
# max 100
settings-command-cards = Choose where games are played
# A card is the message that shows a game's current scene.
# max 100
settings-option-where = Where a game's card goes
# max 100
settings-command-hide = Take a story off this server's list; running games can be finished
# max 100
settings-command-unhide = Put a hidden story back on this server's list
# max 100
settings-option-story = Which story
# A choice of language. Keep the word "auto".
# max 100
settings-auto = auto: each player's own language
# The three choices of where games are played. Keep the word before the colon.
# max 100
settings-where-channel = channel: in the channel where the game is started
# max 100
settings-where-thread = thread: each public game in a thread of its own
# max 100
settings-where-private = private: solo games are seen only by their player

# max 100
settings-title = This server's settings
settings-line-language = **Language:** { $language }
# $where is one of the three choices above.
settings-line-cards = **Cards:** { $where }
# $stories is a list.
settings-line-hidden = **Hidden stories:** { $stories }
settings-line-none-hidden = **Hidden stories:** none
settings-line-barred = **Barred members:** { $count }
# $permissions is a list of the two names below.
settings-lacking = ⚠️ For threads, Parlor needs these permissions and lacks them in this channel: { $permissions }. Until its role has them, games here are played in the channel.
# Discord's own names for two permissions.
settings-permission-create-threads = Create Public Threads
settings-permission-send-in-threads = Send Messages in Threads
# Use the names that Discord's menus have in this language.
settings-integrations = To keep a command to certain channels or roles, or to let a role use `/settings`, `/moderate` or `/stories`, open **Server Settings → Integrations** in Discord and choose this app.

settings-language-set = Parlor now speaks { $language } in this server. Stories stay in the language that they were written in.
settings-language-auto = Parlor now follows each player's own Discord language in this server.
settings-cards-channel = New games are now played in the channel where they are started.
settings-cards-thread = Each new public game now gets a thread of its own.
settings-cards-private = Solo games are now seen only by their player, running ones once they are resumed. Parties stay public.
# max 100
settings-command-timezone = Choose the time zone that this server's daily and week follow
# max 100
settings-option-zone = Type a large city near you, such as Chicago or Berlin
settings-line-zone = **Time zone:** `{ $zone }`
# $now is such as 2026-12-25 18:30, and Discord writes $when as "in 3 hours".
settings-zone-set = This server's day now follows `{ $zone }`, where it is { $now }. The next house opens { $when }.
settings-no-such-zone = **{ $typed }** is not a time zone's name, such as `Europe/Berlin`. Type a large city near you, and pick one of the suggestions.
settings-hidden = **{ $title }** is hidden: nobody can start it here, and running games can be finished. `/settings unhide` brings it back.
settings-hidden-daily = `/daily` is played in this story, so it starts no new game here either.
settings-already-hidden = **{ $title }** is already hidden.
settings-unhidden = **{ $title }** is back on this server's list.
settings-not-hidden = **{ $title }** is not hidden. `/settings show` lists the stories that are.
settings-no-such-story = There is no story called **{ $typed }** here. Pick one of the suggestions that appear as you type.

# To a player who tries to start or restart a hidden story.
refusal-hidden = This server's managers have hidden that story, so no new game of it can be started here. A running game can still be finished. Type `/adventure` to see what there is to play.
install-no-bot = This server added my commands without my bot. For replies, threads and the daily post, a server manager must [invite me](<{ $link }>).
# For someone who added Parlor to their own account, in a server that has not added it.
install-forced-private = Discord would show this to you alone: here you lack Use External Apps, or may not send messages. Try another channel, or ask a server manager to [invite me](<{ $link }>).
hidden-daily = This server's managers have hidden the Manor, so the daily cannot be started here. You can play it in a DM with Parlor.

## /moderate

# max 100
moderate-command = Remove scores from this server's leaderboards, or bar a member from Parlor
# max 100
moderate-command-remove-scores = Take a member off this server's leaderboards
# max 100
moderate-command-reset-board = Empty a story's leaderboard in this server; asks first
# max 100
moderate-command-bar = Keep a member from using Parlor in this server
# max 100
moderate-command-unbar = Let a barred member use Parlor again
# max 100
moderate-option-user = Which member
# max 100
moderate-option-any-story = Leave it out for every leaderboard, the dailies too

# Here and below, $user is a mention of a member.
moderate-removed =
    { $count ->
        [one] Removed { $count } score of { $user } from this server's leaderboards.
       *[other] Removed { $count } scores of { $user } from this server's leaderboards.
    }
moderate-removed-hint = A game that they finish from now on ranks as usual, unless you use `/moderate bar`.
moderate-no-scores = { $user } has no scores on this server's leaderboards.
moderate-no-scores-in-story = { $user } has no scores for **{ $title }** in this server.
moderate-reset-ask =
    { $count ->
        [one] Remove { $count } score for **{ $title }** from this server's leaderboards, counting every season? This cannot be undone.
       *[other] Remove { $count } scores for **{ $title }** from this server's leaderboards, counting every season? This cannot be undone.
    }
moderate-reset-daily = That includes this server's leaderboards for `/daily`.
# max 38
moderate-reset-keep = Keep the scores
# max 38
moderate-reset-confirm = Yes, remove them
moderate-reset-kept = The leaderboard stays as it is.
moderate-reset-done = The leaderboard is reset. Players keep their endings and their own `/profile`.
moderate-reset-empty = **{ $title }** has no scores in this server.
moderate-reset-not-yours = Only the member who asked for this reset can answer.
moderate-reset-expired = That question is too old, so nothing was removed. Run `/moderate reset-board` again.
moderate-barred = { $user } is barred from Parlor in this server. Their scores stay until you use `/moderate remove-scores`.
moderate-already-barred = { $user } is already barred.
moderate-unbarred = { $user } can use Parlor in this server again.
moderate-not-barred = { $user } is not barred.
moderate-bar-self = You cannot bar yourself, since you could not lift the bar afterwards.
moderate-bar-owner = The server's owner cannot be barred, so that someone can always lift a bar.
# To a barred member, whatever they try.
barred-note = This server's moderators have barred you from using Parlor here. You can still use `/privacy` to see, export or delete your data.

## /stories stats

# max 100
stats-command = See how a story is played in this server: games, endings and where players stop
stats-title = { $title } in this server
stats-none = No game of **{ $title }** is on record in this server.
# Each is a number of games.
stats-games = Begun: { $begun } · Finished: { $finished } · Unfinished: { $unfinished }
stats-endings = Endings
# $name is an ending or a scene. $share is a percentage, with its sign.
stats-line = { $name }: { $count } ({ $share })
stats-more-endings =
    { $count ->
        [one] …and { $count } more ending.
       *[other] …and { $count } more endings.
    }
stats-stops = Where unfinished games stand
stats-stops-latest = Where the latest unfinished games stand ({ $count } counted)
# Stands in for the name of a scene, where the author gave it none.
stats-unnamed-scene = Unnamed scenes, such as the opening
stats-covers = A party counts as one game. So does a restarted game, of which only the last try shows. Unfinished games include those still being played. Dailies and deleted data are not counted.
stats-expiry =
    { $days ->
        [one] An unfinished game leaves these figures { $days } day after its last move.
       *[other] An unfinished game leaves these figures { $days } days after its last move.
    }

## Games in threads

# The one line that a channel gets for a game. The game's thread hangs from it.
thread-line = 📖 { $player } is playing **{ $title }**.
thread-line-party = 📖 { $player } is gathering a party for **{ $title }**.
# $thread is a link that shows the thread's name.
thread-resumed = Your game is waiting in { $thread }.
# Under the first card in a thread. "Reply" is Discord's own button.
thread-just-type = In this thread you can simply type your move, without pressing Reply.
# Said once in a game, after the explanation of why a typed message was not a move.
thread-chat-left-alone = From now on, I will take messages here that are not moves as chat, and leave them alone.

## Challenges: a player posts their result, and each friend gets one attempt at the very same game

# A button on a game's last card. A verb: dare friends to beat this score.
# max 38
challenge-button = Challenge

# What the card of an attempt calls the game. $title is the story's.
challenge-title = Challenge: { $title }

# The post's first line.
challenge-heading = **{ $name }** challenges you to **{ $title }**

# The same, once the challenger's score has been removed.
challenge-heading-nameless = A challenge at **{ $title }**
challenge-rules = The same game for everyone. One private attempt each, with no Restart and no Undo.

# A night is a level of difficulty in the Manor.
challenge-level = Everyone plays Night { $level }.

# Beside the challenger's score.
challenge-edge-undo = used Undo

# Beside the challenger's score.
challenge-edge-seed = chose the seed

# Under the best scores.
challenge-more = …and { $count } more

# Under the scores: how many have begun and not finished.
challenge-playing = Still playing: { $count }

# max 38
challenge-accept = Take the challenge

# Redraws the scores.
# max 38
challenge-refresh = Refresh
challenge-closed = This challenge is over. Type `/adventure` to play a game and set your own.
challenge-begun = One attempt. To come back to it, press the challenge's button again.
challenge-finished = That was your attempt at this challenge.
challenge-spent = You have had your attempt at this challenge.
challenge-own = This is your own challenge, so your score is already set. It is your friends' turn.
challenge-already-posted = You have already posted this challenge.
challenge-posted = Your challenge is posted: { $link }
challenge-cannot-post = Parlor could not post here for everyone to see, so there is no challenge yet. Ask a server manager to let you and Parlor send messages here, then press the button again.
challenge-story-removed = That story has been removed from this server, so no new game of it can be started. Type `/adventure` to see what there is to play.
challenge-outdated = Parlor has been updated since this game, and can no longer build the same house. Play again, and challenge your friends to that game.

# In the small print of an attempt's last card.
challenge-standing = Place { $rank } of { $players } in this challenge

# The same, if a moderator has removed the score.
challenge-unranked = Unranked: this score was removed
challenge-rehearsed = Unranked: you have played this seed before
challenge-not-redrawn = ⚠️ Challenge posts that Parlor could not redraw: { $count }. Each keeps its old names until someone presses **Refresh** on it.

## The ways to play, in /help and under /adventure's list of stories

# A heading: games for one player.
# max 100
ways-alone = Play alone

# A heading: games for several players.
# max 100
ways-together = Play together

# max 38
ways-stories-button = Stories

# max 38
ways-daily-button = Today's Manor

# max 38
ways-raid-button = Start a raid

# max 38
ways-rally-button = Start a rally
ways-daily = `/daily`: the same house for everyone, one attempt.
ways-raid = `/raid`: 2 to 6 friends fight through the cellars.
ways-rally = `/rally`: the channel counts, ping-pong style.
ways-party = `/adventure party:True`: vote your way through a story.

# "Challenge" is the button challenge-button.
ways-challenge = Finish a game with a score, then press **Challenge** to dare your friends.

# A heading in /help, over /leaderboard, /profile, /pingpong, /primes, /privacy and /help.
# max 100
help-group-more = Scores, numbers and more

# A heading in /help.
# max 100
help-group-managers = For server managers

# A paragraph of /privacy.
challenge-privacy = Your name and score in a challenge are stored too, and the seeds that you chose. After a deletion, a hashed marker keeps your attempt spent for as long as the challenge lasts.

## A raid: a fight for a team. $who and $whom are players' names unless a note says otherwise, and may be of any gender.

# $boss is a foe's plain name.
raid-opening = Two fights lie between you and the bottom of the cellars. Waiting there: **{ $boss }**. Everyone chooses at once, so talk first.
# max 80
raid-choose-guest = Who will you be?
# max 30
raid-guest-duellist = Duellist
    .knack = hits for +{ $amount } after guarding or helping
# max 30
raid-guest-burglar = Burglar
    .knack = sets up blows for +{ $amount }
# max 30
raid-guest-chemist = Chemist
    .knack = hits two foes at once
# max 30
raid-guest-doctor = Doctor
    .knack = mends { $amount } health
# The Manor has these two guests besides. Players may type their names.
raid-guest-antiquary = Antiquary
raid-guest-gamekeeper = Gamekeeper
raid-first-fight = 🎯 shows whom a foe will strike. Guard or help, and your next hit is ✨: sure, and harder.
raid-boss-troll = No guard stops the troll's club. Interrupt it: set up blows, and all hit at once.
raid-boss-butler = The butler throws out whoever is not covered. Do not hit him while he shows ↩️.
raid-boss-armour = Few blows get through this armour. One that a friend has set up always does.
raid-boss-heir = His soldiers strike everyone, harder each round. Fell them whenever they appear.
# The title of the list of players.
# max 60
raid-progress = Fight { $fight } of { $fights } · 🩹 { $bandages }
# After 🎯. $whom is a list of names, or the next message.
raid-marks = { $whom }
raid-pins = { $whom }: no guard stops it
raid-warning-counter = Only if you hit a foe that shows ↩️.
raid-everyone = everyone
# $who lists $count heroes.
raid-hero-fell = 👻 **{ $who } { $count ->
        [1] falls
       *[other] fall
    }.**
# Follows raid-hero-fell while nobody else is down: what the fallen can do.
raid-fallen = Now set up, or Hit to haunt a foe: it deals { $amount } less.

# max 38
raid-guard = Guard
# What Hit is called for a hero who has fallen. $name is a foe.
raid-haunt = Haunt { $name }
# max 150
raid-menu = Help a friend: cover, mend, set up…
# max 60
raid-move-cover = Cover { $who }
    .detail = Blocks { $amount }. You guard, and take the rest for them.
# max 60
raid-move-mend = Mend { $who }
    .detail = Heals { $amount }. Uses one of the team's 🩹.
# max 60
raid-move-revive = Revive { $who }
    .detail = Back on their feet with { $amount } health. Uses one of the team's 🩹.
# max 60
raid-move-setup = Set up { $who }
    .detail = If they attack now: 100%, +{ $amount }, and through armour.

# $hits is a list of names, each with the damage dealt. Keep these short: a round has up to six.
raid-hits = { $hits } → { $foe }
raid-did-cover = { $who } covers { $whom }.
raid-did-mend = { $who } mends { $whom }.
raid-did-revive = { $who } revives { $whom }.
raid-did-setup = { $who } sets up { $whom }.
# Their help could not be given, as when the friend they set up did not attack.
raid-did-wasted = { $who } helps in vain.
# $who lists $count heroes, and $whom is a foe's .object.
raid-did-haunt = { $who } { $count ->
        [1] haunts
       *[other] haunt
    } { $whom }.
# In these three, $who is a foe's .subject.
raid-foe-fell = { $who } falls.
raid-foe-interrupted = { $who } is interrupted!
raid-foe-regrew = { $who } regrows.

raid-spoils = **Spoils!** If two want one, whoever has had fewer gets it. The others rest.
# max 80
raid-choose-spoils = Who takes what?
raid-held = To replace { $weapon }: { $description }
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
# The raid's foes. Each has the forms that sentences need, and then the names of its moves.
raid-foe-cask = Cask
    .subject = The cask
    .object = the cask
    .roll = Roll
    .hoops = Hoops
    .bung = Bung
raid-foe-cooper = Cooper
    .subject = The cooper
    .object = the cooper
    .mallet = Mallet
    .adze = Adze
    .stave = Stave
raid-foe-boiler = Boiler
    .subject = The boiler
    .object = the boiler
    .burst = Burst
    .steam = Steam
    .cinder = Cinder
raid-foe-sommelier = Sommelier
    .subject = The sommelier
    .object = the sommelier
    .corkscrew = Corkscrew
    .sneer = Sneer
    .magnum = Magnum
raid-foe-rats = Rat King
    .subject = The Rat King
    .object = the Rat King
    .tails = Tails
    .tithe = Tithe
    .court = Court
raid-foe-mould = Mould
    .subject = The mould
    .object = the mould
    .smother = Smother
    .rind = Rind
    .spores = Spores
raid-foe-troll = Troll
    .subject = The troll
    .object = the troll
    .swat = Swat
    .club = Club
    .think = Think
    .stamp = Stamp
raid-foe-butler = Butler
    .subject = The butler
    .object = the butler
    .candlestick = Candlestick
    .door = This way
    .service = Ahem
    .bill = The bill
raid-foe-armour = Armour
    .subject = The armour
    .object = the armour
    .gauntlet = Gauntlet
    .halberd = Halberd
    .embrace = Embrace
    .garde = En garde
    .topple = Topple
raid-foe-heir = Master Edwin
    .subject = Master Edwin
    .object = Master Edwin
    .mine = Mine!
    .telling = Telling
    .tantrum = Tantrum
    .toys = Toy box
raid-foe-soldier = Tin Soldier
    .subject = The tin soldier
    .object = the tin soldier
    .volley = Volley
raid-foe-countered = { $who } counters!
raid-omen-blackout = Blackout
    .rule = plain hits are { $aim }% less likely, and ✨ adds { $poise } more.
raid-omen-vintage = A Good Year
    .rule = you hit for { $might } more, and foes for { $damage } more.
raid-omen-frost = Hard Frost
    .rule = foes have { $armour } more armour, and a set-up adds { $setsUp } more.
raid-omen-flood = Rising Damp
    .rule = foes start { $damage } weaker, and gain { $grows } each round.
raid-omen-moths = Moths
    .rule = you have { $bandages } 🩹 fewer, and each heals { $mends } more.
raid-omen-wake = A Wake
    .rule = you have { $maxHp } less health, and ✨ adds { $poise } more.
# max 100
raid-level-easy = Easy
# max 100
raid-level-normal = Normal
# max 100
raid-level-hard = Hard
# max 38
raid-guard-blocks = Guard (block up to { $blocked })
# max 38
raid-guard-nothing = Guard (blocks nothing)
# ☠️ stands beside the name of each hero in danger.
raid-warning = **☠️ = could fall this round.**
raid-warning-cover = Guard is not enough: a friend must pick **Cover** in the menu below.
# The two messages above, in one line of a phone.
raid-warning-brief = **☠️ may fall: Cover is in the menu.**
# After 🩸. $foes lists what hurt the team in the last round.
raid-hurt-by = Hurt by { $foes }
raid-fatigue = Fatigue
# $who is the name of their guest.
raid-left = { $who } has left.
# $who lists those who had not chosen when the round went on.
raid-did-away = Away, so guarding: { $who }.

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
rally-type = Tap, or just type your call
rally-servers-only = A rally takes two or more people, so type `/rally` in a server's channel. To practise the calls here, try `/pingpong 30`.
rally-running = A rally is already going in this channel. Type `/rally` if you cannot find its card.
rally-rules-unused = This channel's rally has other rules. Yours can be played once it has ended.
rally-rules-alike = In a rally every call needs a button of its own. Use words that are not numbers and that differ from each other, alone and joined.
rally-rules-long = Joined together, those words do not fit on a button. Use shorter ones.
rally-late = That number had just been called, so your press did not count. No harm done.
refusal-twice-running = You made the last call. Someone else has to make this one.
refusal-sitting-out = You ended the last rally, so you sit out the first { $count } calls of this one. If only one person is calling, you may step in once they have waited { $seconds } seconds.
# The hints answer a typed call, in public, and seldom more than once in a rally.
rally-hint-late = Someone else called first, so that reply did not count. No harm done: reply to the newest card.
rally-hint-chat = That reply did not count. A call comes first, and any chat after it. I will leave other chat alone.
rally-hint-twice-running = Nobody may call twice running, so that call did not count.
rally-hint-sitting-out = Whoever ended the last rally sits out the start of this one, so that call did not count.
rally-hint-plain = I took that for chat. Send a call by itself, or reply to the card to add words to it.
rally-hint-uncounted = No harm done: the last call did not count, so we still need the call for { $number }.
# max 100
rally-setting = Choose a channel where a plain message counts as a call in a rally
# max 100
rally-setting-channel = The counting channel. Leave it out to take only buttons and replies again
rally-setting-on = In { $channel }, a message that is only a call, such as `7` or `Ping`, now counts without a reply, and a wrong one ends the rally. Other chat is left alone. Start with `/rally` there.
rally-setting-saved = { $channel } is chosen, but plain messages do not count there yet.
rally-setting-off = Rallies now take only buttons and replies, in every channel.
rally-setting-line = **Rally by plain messages:** { $channel }
rally-setting-line-off = **Rally by plain messages:** off
rally-setting-no-intent = ⚠️ Parlor cannot read plain messages in { $channel }. Whoever hosts it must switch on Message Content Intent in Discord's Developer Portal, and restart it. Until then, call by button or reply.
rally-setting-forbidden = ⚠️ To count plain messages in { $channel }, Parlor needs View Channel, Send Messages and Embed Links there. Give it those, or choose another channel.
rally-setting-gone = ⚠️ The rally's channel has been deleted. Choose another with `/settings rally`.

## The daily post: once a day, a channel is told how yesterday's daily Manor went

# $day is yesterday's date, such as 2026-12-25.
# max 100
post-title = Yesterday in the Manor, { $day }
# One line of the podium, after a medal.
post-placing = { $name } · { $score ->
        [one] { $score } point
       *[other] { NUMBER($score, useGrouping: "min2") } points
    }
# Under the podium, when more players share its last place than it has room for.
post-more-tied = { $count ->
        [one] { $count } more player has the same score.
       *[other] { $count } more players have the same score.
    }
post-finished = { $count ->
        [one] { $count } player finished.
       *[other] { $count } players finished.
    }
post-won = { $count ->
        [0] Nobody won.
        [one] { $count } player won.
       *[other] { $count } players won.
    }
# $room is a room's name, in English. $count players died there.
post-deadliest = Deadliest room on { $day }: **{ $room }**, with { $count ->
        [one] { $count } death.
       *[other] { $count } deaths.
    }
# The days on which someone in this server finished the daily.
post-streak = This server is on a { $days }-day streak.
post-nobody = Nobody here finished it.
# $role is the role that is pinged.
post-reminder = { $role } Today's Manor is open.
# A heading above today's omen, which is in English.
# max 45
post-today = Today's house
# max 38
post-play = Play today's Manor

## /settings daily

# max 100
settings-command-daily = Post yesterday's podium and today's omen in a channel, once a day
# max 100
settings-option-channel = Where to post. Leave out every option to stop the daily post
# max 100
settings-option-role = A role to ping each day as a reminder
# max 100
settings-option-hour = When to post, from 0 to 23 in this server's time zone. Midnight by default
# In these, Discord writes $channel as a link such as #general, and $when as "in 3 hours".
settings-daily-on = The daily post will go to { $channel } at { $time } (`{ $zone }`), next { $when }.
settings-daily-quiet = It pings nobody, and is skipped when there is nothing to tell. Add a `role` to make it a reminder.
settings-daily-pings = It pings { $role } every day, even if nobody has played. To stop the pings, run this again with a `channel` and no `role`.
settings-daily-needs-channel = The daily post is off, so it needs a `channel` too.
settings-role-gone = ⚠️ The daily post's role has been deleted, so it pings nobody. Choose another with `/settings daily`.
settings-role-silent = ⚠️ Discord will not let Parlor ping { $role }. Choose a role that anyone may mention, or give Parlor the permission to mention all roles in { $channel }.
settings-daily-off = The daily post is off. To turn it on, run `/settings daily` with a channel.
settings-daily-refused = Nothing was changed. To post in { $channel }, Parlor must be a member of this server and have View Channel, Send Messages and Embed Links there. Give it those, or choose another channel.
settings-line-daily = **Daily post:** { $channel }
settings-line-no-daily = **Daily post:** off
settings-daily-gone = ⚠️ The daily post's channel has been deleted. Choose another with `/settings daily`.
settings-daily-forbidden = ⚠️ Parlor could not use { $channel } for the daily post. Give it View Channel, Send Messages and Embed Links there, then choose the channel again with `/settings daily`.
settings-daily-hidden = ⚠️ There is no daily post while the Manor is hidden. `/settings unhide` brings it back.

## /leaderboard period

# max 100
command-leaderboard-period = Which days of the daily to show. Today, if you leave it out
# max 100
board-period-today = Today
# max 100
board-period-yesterday = Yesterday
# max 100
board-period-week = The last seven days
board-period-or-story = `period` is for the daily, and a story's leaderboard has none. Leave out `story` or `period`.
# Both are dates such as 2026-12-25.
board-week-title = Daily Manor, { $from } to { $to }
board-week-rules = Each day, first place earns 10 points, second 9, and so on down to 1 for finishing. Your best five days count.
board-yesterday-closed = Yesterday's house has closed. Play `/daily` for today's.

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

## A raid's lobby and card. Words in bold are buttons; Join, Start and Leave are the party's.

# max 100
team-command = Raid the Manor's cellars with friends: 2 to 6 heroes, all choosing at once
# The name of the game, at the top of its card. Keep it to one phone line.
# max 38
team-title = Raid: The Cellars
team-lobby = Two fights and a boss, for { $min } to { $max } who look after each other. Everyone is their own hero and chooses at once, and may change their mind until all have chosen.
team-members = The team: { $count } of { $max }
team-lobby-footer = Anyone in the team can press Start. A round waits { $seconds } seconds for the slow; then you can Go on without them.
# Plays the round without those who have not chosen.
# max 38
team-go-on = Go on
# max 100
team-option-difficulty = How hard it is. A harder win ranks above any easier one. Normal by default
team-terms = Difficulty: **{ $difficulty }**. This week's omen:
    { $omen }
team-other-difficulty = You are already in a raid, on **{ $difficulty }**. To change that, press **Leave** and use `/raid` again.
team-leave-ask = Leave this raid? You cannot come back, and get no score. To stay, ignore this.
# max 38
team-leave-sure = Leave for good
# A player who has left, where their guest is not known.
team-seat = Guest { $seat }
refusal-team-left = That friend has left the raid. Choose again.
# Stands for what a member typed in a party, once they have deleted their data.
# max 10
team-someone = Someone
# What a player may type for their own name in a reply, as in "mend me". Single words or short phrases, between commas.
team-words-me = me, myself, self
team-moved-on = That round was already played, so your last press did not count. Any choice that you made in time did.
team-round-over = That round is over, so replies to it no longer count. Use the newest card.
team-over = This raid is over, so there is nothing to leave.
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
refusal-team-fallen = You have fallen, so you cannot do that until a friend revives you. You can still hit a foe to haunt it, which softens its blows, or set up a friend's blow.
refusal-team-no-bandages = You have fallen, and no 🩹 is left to revive you, so you are down until this fight is won. You can still hit a foe to haunt it, which softens its blows, or set up a friend's blow.

## A server's best raids

# $names is a list of players, and $size how many finished the raid.
board-team-line = **#{ $rank }** · **{ $score }** · team of { $size }: { $names }
board-enter-team = Finish a `/raid` here to be ranked.
board-enter-rally = Make a right call in a `/rally` here, with the usual rules, to be ranked.

## The week's case: /case

command-case = This week’s mystery: the clues so far, and your one accusation

# Each has a name for lists, and `.said` for sentences: a suspect as the subject, a room with its preposition, and an object as it follows "had".
case-colonel = Colonel
    .said = the Colonel
case-aunt = Great-Aunt
    .said = the Great-Aunt
case-twin = Surviving Twin
    .said = the Surviving Twin
case-bishop = Bishop
    .said = the Bishop
case-cook = Cook
    .said = the Cook
case-footman = Footman
    .said = the Footman
case-governess = Governess
    .said = the Governess
case-gardener = Gardener
    .said = the Gardener
case-attic = Attic
    .said = in the Attic
case-nursery = Nursery
    .said = in the Nursery
case-boudoir = Boudoir
    .said = in the Boudoir
case-belfry = Belfry
    .said = in the Belfry
case-library = Library
    .said = in the Library
case-kitchen = Kitchen
    .said = in the Kitchen
case-ballroom = Ballroom
    .said = in the Ballroom
case-cellar = Cellar
    .said = in the Cellar
case-hatpin = Hatpin
    .said = the hatpin
case-corkscrew = Corkscrew
    .said = the corkscrew
case-fork = Toasting fork
    .said = the toasting fork
case-sabre = Sabre
    .said = the sabre
case-candlestick = Candlestick
    .said = the candlestick
case-poker = Poker
    .said = the poker
case-ladle = Ladle
    .said = the ladle
case-umbrella = Umbrella
    .said = the umbrella

# The groups, as they head a list.
case-family = Family
case-servant = Servants
case-upstairs = Upstairs
case-downstairs = Downstairs
case-sharp = Sharp
case-blunt = Blunt

# Clues. Each must say exactly as much as the English, or a case cannot be solved. The first letter is capitalised for you.
case-clue =
    .writer-rank =
        { $rank ->
            [family] The writer spells too badly to be a servant: it is one of the family.
           *[servant] The writer wiped up afterwards, so it is one of the servants.
        }
    .writer-floor =
        { $floor ->
            [upstairs] Ink came through a ceiling: the writer was upstairs.
           *[downstairs] The stairs, which tell everything, say that the writer was downstairs.
        }
    .writer-edge =
        { $edge ->
            [sharp] The names go through three pages: the writer had something sharp.
           *[blunt] The names are mostly dents: the writer had something blunt.
        }
    .suspect-floor =
        { $floor ->
            [upstairs] { $suspect } never came downstairs, even for the gong.
           *[downstairs] { $suspect } never went upstairs, having seen what lives there.
        }
    .suspect-edge =
        { $edge ->
            [sharp] { $suspect } was carrying something sharp, and has the plaster to prove it.
           *[blunt] { $suspect } is not allowed anything sharp, and had something blunt.
        }
    .room-rank =
        { $rank ->
            [family] Whoever was { $room } left a mess, so it was one of the family.
           *[servant] Whoever was { $room } dusted it, so it was a servant.
        }
    .room-edge =
        { $edge ->
            [sharp] Whoever was { $room } had something sharp: ask the cushions.
           *[blunt] Whoever was { $room } had something blunt, to judge by the thumping.
        }
    .object-rank =
        { $rank ->
            [family] Whoever had { $object } inherited it, and is one of the family.
           *[servant] Whoever had { $object } was meant to be polishing it, and is a servant.
        }
    .object-floor =
        { $floor ->
            [upstairs] Whoever had { $object } never came downstairs.
           *[downstairs] Whoever had { $object } never went upstairs.
        }
    .rank-floor =
        { $rank ->
            [family]
                { $floor ->
                    [upstairs] All of the family had gone upstairs to sulk.
                   *[downstairs] All of the family were downstairs, being civil.
                }
           *[servant]
                { $floor ->
                    [upstairs] Every servant was upstairs, listening.
                   *[downstairs] No servant went upstairs. They are not paid enough.
                }
        }
    .rank-edge =
        { $rank ->
            [family]
                { $edge ->
                    [sharp] Each of the family had something sharp. The will is being read on Friday.
                   *[blunt] None of the family had anything sharp, on doctor’s orders.
                }
           *[servant]
                { $edge ->
                    [sharp] Every servant had something sharp. Wages are late.
                   *[blunt] No servant had anything sharp. They were searched.
                }
        }
    .floor-edge =
        { $floor ->
            [upstairs]
                { $edge ->
                    [sharp] Everyone upstairs had something sharp.
                   *[blunt] Nobody upstairs had anything sharp.
                }
           *[downstairs]
                { $edge ->
                    [sharp] Everyone downstairs had something sharp.
                   *[blunt] Nobody downstairs had anything sharp.
                }
        }
    .suspect-room-room = { $suspect } was either { $room } or { $other }, and is vague about which.
    .suspect-object-object = { $suspect } had either { $object } or { $other }. It was dark.
    .object-suspect-suspect = Either { $suspect } or { $other } had { $object }. Each says that it was the other.
    .object-room = Whoever had { $object } was { $room }.
    .writer-apart-suspect = Of { $suspect } and the writer, one was upstairs and the other downstairs.
    .writer-apart-object = Of the writer and whoever had { $object }, one was upstairs and the other downstairs.
    .suspect-apart-object = Of { $suspect } and whoever had { $object }, one was upstairs and the other downstairs.

# The same, for when the joke has been made already.
case-plain-clue =
    .suspect-room-room = { $suspect } was either { $room } or { $other }.
    .suspect-object-object = { $suspect } had either { $object } or { $other }.
    .object-suspect-suspect = Either { $suspect } or { $other } had { $object }.

# A line of the reasoning, or a clue without its joke. $who is one of case-who, and $what a `.said` or a group.
case-who =
    .writer = the writer
    .suspect = { $what }
    .room = whoever was { $what }
    .object = whoever had { $what }
case-fact =
    .suspect = { $who } was { $what }.
    .room = { $who } was { $what }.
    .object = { $who } had { $what }.
    .rank =
        { $what ->
            [family] { $who } was one of the family.
           *[servant] { $who } was a servant.
        }
    .floor =
        { $what ->
            [upstairs] { $who } was upstairs.
           *[downstairs] { $who } was downstairs.
        }
    .edge =
        { $what ->
            [sharp] { $who } had something sharp.
           *[blunt] { $who } had something blunt.
        }

# $clues lists clue numbers, and $fact is a sentence from case-fact.
case-first-step = From clues { $clues }: { $fact }
case-step =
    { $count ->
        [0] And so: { $fact }
        [one] Then, by clue { $clues }: { $fact }
       *[other] Then, by clues { $clues }: { $fact }
    }
case-answer = { $suspect }, { $room }, with { $object }

case-title = The case of the guest book
case-intro = Someone is writing names in the guest book. **Who, where, and with what?** Five suspects each spent last night in a different room, with a different object. One is the writer. Every clue is true.
case-no-clues = No clue has been found yet.
case-how = Each day’s first finished `/daily` here uncovers a clue, and a win or a third finisher uncovers another. Seven are enough.

# $when is a time, such as "in 3 days".
case-ends = The case closes { $when }.
case-footer = Clues: { $clues } of { $total } · Accusations: { $accused }
case-pointer =
    { $count ->
        [one] /case has { $count } clue so far
       *[other] /case has { $count } clues so far
    }
case-uncovered =
    { $count ->
        [one] You uncovered a clue: see /case
       *[other] You uncovered { $count } clues: see /case
    }

# max 38
case-accuse = Accuse…

# max 38
case-last = Last week’s case
case-which-suspect = Who?
case-which-room = Where?
case-which-object = With what?
case-choose = You have one accusation this week. A right one scores **{ $points }** now, and less with each new clue.
case-confirm = **{ $answer }.** Are you sure? You cannot change it. If it is right, it scores { $points }.

# max 38
case-confirm-button = Yes, I accuse
case-accused = Your accusation is sealed: **{ $answer }**. If it is right, it scores { $points }. You find out { $when }.
case-spent = You have made your accusation for this week.
case-closed = That case is closed. `/case` shows this week’s.
case-solved-title = Last week’s case, solved
case-detective =
    { $clues ->
        [one] **{ $name }**, from { $clues } clue: { $points } points
       *[other] **{ $name }**, from { $clues } clues: { $points } points
    }
case-more-detectives = …and { $count } more
case-unsolved =
    { $count ->
        [0] Nobody accused anyone, and the writer has been allowed to finish the page.
       *[other] Nobody was right. The house would like to thank all who were so sure.
    }
profile-cases =
    { $count ->
        [one] { $count } case solved
       *[other] { $count } cases solved
    }
privacy-case = A server’s weekly case keeps your name beside the clues that you found, and your accusation. After a deletion the clues stay, with no name, and a keyed hash stops a second accusation until that week is over.
