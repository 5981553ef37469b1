### What a link shows where it is pasted, and the page before its script has run.

preview-name = Lozenge
preview-site = Five diamond games, against friends or bots, with no sign-up.
preview-no-script = Lozenge needs JavaScript. Without it, play with the terminal client, lozenge.

## Matches

# A title. $players is a list of names, which may end with preview-bots.
preview-match = { $game }: { $players }
preview-bots =
    { $count ->
        [one] { $count } bot
       *[other] { $count } bots
    }
preview-match-state =
    { $status ->
        [waiting] A table for { $seats } is waiting for players.
        [playing] The match is under way. Come and watch.
        [finished] The match is over. Replay it move by move.
       *[aborted] The match was called off.
    }

## Tournaments

# Under the tournament's name. $format is a preview-format, and $state a preview-tournament-state.
preview-tournament =
    { $count ->
        [one] { $game } · { $format } · { $count } player · { $state }
       *[other] { $game } · { $format } · { $count } players · { $state }
    }
preview-format =
    { $format ->
        [swiss] Swiss
        [race] Race
        [round_robin] Round robin
        [knockout] Knockout
        [arena] Arena
       *[other] Tournament
    }
preview-tournament-state =
    { $status ->
        [waiting] Open for entry
        [playing] Under way
       *[finished] Finished
    }
