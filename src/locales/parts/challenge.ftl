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

# In the small print of an attempt's last card.
challenge-standing = Place { $rank } of { $players } in this challenge

# The same, if a moderator has removed the score.
challenge-unranked = Unranked: this score was removed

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
challenge-privacy = Your name and score in a challenge are stored too. After a deletion they leave its post the next time that it is redrawn. An export leaves out the seed and saved state of an attempt.
