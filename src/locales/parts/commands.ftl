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
