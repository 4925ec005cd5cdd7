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
