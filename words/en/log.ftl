### The entries of a match's log, other than moves. $who is a name, log-bot, log-bot-step, log-program or log-someone.

log-bot =
    { $level ->
        [easy] A bot (easy)
       *[normal] A bot (normal)
        [hard] A bot (hard)
    }
log-bot-step = A bot (step { $step })
log-program = { $name } [bot]
log-someone = Someone
# Nobody can take a name with this mark, or one of the next two, in any language.
log-guest = { $name } (guest)
log-deleted = Deleted player
log-banned = Banned player

## The lobby

log-joined = { $who } takes a seat
log-left = { $who } leaves
log-left-busy = { $who } leaves, having begun another live match
log-removed = { $who } is removed by the host
log-arrived = { $who } is here
log-renamed = { $who } has a new name
log-ready = { $who } is ready
log-hosted = { $who } opens the table
log-invited = A seat is kept for { $who }
log-invitation-declined = { $who } declines
log-invitation-withdrawn = The invitation to { $who } is withdrawn
log-inherited =
    { $moves ->
        [0] This is a practice, with the deal of an earlier match
        [one] This is a practice, which plays on after { $moves } move of an earlier match
       *[other] This is a practice, which plays on after { $moves } moves of an earlier match
    }
log-started = The match begins
log-expired = The lobby has expired
log-no-deal = No winnable deal was found

## Offers

log-offered =
    { $offer ->
       *[draw] { $who } offers a draw
        [takeback] { $who } asks for a takeback
        [rematch] { $who } offers a rematch
    }
log-agreed =
    { $offer ->
       *[draw] { $who } agrees to a draw
        [takeback] { $who } agrees to a takeback
        [rematch] { $who } agrees to a rematch
    }
log-declined =
    { $offer ->
       *[draw] { $who } says no to a draw
        [takeback] { $who } says no to a takeback
        [rematch] { $who } says no to a rematch
    }
log-withdrawn =
    { $offer ->
       *[draw] { $who } withdraws the offer of a draw
        [takeback] { $who } withdraws the request for a takeback
        [rematch] { $who } withdraws the offer of a rematch
    }
log-undone = A move is undone
log-taken-back = The turn is taken back
log-drawn = A draw is agreed
log-rematched = A rematch begins

## Chat

log-chat-anyone = The host opens the chat to everyone
log-chat-seats = The host keeps the chat to the players
log-chat-off = The host turns the chat off

## Play, and its end

log-paused = { $who } is on holiday, so the clocks stop until { $day }
log-resumed = { $who } is no longer on holiday
log-assisted = { $who } takes a hint, so the match is assisted
log-credited = { $who } gets { $seconds } s back, because the server was away
log-resigned = { $who } resigns
log-resigned-to-bot = { $who } resigns; a bot plays the seat on
log-timed-out = { $who } runs out of time
log-timed-out-to-bot = { $who } runs out of time; a bot plays the seat on
log-walked-out = { $who } leaves, so the match is aborted
log-aborted = The operator has aborted the match
log-judged = The match is judged as it stands
log-unsealed = Every table has played the deal, which is now shown
log-voided = The operator has aborted the match, whose log is damaged
