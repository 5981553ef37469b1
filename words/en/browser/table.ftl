### What the games' tables share.

## Any table

web-table = Table
web-table-pass = Pass
web-table-draw = Draw
# This and the other `web-hint-` messages follow "Hint:" or "Better:".
web-hint-pass = pass
# A move that is made with the button of this name.
web-hint-button = choose “{ $move }”
web-hint-picks = pick { $picks }
web-hint-then = { $first }, then { $next }
# Stands under the name of a game from outside.
web-outside-seats =
    { $varies ->
        [yes] { $fewest } to { $most } players
       *[no]
            { $most ->
                [1] For one player
               *[other] { $most } players
            }
    }
web-table-cards =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }

## The patiences

web-patience-stop = Stop and win
web-patience-end = End the game
web-patience-give-up = Give up
web-patience-really-stop = Really stop?
web-patience-really-give-up = Really give up?
web-patience-can-play =
    { $winning ->
        [yes] A card can still be played, for a higher score.
       *[no] A card can still be played, and the game would be lost.
    }
web-patience-can-draw =
    { $winning ->
        [yes] There are still cards to draw, for a higher score.
       *[no] There are still cards to draw, and the game would be lost.
    }
web-patience-progress = { BOLD($cards) } of { $goal } cards
web-patience-stock = { BOLD("In the stock:") } { $cards }
web-hint-stop = stop here
# Stands after the score.
web-patience-unit =
    { $score ->
        [one] card
       *[other] cards
    }

## The grid of Fantan and Cornerstones

web-grid = Cards on the table
web-grid-zoom-out = Zoom out
web-grid-fit = Fit the table
web-grid-zoom-in = Zoom in
web-compass = The four directions
web-compass-left = { BOLD("Left +1") } other colour
web-compass-above =
    { $sameSuit ->
       *[yes] { BOLD("Above +1") } same suit
        [no] { BOLD("Above +1") } any suit
    }
web-compass-below =
    { $sameSuit ->
       *[yes] { BOLD("Below −1") } same suit
        [no] { BOLD("Below −1") } any suit
    }
web-compass-right = { BOLD("Right −1") } other colour
web-grid-beside =
    { $side ->
       *[above] above { $neighbour }
        [below] below { $neighbour }
        [left] left of { $neighbour }
        [right] right of { $neighbour }
    }
web-grid-card = { $card } at { $cell }
web-grid-card-badged = { $card } at { $cell }, { $meaning }
web-grid-lay = Lay { web-grid-beside }, at { $cell }
web-hint-lay-beside = lay { $card } { web-grid-beside }
web-hint-lay-at = lay { $card } at { $cell }
web-grid-pick =
    { $mayPass ->
        [yes] Your turn. Pick a card, or pass.
       *[no] Your turn. Pick a card.
    }
web-grid-can-found = This court can start a foundation of its own.
web-grid-choose = Choose a lit cell.
web-grid-no-fit = That card fits nowhere. Try it in a cell to learn why.
