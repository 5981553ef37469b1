### The terminal's words for tournaments.

## What it is

term-tournament-title = { $name } (tournament code: { $code })
term-format =
    { $format ->
        [swiss] Swiss
        [round_robin] Round robin
        [knockout] Knockout
        [arena] Arena
       *[unknown] Tournament
    }
term-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
term-best-of = best of { $matches }
term-duplicate = duplicate deals
term-limit =
    { $arena ->
        [yes] { $time } in all
       *[no] { $time } a round
    }
term-entrants =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
# $players is term-entrants.
term-run-by = { $players }, run by { $name }
term-run-for = { $players }, run by { $name } for { $club }

## How it stands

term-starts-by-hand = Waiting for an organiser to start it.
term-starts-at = It starts at { $moment } (in { $time }).
term-starting = It is starting.
term-round-of = Round { $round } of { $rounds }.
term-round-brief = round { $round }/{ $rounds }
term-under-way = Under way.
term-ends-in =
    { $arena ->
        [yes] It ends in { $time }.
       *[no] Time is called in { $time }.
    }
term-next-in = The next pairing is in { $time }.
term-tournament-paused = Paused by an organiser.
term-tournament-ending =
    { $ending ->
        [no_pairing] It is over: those who were left could not be paired again.
        [stopped] It was ended early.
        [cancelled] It was cancelled.
       *[played_out] It is over.
    }
term-own-state =
    { $state ->
        [withdrawn] You have withdrawn.
        [paused] You missed a match, and are not paired until you join again.
        [removed] An organiser has removed you.
        [out] You are out.
       *[in] You have entered.
    }
term-own-bye = You have a bye.
term-own-place = Your place: { $rank } of { $players }. Your points: { $points }.
term-has-entered = { $name } has entered.
term-podium =
    { $place ->
        [1] First: { $names }
        [2] Second: { $names }
       *[3] Third: { $names }
    }
term-podium-more = and { $more } more

## Standings and pairings

term-standings = Standings
term-pairings = Pairings
term-bracket = Bracket
term-standings-empty = Nobody has entered yet.
term-pairings-empty = Nobody has been paired yet.
term-entrant-state =
    { $state ->
        [withdrawn] withdrawn
        [paused] paused
        [removed] removed
       *[out] out
    }
term-column-tiebreak =
    { $tiebreak ->
        [buchholz] BUCH
        [sonneborn_berger] S-B
        [wins] WINS
        [score] SCORE
       *[unknown] TIE
    }
term-tiebreak =
    { $tiebreak ->
        [buchholz] Buchholz
        [sonneborn_berger] Sonneborn-Berger
        [wins] wins
        [score] score
       *[unknown] another
    }
term-tiebreaks = Tie-breaks, in order: { $tiebreaks }.
term-pairing = Table { $number }: { $players }: { $result }
term-bye = bye
term-pairing-playing = playing
# Its deal is still being played elsewhere.
term-pairing-sealed = done, sealed
term-pairing-note =
    { $note ->
        [no_show] { $result } no-show
        [judged] { $result } judged
        [void] { $result } void
        [corrected] { $result } corrected
       *[unknown] { $result }
    }

## Commands

term-tournaments-empty = No tournament was found. To set one up: lozenge tournament create combat
term-tournaments-none = There is no tournament yet.
term-tournament-join = To play in a terminal: lozenge tournament join { $invite }
term-tournament-projector = For a projector: { $link }
term-tournament-start = To start it: lozenge tournament start { $invite }
term-tournament-started = It has started.
term-tournament-ended = It is ended. Any match in play is judged as it stands.
term-tournament-left = You have withdrawn. To return: lozenge tournament join { $invite }
term-entrant-removed = { $name } is removed.
term-entrant-readmitted = { $name } may join again.
term-no-such-entrant = nobody called { $name } has entered
term-join-club-first = It is for the members of { $club }. To become one: lozenge club join { $invite }
term-tour-help = Your tables will open here. Between them: `standings`, `pairings`, `leave` or `quit`.
term-tour-seat-kept = Your seat is kept. To come back: lozenge tournament join { $invite }
term-tour-place-kept = Your place is kept. To be taken to your tables: lozenge tournament join { $invite }
term-tour-gone = To return: lozenge tournament join { $invite }
term-bad-tournament = a tournament is named by its code, its link or its id
term-bad-length = write a length, such as 45s, 20m, 2h or 3d
term-bad-start = write a time today (19:30), a day and a time (2026-03-01 19:30), or a length from now (10m)
term-bad-points = write each player's points, from 0 to 1, such as 1 0 or 0.5 0.5
term-bad-ending = a tournament is not saved as .{ $ending }: end the name in .csv, .json or .trf, or give --format

## The full screen

term-home-tournaments = Tournaments
term-home-tournaments-meaning = Enter, follow or run one.
term-tournament = Tournament
term-older = Older…
term-does-new = new
term-does-table = table
term-does-join = join
term-does-leave = leave
term-does-organise = organise
term-does-club = club
term-does-link = link
term-does-remove = remove
term-does-readmit = let back
term-does-correct = correct
term-button-tournament = tournament
term-menu-tournament = Back to the tournament

term-organise = Organise
term-organise-export = To save it: lozenge tournament export { $code } -o results.csv
term-organise-start = Start now
term-organise-pause = Pause
term-organise-resume = Resume
term-organise-bots = Add bots
term-organise-players = Remove a player, or let one back
term-organise-correct = Correct a result
term-organise-end = End early
term-end-question = End the tournament? Any match in play is judged as it stands.
term-remove-question = Remove { $name } from the tournament?
term-removed-name = { $name }, removed
term-field-count = How many
term-automatic = automatic
term-bots-count-meaning = Automatic is enough to fill the last table, or else one.
term-field-points = Points
term-points-meaning = From 0 to 1, in this order: { $players }

term-organise-new = New tournament
term-organise-create = Set it up
term-organise-name-meaning = If it is empty, the game's.
term-organise-format = Format
term-format-meaning =
    { $format ->
        [round_robin] Everyone meets everyone.
        [knockout] The loser of a tie is out.
        [arena] Play as often as you can, until time is up.
       *[swiss] A set number of rounds, each among those with like scores.
    }
term-organise-seats-meaning = How many sit at a full table.
term-organise-rounds = Rounds
term-organise-rounds-meaning = Automatic is enough to find a winner.
term-organise-best-of = Best of
term-organise-best-of-meaning = The matches in a tie.
term-organise-duplicate = Duplicate deals
term-organise-duplicate-meaning = Every table of a round gets the same deal, and you are scored against those who held your cards.
term-organise-limit = Time limit
term-organise-limit-meaning = Such as 20m or 2d, for each round; or for a whole arena, which otherwise lasts 30m.
term-organise-starts = Starts
term-organise-starts-meaning = Such as 19:30, or 10m from now. If it is empty, when you start it.
