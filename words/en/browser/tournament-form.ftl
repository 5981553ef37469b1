### The form that sets up a tournament.

web-plan-title = New tournament
web-plan-submit = Create the tournament
web-plan-name = Name
web-plan-game = Game
web-plan-seats = Players at a table
web-plan-format = Format
web-plan-rounds = Rounds
web-plan-rounds-help = Leave it empty for enough to find a winner: 6 for 30 players.
web-plan-best-of = Matches in a tie
web-plan-duplicate-help = Every table gets the same deal, and you are scored against those who held your cards.
web-plan-untimed = Without a clock or a round limit, one absent player holds up the round.
web-plan-more = Start time, limits and rating
web-plan-start = Start time
web-plan-start-help = Leave it empty to start with a button.
web-plan-length = Length
web-plan-limit = Round limit
web-plan-limit-help = Matches that outlast it are judged as they stand.
web-plan-break = Break between matches
web-plan-rated-help = Matches change ratings, and bots cannot enter.
web-plan-unit = { $field }: unit
web-plan-units =
    { $unit ->
        [seconds] seconds
       *[minutes] minutes
        [hours] hours
        [days] days
    }
