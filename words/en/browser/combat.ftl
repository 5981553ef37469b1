### Diamond Combat's table.

web-combat-tagline = 2 to 6 players
web-combat-blurb = Race your pegs across the star. Supers leap further, and capture each other.
# Stands after the score.
web-combat-unit = to go

## What to do

web-combat-revive = You may revive a super: choose a lit hole in your home.
web-combat-must-pass = You have no move, so you must pass.
web-combat-pick-after-capture = Your super is captured! Pick a peg.
web-combat-pick = Your turn. Pick a peg.
web-combat-pick-to-race = Race { $supers } star-shaped supers to the far diamond. Pick a peg.
web-combat-hemmed-in = That peg is hemmed in. Pick another.
web-combat-choose = Choose a lit hole.
web-combat-decline = Decline

## Planning moves while another player thinks

web-combat-plan = Plan ahead
web-combat-plan-done = Done
web-combat-plan-retract = Withdraw the last planned move
web-combat-plan-prompt =
    { $picked ->
        [yes] Choose any hole. It is played if it is legal in your turn.
       *[no] Pick a peg to plan its move.
    }

## Advice, which follows "Hint:" or "Better:"

web-combat-hint-decline = decline to revive a super
web-combat-hint-revive = revive a super on { $hole }
web-combat-hint-capture = move the super on { $from } to { $to }, capturing a super
web-combat-hint-move =
    { $isSuper ->
        [yes] move the super on { $from } to { $to }
       *[no] move the peg on { $from } to { $to }
    }

## Seats, and the end

web-combat-out = Out
web-combat-turns = { $turns } of { $most } turns
web-combat-captured =
    { $supers ->
        [one] { $supers } super captured
       *[other] { $supers } supers captured
    }
web-combat-across = { $across } of { $supers } across
web-combat-over-race = The winner brought { $supers } supers across.
web-combat-over-last-left = The last rival super was captured.
web-combat-over-arrived = The winner's pegs reached their destination.
web-combat-over-turns = All { $turns } turns were played, and the least distance to go wins.

## The board

web-combat-race = Win with { $supers } supers across
web-combat-truce =
    { $turns ->
        [0] Truce: no captures
        [one] Last turn for captures
       *[other] Captures stop in { $turns } turns
    }
web-combat-you-start = You start
web-combat-position = Position
web-combat-board = Board
web-combat-starts = { $name } starts
web-combat-die = rolls { $roll }
web-combat-holes = { $name }: supers on { $supers }; pegs on { $commons }.
# Stands for an empty list of them.
web-combat-no-hole = no hole
web-combat-peg =
    { $isSuper ->
        [yes] Super on { $hole }
       *[no] Peg on { $hole }
    }
web-combat-target =
    { $deed ->
       *[move] Move to { $hole }
        [capture] Capture on { $hole }
        [plan] Plan a move to { $hole }
        [revive] Revive on { $hole }
    }
