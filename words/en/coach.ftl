### The coach: why a move was a mistake, and what a puzzle asks.

## Reviews that cannot be made

coach-too-long = the game has { $moves } moves, and a review takes { $most } at most
coach-absent = { $game } has no coach here

## Any card game

coach-gave-up = This gave up a game that could still be won
coach-more-deals = The better move wins on more of the deals that fit what could be seen

## Combat

coach-combat-win = This missed a move that wins at once
coach-combat-lets-win = This let a rival finish on the next move
coach-combat-capture = This missed the capture of the super on { $hole }
coach-combat-exposed = This let the super on { $hole } be taken
coach-combat-revival = This missed a revival
coach-combat-threat = This missed the chance to attack a super
coach-combat-stride = The better move gains { $more } more steps
coach-combat-ladder = This left a rival a hop of { $steps } steps
coach-combat-prepare = The better move prepares a hop of { $steps } steps
coach-combat-position = The better move comes out further ahead a few turns later

## Fantan

coach-fantan-passed = This gave up a turn in which a card could have been laid
coach-fantan-hold = Laying { $card } now helps the others more than waiting would
coach-fantan-out = Laying { $card } would have ended the round
coach-fantan-wild = This spent { $card }, which can go anywhere and would have saved a pass later
coach-fantan-own = This left a place for { $count } of the hand's cards, and the better move for { $better }
coach-fantan-others = This left a place for { $count } of the others' cards, and the better move for only { $better }
coach-fantan-keep = { $card } could have waited, and { $other } was the more urgent

## Baseball

coach-baseball-out = This gave away an out
coach-baseball-let-in =
    This let in { $runs ->
        [one] a run
       *[other] { $runs } runs
    } that could have been stopped
coach-baseball-no-out = This missed the chance of an out
coach-baseball-runs =
    The better move could have scored { $runs ->
        [one] one more run
       *[other] { $runs } more runs
    }
coach-baseball-spent = This spent a card on something that did little harm
coach-baseball-allowed = This allowed something that was worth a card to stop
coach-baseball-low = This hit was too easy to challenge, and a higher one was in hand
coach-baseball-risk = This hit risked too much for what it could gain
coach-baseball-swing = This was the moment to hit
coach-baseball-bases =
    Changing a base would have made hits { $side ->
        [offense] go further
       *[defense] harder
    }

## Cornerstones

coach-cornerstones-aside = This set { $card } aside while it had a good place
coach-cornerstones-early = { $card } was better kept for the next pass
coach-cornerstones-unbuilt = This missed the chance to build on a cornerstone, and a win needs all four
coach-cornerstones-places = This left a place for { $count } of the number cards to come, and the better move for { $better }
coach-cornerstones-room = The better move leaves more room for the cards to come

## Napoleon's Tomb

coach-tomb-order = Building { $other } before { $card } frees a more useful card or cell
coach-tomb-unbuilt = This missed the chance to build { $card }
coach-tomb-buried = This buried { $card }, which was worth keeping at hand
coach-tomb-cell = This filled a side cell with { $card }, and the cell was needed more than the card

## Puzzles

coach-aim-capture = Capture a super within { $turns } turns, without losing one
coach-aim-finish = Win within { $turns } turns, whatever your rival does
coach-aim-tomb = The stock is face up. Build every card
coach-aim-cornerstones = The stock is face up. Reach { $goal } cards, with every cornerstone built on
coach-puzzle-over = the puzzle is over before the move { $text }

## A game of which the coach knows only the rules

coach-any-scores = The better move scores { $more } more at once
coach-any-wins = The better move wins more of the games that were played on from here
