### The page of a match, whatever its game.

## A match that is not there

web-match-not-a-code = An invite code has 6 or 8 letters and digits.
web-match-not-shown = This match cannot be shown
web-match-never-began = This match never began
web-match-new-table = Try again at a new table

## The heading and the turn

web-match-setting = Setting the table…
web-table-size =
    { $seats ->
        [one] { $seats } seat
       *[other] { $seats } seats
    }
web-match-tournament = Tournament
web-match-club = Club
web-match-source = Back to the replay
web-match-rules = Rules
web-match-sound = Sound
web-match-copy-link = Copy a link to this match
web-match-your-turn = Your turn.
web-match-sending = Sending your move…
web-match-opening = The opening position.
web-match-tab-your-turn = Your turn · { $game }
web-match-to-move = { $name } is to move.

## Under and beside a name

web-seats = Players
web-seat-you = you
web-seat-away = away
web-seat-holiday = back on { $day }
web-seat-bot-plays = a bot plays on
web-seat-timed-out = timed out
web-seat-left = left
web-seat-resigned = resigned
web-seat-chance = { $percent }% to win

## Controls

web-control-hint = Hint
web-control-undo = Undo
web-control-take-back = Take back
web-control-costly = A hint or an undo takes this try off the daily board.
web-control-abort = Abort
web-control-abort-is-free = Play is not under way, so nobody wins or loses.
web-control-resign = Resign
web-control-hint-anyway = Hint anyway?
web-control-undo-anyway = Undo anyway?
web-control-really-abort = Really abort?
web-control-really-resign = Really resign?
web-control-resign-loses =
    { $rated ->
        [yes] You will lose, and it is rated.
       *[no] You will lose.
    }
web-control-resign-ranks =
    { $rated ->
        [yes] You will rank below all who play on, and it is rated.
       *[no] You will rank below all who play on.
    }
# Leads from a practice to the replay that it plays on from.
web-control-source = To replay
web-control-draw = Offer a draw
web-typed-move = Type a move
web-typed-move-field = Move
web-typed-move-play = Play

## Offers

# The viewer is asking, is asked by $name, or has agreed and waits for the others.
web-offer =
    { $stance ->
        [asking]
            { $offer ->
               *[draw] You have offered a draw.
                [takeback] You have asked for a takeback.
                [rematch] You have asked for a rematch.
            }
       *[asked]
            { $offer ->
               *[draw] { $name } offers a draw.
                [takeback] { $name } asks to take a turn back.
                [rematch] { $name } wants a rematch.
            }
        [agreed]
            { $offer ->
               *[draw] You have agreed to a draw.
                [takeback] You have agreed to a takeback.
                [rematch] You have agreed to a rematch.
            }
    }
web-offer-asker-gone = { $name } wants a rematch, but has left the table.
web-offer-some-gone =
    { $stance ->
        [asking]
            { $count ->
                [one] You have asked for a rematch, but { $gone } has left the table.
               *[other] You have asked for a rematch, but { $gone } have left the table.
            }
       *[asked]
            { $count ->
                [one] { $name } wants a rematch, but { $gone } has left the table.
               *[other] { $name } wants a rematch, but { $gone } have left the table.
            }
        [agreed]
            { $count ->
                [one] You have agreed to a rematch, but { $gone } has left the table.
               *[other] You have agreed to a rematch, but { $gone } have left the table.
            }
    }
web-offer-accept = Accept
web-offer-withdraw = Withdraw
web-offer-decline = Decline
web-offer-lapses-by-move =
    { $offer ->
       *[draw] The offer of a draw lapses, as { $name } plays on
        [takeback] The request for a takeback lapses, as { $name } plays on
        [rematch] The offer of a rematch lapses, as { $name } plays on
    }
web-offer-lapses-by-takeback =
    { $offer ->
       *[draw] The offer of a draw lapses, as a turn is taken back
        [takeback] The request for a takeback lapses, as a turn is taken back
        [rematch] The offer of a rematch lapses, as a turn is taken back
    }
web-offer-lapses-by-forfeit =
    { $offer ->
       *[draw] The offer of a draw lapses, as { $name } is out
        [takeback] The request for a takeback lapses, as { $name } is out
        [rematch] The offer of a rematch lapses, as { $name } is out
    }

## The news and the play-by-play

web-news = News
web-moves = Moves
web-news-hint = Hint: { $advice }.
web-news-your-deadline = You have { $time } to move.
web-news-deadline = { $name } has { $time } to move.
# $deed is a game's sentence for a move, which has no subject, with its first letter made small.
web-move-by = { $mover } { $deed }
web-news-two-moves = { $first }. Then { $deed }.
# Ends a line of the log, or a result, where it stands as a sentence.
web-stopped = { $words }.

## The replay

web-replay-slider = Move
web-replay-first = First position
web-replay-previous = Previous move
web-replay-pause = Pause
web-replay-play = Play the replay
web-replay-next = Next move
web-replay-last = Last position
web-replay-copy-link = Copy a link to this position
# $move is a line of the play-by-play.
web-replay-played = Played here: { $move }
web-replay-fault =
    { $judgement ->
       *[inaccuracy] an inaccuracy
        [mistake] a mistake
        [blunder] a blunder
    }
web-replay-review = Review
web-replay-play-on = Play from here
web-replay-failed = Move { $ply } could not be loaded. Trying again…

## The tabs and the chat

web-talk = Moves and chat
web-talk-more = More
web-talk-watching = { $spectators } watching
web-chat = Chat
# Only a screen reader says `.unseen`.
web-chat-unread = { $lines }{ $unseen }
    .unseen = new
web-chat-empty = Nothing has been said yet.
web-chat-send = Send
web-chat-message = Message
# A tag after a name.
web-chat-spectator = watching

## Calls from a match on another page

web-call-to-start = { $game } waits for you to start
web-call-to-move = Your turn at { $game }
web-call-under-way = { $game } is under way
web-call-time-low = Time runs low at { $game }
web-call-challenge = A challenge to { $game }
web-call-seat-lost = You have lost your seat at { $game }.
