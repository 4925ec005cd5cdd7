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
post-deadliest = Deadliest room: **{ $room }**, with { $count ->
        [one] { $count } death.
       *[other] { $count } deaths.
    }
# The days on which someone in this server finished the daily.
post-streak = This server is on a { $days }-day streak.
# A heading above today's omen, which is in English.
# max 45
post-today = Today's house
# max 38
post-play = Play today's Manor

## /settings daily

# max 100
settings-command-daily = Post yesterday's podium and today's omen in a channel, once a day
# max 100
settings-option-channel = Where to post. Leave it out to stop the daily post
# In these, Discord writes $channel as a link such as #general, and $when as "in 3 hours".
settings-daily-on = The daily post will go to { $channel } soon after midnight UTC, next { $when }. It pings nobody, and is skipped if nobody here finished that day's Manor.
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
board-yesterday-closed = That house has closed. Play `/daily` here to be ranked today.
