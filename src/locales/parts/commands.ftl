## Any command

unknown-button = I do not know that button. Try `/help` to see what I can do.
unknown-command = I do not know that command. Try `/help` to see what I can do.
# $id is a long number that is also in the bot's log.
apology = Sorry, something broke on my side. Please try again; if it keeps happening, quote `{ $id }` to whoever runs this bot.
slow-down = Slow down a little: the limit is { $actions } actions in 10 seconds. Try again in { $seconds } s; nothing is lost.
busy = I am busy with other heavy requests. Please try again in a few seconds.
# Name the permission as Discord does in this language.
cannot-attach = I lack the Attach Files permission here. Ask a server manager for it, or try this in a DM.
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
command-stories-add-file = An .ink file or compiled .json, up to 1 MiB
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
stories-full = This server has { $most } stories, which is the most. Remove one with `/stories remove` first.
stories-switched-off = Whoever runs this bot has switched uploads off (`STORY_UPLOADS`).
# Inky is the editor that stories are written in.
stories-wrong-type = Send an `.ink` file, or Inky's compiled `.json`.
stories-too-large = That file is larger than 1 MiB, which is the most for a story.
stories-no-id = The file's name becomes the story's id, so it needs a letter or a digit. Rename it.
stories-built-in = `{ $id }` is a built-in story. Rename the file.
# The checker's report, in English, follows each of the next four.
# max 200
stories-broken = **Not added.** Mend this and send it again:
# max 200
stories-unsound = **Not added:** players could get stuck. Mend this, or send it again with `anyway:True`.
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
# $reason is cannot-attach.
# max 40
primes-no-picture = No picture: { $reason }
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
# How many stories did not fit. Keep "/profile story:" as it is.
# max 200
profile-more = { $count } more: name one with /profile story:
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
privacy-exceptions = What you typed into a party's game stays in it while others are in the party. An export leaves out the seed and saved state of daily games.
# max 38
privacy-export-button = Export
# max 38
privacy-delete-button = Delete…
privacy-too-large = Your data is over the { $size } that a file here may be. Ask whoever runs this bot for it.
privacy-confirm = **Delete all your games, scores, endings and your streak, in every server?** This cannot be undone.
privacy-marker = If you played today's daily, a hashed marker stays until midnight UTC, so that nobody gets a second attempt.
# max 38
privacy-keep-button = Keep my data
# max 38
privacy-confirm-button = Yes, delete it all
privacy-deleted = Your data is deleted.
privacy-deleted-but-marker = Your data is deleted. A hashed marker of today's daily attempt stays until midnight UTC.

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
