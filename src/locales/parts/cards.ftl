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

# $explanation is one of the fault- messages.
open-fault = That story could not start. { $explanation }
open-resumed = Picking up where you left off.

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

# max 80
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
footer-ranked = Ranked { $rank } of { $players }: see /leaderboard
footer-ranked-by-best = Ranked { $rank } of { $players }, by your best of { $best }: see /leaderboard

# Keep these four near 24 characters, so that they share a phone's line with the score.
footer-reply-answer = Tap or reply to answer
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
reply-party-not-member = Only the party's replies are votes. Press **Join** on the card to take part.
reply-party-not-host = The host is being asked whether to start over. Replies are votes again once the host has answered.
reply-gone-private = This game is private now. Type `/adventure` to carry on.

## Reply words: what players may type. Each message is a list with commas, of any length; case and accents do not matter.
## Give what people would really type, not a word-for-word translation. English is always understood as well.

# Single words that open the name of a thing or a place.
words-articles = a, an, the

# Single words, or particles, that say nothing about which move is meant.
words-filler = and, at, for, i, is, it, my, of, to, with

# Single words that are only polite. List each word of a longer phrase by itself.
words-courtesy = please, pls, plz

# Single words that turn a label into its opposite.
words-negations = no, not, never, dont, cant, cannot, wont, didnt, doesnt, isnt, without

# Single words, as in "go north".
words-go = go, head, move, walk
words-directions = north, south, east, west, left, right, n, s, e, w, l, r
words-attack = attack, fight

# Mean an attack only on a hostile move, since they have other senses too.
words-hit = hit, kill, stab, shoot, slash, strike, thwack, whack

# Single words that may come before the name of an item or a prize.
words-take = take, pick, choose, grab, use, drink, throw, wield, equip

# In the nine lists from here to words-pockets, the first entry is what a move's label would say, and the rest mean the same.
words-back = back, go back, turn back, leave, cancel
words-force = force, force it, force it open, force door, force the door, force lock, force the lock
words-leave = leave, leave it
words-hint = hint, a hint, give me a hint
words-skip = skip, skip it
words-give-up = give up, i give up
words-flee = flee, run, run away, escape, retreat
words-guard = guard, block, defend
words-pockets = pockets, inventory, inv, items

# These three are buttons, and whoever types one is told so.
words-undo = undo
words-map = map, show map
words-restart = restart, start over, start again

# Come before a name, with a space between.
words-introductions = my name is, my names, the name is, the names, call me, i am, im
words-yes = yes, y, yeah, yep
words-no = no, n, nope, cancel, keep playing

# A yes to the question whether to start over.
words-start-over = yes start over, start over

# What numbers are spelled with. Whoever types one is asked for digits.
words-numbers = zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred, thousand, million, billion, dozen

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

# Each of these five is followed by a list of moves.
hint-which = Which one?
hint-not-now = You can't do that now. Reply with one of:
hint-no-door = There is no such door to take. Reply with one of:
hint-digits = Please use digits. Reply with one of:
hint-moves = Reply with one of:
hint-more = { $count } more on the card
hint-button-undo = Undo is a button, not a reply. It is on the card whenever a move can be taken back.
hint-button-map = Map is a button, not a reply. It is on the card in games that have a map.
hint-button-restart = Restart is a button, not a reply. It is in the last row of the card.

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
fault-stopped-busy = This story is busy right now. Try again in a moment.
fault-stopped-closed = The bot is restarting. Try again in a moment.
