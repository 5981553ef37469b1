### Searching the history of matches.

web-history-title = Matches
web-history-lead = Each is dated by when its table opened, in your time zone.
web-history-mine = Mine
web-history-playing = Being played
web-history-all = Everyone's
web-history-empty = No match fits these filters.
web-history-newest = Newest matches
web-history-older = Older matches
web-history-no-page = This address names no page of the list. Here is the first.

## Exports

web-history-csv = Export CSV
web-history-csv-by-seat = Export CSV by seat
web-history-csv-held-back = A match is exported once it has ended.
web-history-records = Export records
web-history-records-held-back = A match has a record once it has ended, and a daily deal once its day is over.

## Filters

# Unfolds the form. $count is how many of its fields are set.
web-history-filters =
    { $count ->
        [0] Filters
       *[other] Filters: { $count }
    }
web-history-search = Search
web-history-any = Any
web-history-yes = Yes
web-history-no = No
web-history-player = Player
web-history-opponent = Opponent
web-history-club = Club
web-history-status = Status
web-history-statuses =
    { $status ->
        [waiting] Waiting
        [playing] Playing
        [finished] Finished
       *[aborted] Aborted
    }
web-history-result = Player's result
web-history-results =
    { $result ->
        [win] Win
        [loss] Loss
       *[draw] Draw
    }
web-history-since = From
web-history-until = To
web-history-rated = Rated
web-history-seats = Seats
web-history-game = Game

## What cannot be searched for

web-history-whose-opponent = Name the player whose opponent you mean.
web-history-whose-results = Name the player whose results you mean.
web-history-bad-since = The day to search from is not one in the calendar.
web-history-bad-until = The day to search to is not one in the calendar.
web-history-days-reversed = The first day comes after the last.
# $name is a parameter, as the address spells it.
web-history-bad-choice = This address has a choice for “{ $name }” that does not exist.
web-history-bad-rule = This address asks for a rule that the game does not have.
