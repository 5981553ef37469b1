### Tomb.

tomb-name = Napoleon's Tomb
tomb-summary = Build up from the sevens in the corners and down from the sixes in the tomb, in one pass.

## What each example of a move means

tomb-help-draw = turn the stock's top card onto the waste; there is one pass
tomb-help-corner = move a top card to a corner (ne, se, sw, nw), which takes a 7 up to a King
tomb-help-tomb = move a top card to the tomb, which takes a 6 down to an ace, four times over
tomb-help-cell = keep the waste's top card in an empty side cell (n, e, s, w)
tomb-help-sixes = keep a six waiting; sixes-tomb brings it in
tomb-help-stop = give up

## Piles

tomb-place-ne = the north-east corner
tomb-place-se = the south-east corner
tomb-place-sw = the south-west corner
tomb-place-nw = the north-west corner
tomb-place-tomb = the tomb
tomb-place-n = the north cell
tomb-place-e = the east cell
tomb-place-s = the south cell
tomb-place-w = the west cell
tomb-place-sixes = the pile of sixes
tomb-place-waste = the waste

## Captions

tomb-name-stock = Stock
tomb-name-waste = Waste
tomb-name-sixes = Sixes
tomb-score = On the foundations

## Events. The mover is not named, and `$play` is what it did before.

tomb-draw = Turns up { $card }
tomb-shift = Moves { $card } from { $from } to { $to }
tomb-stop = Stops with { rules-cards } on the foundations
tomb-wins = { $play }, and wins

## Refusals

tomb-refusal-stock-empty = you cannot draw: the stock is empty, and there is only one pass
tomb-refusal-empty = { $place } is empty
tomb-refusal-from-foundation = a card never leaves a foundation
tomb-refusal-only-to-foundation = a card from { $place } can go only to a foundation: a corner or the tomb
tomb-refusal-to-waste = only a draw puts a card on the waste
tomb-refusal-wrong-rank =
    { $card } cannot go on { $place }: it takes { $rank ->
        [1] an ace
        [8] an 8
        [11] a Jack
        [12] a Queen
        [13] a King
       *[other] a { $rank }
    } next
tomb-refusal-complete = { $place } is complete
tomb-refusal-taken = { $place } holds { $card }: a side cell takes only one card
tomb-refusal-not-a-six = { $card } cannot wait with the sixes: only a six can

## Moves that cannot be read

tomb-move-form = write a move like waste-ne, n-tomb, draw or stop
tomb-pile-names = the piles are waste, sixes, tomb, n, e, s, w, ne, se, sw and nw

## Presets

tomb-preset-classic = Classic
tomb-preset-classic-meaning = The traditional game, with one pass through the stock
tomb-preset-relaxed = Relaxed
tomb-preset-relaxed-meaning = A second pass through the stock, with which most deals come out

## Options

tomb-option-passes = How many times the stock is gone through, in place of once
