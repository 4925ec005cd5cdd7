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
settings-option-where = Where a new game's card goes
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
settings-cards-private = New solo games are now seen only by their player. Parties stay public.
settings-hidden = **{ $title }** is hidden: nobody can start it here, and running games can be finished. `/settings unhide` brings it back.
settings-hidden-daily = `/daily` is played in this story, so it starts no new game here either.
settings-already-hidden = **{ $title }** is already hidden.
settings-unhidden = **{ $title }** is back on this server's list.
settings-not-hidden = **{ $title }** is not hidden. `/settings show` lists the stories that are.
settings-no-such-story = There is no story called **{ $typed }** here. Pick one of the suggestions that appear as you type.

# To a player who tries to start or restart a hidden story.
refusal-hidden = This server's managers have hidden that story, so no new game of it can be started here. A running game can still be finished. Type `/adventure` to see what there is to play.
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
