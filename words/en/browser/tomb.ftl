### The table of Napoleon's Tomb.

web-tomb-tagline = Patience
web-tomb-blurb = Build up from the sevens and down from the sixes, in one pass through the deck.

## What to do

# $again: the stock is empty, and another pass is left.
web-tomb-choose-or-turn =
    { $again ->
        [yes] Choose a lit place, or begin the next pass.
       *[no] Choose a lit place, or turn the stock.
    }
web-tomb-choose = Choose a lit place.
web-tomb-pick = A card with a dashed edge can move.
web-tomb-turn =
    { $again ->
        [yes] Choose the empty stock to begin the next pass.
       *[no] Turn a card from the stock.
    }
web-tomb-stuck = Nothing more can move.
web-tomb-hint-turn =
    { $again ->
        [yes] turn the waste over for the next pass
       *[no] turn a card from the stock
    }
web-tomb-hint-move = move { $card } from { $from } to { $to }
# A pile, as $from or $to.
web-tomb-the-pile =
    { $place ->
       *[tomb] the tomb
        [ne] the north-east corner
        [se] the south-east corner
        [sw] the south-west corner
        [nw] the north-west corner
        [n] the north cell
        [e] the east cell
        [s] the south cell
        [w] the west cell
        [sixes] the sixes
        [waste] the waste
    }

## The seat, and the end

web-tomb-in-stock =
    { $passes ->
        [0]
            { $cards ->
                [one] { $cards } card in stock
               *[other] { $cards } cards in stock
            }
        [one] Stock { $cards }, one more pass
       *[other] Stock { $cards }, { $passes } more passes
    }
web-tomb-over-all = Every card reached the foundations.
web-tomb-over-short = Stopped with { $score } of { $goal } cards on the foundations.

## The piles

web-tomb-pile =
    { $place ->
       *[tomb] The tomb
        [ne] North-east corner
        [se] South-east corner
        [sw] South-west corner
        [nw] North-west corner
        [n] North cell
        [e] East cell
        [s] South cell
        [w] West cell
        [sixes] Sixes
        [waste] Waste
    }
web-tomb-holds = { web-tomb-pile }: { $top }
web-tomb-takes = { web-tomb-pile }: { $top }, takes { $rank }
web-tomb-turn-over = Stock, empty: turn the waste over for the next pass
web-tomb-stock =
    { $cards ->
        [one] Stock, { $cards } card: turn one
       *[other] Stock, { $cards } cards: turn one
    }
