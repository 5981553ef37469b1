### Cornerstones.

cornerstones-name = Cornerstones Patience
cornerstones-summary = Build sequences outward from four cornerstones until at least 40 cards are on the table.

## What each example of a move means

cornerstones-help-lay = lay 8♦ in the cell 0,2; x grows to the right and y upward
cornerstones-help-draw = set the rest of your hand aside and take three cards; there are three passes
cornerstones-help-stop = end the game, which is won with 40 cards laid and all four cornerstones built on

## Options

cornerstones-option-goal = How many cards must be on the table to win, in place of 40
cornerstones-option-columns = Whether a column takes any suit or, much harder, keeps to one

## Events. The mover is not named, and `$play` is what it did before.

cornerstones-lay = Lays { $card } at { $cell }
cornerstones-lay-cornerstone = Lays { $card } at { $cell } as a new cornerstone
cornerstones-lay-junction = Lays { $card } at { $cell } as a junction
# An ace, by the rank that it takes.
cornerstones-low = { $card } low
cornerstones-high = { $card } high
cornerstones-builds =
    { $play }, building on { $count ->
        [one] one first cornerstone
       *[other] { rules-count } first cornerstones
    }
cornerstones-all-laid = { $play }, and wins with the whole deck laid
cornerstones-draw = Draws { $cards }
cornerstones-new-pass = Begins pass { $pass } and draws { $cards }
cornerstones-stop = Stops with { rules-cards } on the table
cornerstones-wins = { $play }, and wins
cornerstones-unbuilt =
    { $play }, but { $count ->
        [one] one cornerstone
       *[other] { rules-count } cornerstones
    } not built on
cornerstones-short = { $play }, { $short } short of { $goal }

## Refusals

cornerstones-refusal-unreached = { $card } cannot go at { $cell }: no card is open toward that cell, so only a court or a wild card can
cornerstones-refusal-dead-end = { $card } would make a dead end: the next card, { $next }, must follow from it or be a cornerstone
cornerstones-refusal-no-more-passes = you cannot draw: the stock is empty, and this is the last of three passes

## Moves that cannot be read

cornerstones-move-form = write a move like 8D@0,2, draw or stop

## Presets

cornerstones-preset-gentle = Gentle
cornerstones-preset-gentle-meaning = Lay 41 cards. Careful play wins most deals
cornerstones-preset-tricky = Tricky
cornerstones-preset-tricky-meaning = Lay 46 cards. Careful play wins about half the deals
cornerstones-preset-fiendish = Fiendish
cornerstones-preset-fiendish-meaning = Lay 49 cards. Careful play wins one deal in four
