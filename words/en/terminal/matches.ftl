### The terminal's words for players, matches and results, in both of its modes.

## Lists

# Applied once for each name after the first.
term-list-and = { $names } and { $next }

## Players

# Where there is no room for log-guest.
term-guest-brief = { $name }(g)
# An account under which a program plays.
term-program = { $name } [bot]
term-level =
    { $level ->
        [easy] easy
        [hard] hard
       *[normal] normal
    }
# Of the ladder of bots.
term-step = step { $step }
term-step-suggested = { $step } (suggested)
term-step-near = { $step } (about { $level })
term-seat-name = Seat { $seat }
term-bot-numbered = Bot { $number } ({ $level })
term-bot = Bot ({ $level })
term-stand-in = Bot for { $name }
term-resigned = resigned
term-timed-out = timed out
term-away = away
# Of a seat.
term-seat-empty = empty
term-seat-kept = kept for { $name }
term-back-on = back on { $day }
term-rating-change = rating { $change }

## Clocks and terms

term-clock-seconds = { $base }s+{ $increment }
term-clock-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
term-clock-none = no clock
term-span-days = { $days }d { $hours }h
term-time-left = { $time } left
term-deadline = { $moment } (in { $time })
term-in-tournament = tournament
term-in-club = club
term-practice = practice
term-rules-version = rules { $version }
term-preset-length = { $name }, about { $minutes } min
term-rated = rated
term-private = private
term-winnable = winnable
term-daily = daily
term-assisted = assisted
term-unrated = unrated
term-chat-for-seats = chat for seats
term-chat-off = chat off
term-hosted-by = hosted by { $name }
term-seats =
    { $seats ->
        [one] { $seats } seat
       *[other] { $seats } seats
    }

## How a match stands

term-waits-for-you = waits for you
term-bot-plays-for-you = a bot plays on for you
term-your-turn = your turn
term-seated = { $taken } of { $seats } seated
term-waits-for-answer = waits for { $names }
term-paused = paused until { $day }
term-to-move = { $name } to move

## Results. In an ending, $outcome is term-outcome.

term-outcome =
    { $kind ->
        [aborted] Aborted
        [not-won] Not won
        [draw] A draw
        [winner] { $names } wins
       *[winners] { $names } win
    }
term-someone = someone
term-ending-left = { $outcome }: { $name } left before play was under way
term-ending-no-first-move = { $outcome }: { $name } never made a first move
term-ending-no-deal = { $outcome }: no winnable deal was found
term-ending-given-up = { $outcome }: given up
term-ending-resignation =
    { $kind ->
        [aborted] Aborted by resignation
        [not-won] Not won by resignation
        [draw] A draw by resignation
        [winner] { $names } wins by resignation
       *[winners] { $names } win by resignation
    }
term-ending-time-out =
    { $kind ->
        [aborted] Aborted on time
        [not-won] Not won on time
        [draw] A draw on time
        [winner] { $names } wins on time
       *[winners] { $names } win on time
    }
term-ending-agreement =
    { $kind ->
        [aborted] Aborted by agreement
        [not-won] Not won by agreement
        [draw] A draw by agreement
        [winner] { $names } wins by agreement
       *[winners] { $names } win by agreement
    }
term-ending-only-bots = { $outcome }, with only bots left
term-ending-judged = { $outcome }, judged as it stood
term-ending-expired = { $outcome }: the lobby went unused
term-ending-deserted = { $outcome }: everyone left the lobby
term-ending-declined = { $outcome }: the challenge was declined or withdrawn
term-ending-operator =
    { $kind ->
        [aborted] Aborted by the operator
        [not-won] Not won by the operator
        [draw] A draw by the operator
        [winner] { $names } wins by the operator
       *[winners] { $names } win by the operator
    }
term-series-wins = { $name } { $wins }
term-series-draws =
    { $draws ->
        [one] { $draws } draw
       *[other] { $draws } draws
    }
term-series = Series, match { $number }: { $tally }

## Quick match

term-seek-held = For aborting matches, you wait { $time } more.
term-seek-ended = Another live match of yours has begun, so this search is over.

## Records

term-standard-input = standard input
term-record-resigned = { $name } resigned; any later move of that seat is a bot's.
term-record-timed-out = { $name } timed out; any later move of that seat is a bot's.

## The headings of columns

term-column-game = GAME
term-column-won = WON
term-column-lost = LOST
term-column-drawn = DRAWN
term-column-streak = STREAK
term-column-best = BEST
term-column-rating = RATING
term-column-player = PLAYER
term-column-matches = MATCHES
term-column-result = RESULT
term-column-score = SCORE
term-column-time = TIME
term-column-code = CODE
term-column-seats = SEATS
term-column-players = PLAYERS
term-column-preset = PRESET
term-column-terms = TERMS
term-column-opened = OPENED
term-column-status = STATUS
term-column-standing = STANDING
term-column-deadline = DEADLINE
term-column-id = ID
term-column-made = MADE
term-column-for = FOR
term-column-used = USED
term-column-when = WHEN
term-column-match = MATCH
term-column-news = NEWS
term-column-from = FROM
term-column-to = TO
term-column-kind = KIND
term-column-inbox = INBOX
term-column-push = PUSH
term-column-email = EMAIL
term-column-since = SINCE
term-column-reports = REPORTS
term-column-line = LINE
term-column-said = SAID
term-column-name = NAME
term-column-format = FORMAT
term-column-points = POINTS
term-column-played = PLAYED
term-column-table = TABLE
term-column-round = ROUND
term-column-members = MEMBERS
term-column-role = ROLE
term-column-you = YOU
term-column-place = #

## Rankings

term-profile-since = { $name }, here since { $day }
term-profile-holiday = On holiday, and back on { $day }.
term-profile-following = You follow this player.
term-profile-blocked = You have blocked this player.
term-profile-empty = No finished match yet.
term-profile-provisional = A ? marks a provisional rating, from under five rated matches.
term-leaderboard-empty = Nobody has played a rated match yet.
term-leaderboard-provisional = Not ranked. A ? marks a provisional rating, from under five rated matches:
term-daily-won = won
term-daily-lost = lost
term-daily-title = The deal of { $day } (UTC)
term-daily-empty = No result yet.
