### Lists of tournaments, and how one is described.

web-events-title = Tournaments
web-events-lead = Players join by a link. The server pairs them and keeps the score.
web-events-new = Organise a tournament
web-events-mine = Yours
web-events-waiting = Open for entry
web-events-playing = Under way
web-events-finished = Finished
web-events-none = None just now.
web-events-older = Show older
web-events-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
web-events-state =
    { $status ->
        [waiting] Not started
        [playing] Under way
       *[other] Finished
    }
web-events-round = Round { $round }
web-events-round-of = Round { $round } of { $rounds }

## Terms

web-format =
    { $format ->
        [swiss] Swiss
        [race] Race
        [round_robin] Round robin
        [knockout] Knockout
        [arena] Arena
       *[other] Tournament
    }
web-format-how =
    { $format ->
        [swiss] Everyone plays every round, against those with a like score.
        [race] Everyone plays the same deal in each round.
        [round_robin] Everyone meets everyone.
        [knockout] Whoever loses a tie is out.
        [arena] Play as often as you can until time is up.
       *[other] The server pairs the players.
    }
web-events-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
web-events-best-of = Best of { $count }
web-events-seats = Tables of { $seats }
web-events-duplicate = Duplicate deals
web-events-limit = { $time } a round
web-span-seconds = { $count } s
web-span-minutes = { $count } min
web-span-hours = { $count } h
web-span-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
