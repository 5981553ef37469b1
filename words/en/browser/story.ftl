### A match's terms, its state and its result.

## Terms

web-term-rated = Rated
web-term-paused = Paused until { $day }
web-term-organiser = Hosted by { $name }
web-term-chat-seats = Chat for players
web-term-chat-off = No chat
web-term-private = Private
web-term-practice = Practice
web-term-assisted = Assisted
web-term-deal =
    { $deal ->
       *[winnable] Winnable deal
        [daily] Daily deal
    }
web-term-option = { $option }: { $value }

## Who won

web-verdict-aborted = Aborted
web-verdict-not-won = Not won
web-verdict-drawn = Drawn
# $count is the number of winners.
web-verdict-yours =
    { $tense ->
       *[present]
            { $count ->
                [one] You win
               *[other] You share the win
            }
        [past]
            { $count ->
                [one] You won
               *[other] You shared the win
            }
    }
web-verdict-theirs =
    { $tense ->
       *[present]
            { $count ->
                [one] { $names } wins
               *[other] { $names } win
            }
        [past] { $names } won
    }

## Why it ended

web-ending-played-out = It was played to its end.
web-ending-agreement = A draw was agreed.
web-ending-only-bots = Only bots were left in it.
web-ending-no-deal = No deal that can be won was found.
web-ending-expired = The lobby went unused.
web-ending-deserted = Everyone left the lobby.
web-ending-declined = Every invitation was declined or withdrawn.
web-ending-judged = Time was called, so it was judged as it stood.
web-ending-operator = The operator ended it.
web-ending-unknown = The server ended it.
web-ending-resignation =
    { $who ->
        [you] You resigned.
        [named] { $names } resigned.
       *[unknown] Someone resigned.
    }
web-ending-time-out =
    { $who ->
        [you] You ran out of time.
        [named] { $names } ran out of time.
       *[unknown] Someone ran out of time.
    }
web-ending-no-first-move =
    { $who ->
        [you] You made no first move in time.
        [named] { $names } made no first move in time.
       *[unknown] Someone made no first move in time.
    }
web-ending-left =
    { $who ->
        [you] You left before play was under way.
        [named] { $names } left before play was under way.
       *[unknown] Someone left before play was under way.
    }
web-ending-by-default = Every rival is out, or has given up.

## The result, and what comes next

web-result = Result
web-result-sealed = The deal is sealed while other tables play it.
web-result-rematch-shut = Their rematch cannot be watched.
web-result-to-rematch = Go to the rematch
web-result-new-deal = New deal
web-result-rematch = Rematch
web-result-step =
    { $isUp ->
        [yes] Up to step { $step }
       *[no] Try step { $step }
    }
web-result-challenge = New challenge
web-result-daily-board = Today's board
web-result-rating = Rating { $rating }
web-series =
    { $draws ->
        [0] Match { $number } of the series: { $tally }
        [one] Match { $number } of the series: { $tally }, { $draws } draw
       *[other] Match { $number } of the series: { $tally }, { $draws } draws
    }
# One item of that tally.
web-series-wins = { $name } { $wins }
web-result-counts = It counts for the daily board.
web-barred-not-first = Not on the daily board: only your first try counts.
web-barred-assisted = Not on the daily board: you took a hint or an undo.
web-barred-private = Not on the daily board: the match is private.
web-barred-aborted = Not on the daily board: it was aborted.
web-barred-overlapped = Not on the daily board: you began another try before it ended.
web-barred-late = Not on the daily board: it ended after its day.

## A row in a list of matches

web-row-waits-for-you = Waits for you
web-row-unavailable = Cannot be opened
web-row-your-turn = Your turn
web-row-lobby =
    { $joinable ->
        [yes] Join · { $taken }/{ $seats }
       *[no] Waiting · { $taken }/{ $seats }
    }
web-row-invited = invited: { $names }
web-row-under-way =
    { $role ->
       *[watch] Watch · move { $move }
        [hosting] Hosting · move { $move }
        [playing] Playing · move { $move }
        [out] You are out · move { $move }
        [replaced] A bot plays your seat · move { $move }
    }
