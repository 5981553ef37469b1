### The entries of a match's log, other than moves. $who is a name, log-bot or log-someone.

log-bot =
    { $level ->
        [easy] A bot (easy)
       *[normal] A bot (normal)
        [hard] A bot (hard)
    }
log-someone = Someone

## The lobby

log-joined = { $who } takes a seat
log-left = { $who } leaves
log-left-busy = { $who } leaves, having begun another live match
log-removed = { $who } is removed by the host
log-arrived = { $who } is here
log-renamed = { $who } has a new name
log-ready = { $who } is ready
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

## Play, and its end

log-assisted = { $who } takes a hint, so the match is assisted
log-credited = { $who } gets { $seconds } s back, because the server was away
log-resigned = { $who } resigns
log-resigned-to-bot = { $who } resigns; a bot plays the seat on
log-timed-out = { $who } runs out of time
log-timed-out-to-bot = { $who } runs out of time; a bot plays the seat on
log-walked-out = { $who } leaves, so the match is aborted
log-aborted = The operator has aborted the match
log-voided = The operator has aborted the match, whose log is damaged
