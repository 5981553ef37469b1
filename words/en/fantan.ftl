### Fantan.

fantan-name = Branching Fantan
fantan-summary = Be first to lay all your cards on a web that grows in four directions.

## What each example of a move means

fantan-help-lay = lay 8♦ in the cell 0,1; x grows to the right and y upward
fantan-help-lay-on = the same, on foundation 2
fantan-help-found = start a new foundation with a court, when you have no plain play
fantan-help-pass = lay nothing, when you have no plain play or Diamond Force lets you
fantan-help-draw = with Diamond Force, take a penalty card after three passes in a row

## Standing orders

fantan-order-pass = pass when I have no plain play, keeping any court or wild card

## Options

fantan-option-columns = Whether a column keeps to one suit or takes any
fantan-option-branches = Whether any card can start a branch, or rows grow only from the middle column
fantan-option-diamond-force = You may pass at will, but after three passes in a row you lay or draw a penalty card
fantan-option-target = Play rounds until one seat leads with this total; leave it out for a single round

## Events. The mover is not named, and `$play` is what it did before.

fantan-lay = Lays { $card } { rules-beside }
fantan-wild = the wild { $card }
fantan-fire = the Fire sign { $card }
fantan-air = the Air sign { $card }
fantan-water = the Water sign { $card }
fantan-as-rank = { $play }, as rank { $rank }
fantan-found = Starts foundation { $foundation } with { $card }
fantan-pass = Passes
fantan-draw = Draws the penalty card { $card }
fantan-draw-unseen = Draws a penalty card
fantan-goes-out = { $play }, and goes out
fantan-blocked = { $play }: everyone has passed, so the round is blocked
fantan-dealt = { $play }. Round { $round } is dealt

## Refusals

fantan-refusal-no-foundation = there is no foundation { $foundation }
fantan-refusal-off-spine = { $cell } is not open: off the spine, a cell needs a card to its left or right
fantan-refusal-ranks-disagree = { $card } cannot go there: an Air sign takes one rank, and its neighbours call for two
fantan-refusal-not-a-court = { $card } cannot start a foundation: only a court can (a Jack, Queen or King outside the Zodiac deck)
fantan-refusal-found-with-plain-play = you cannot start a foundation while you have a plain play, such as { $example }
fantan-refusal-pass-with-plain-play = you cannot pass while you have a plain play, such as { $example }
fantan-refusal-forced = you cannot pass after three passes in a row: lay a card or draw
fantan-refusal-not-forced = you may draw only after three passes in a row
fantan-refusal-no-penalty-deck = there is nothing to draw: only Diamond Force has a penalty deck
fantan-refusal-penalty-deck-empty = there is nothing to draw: the penalty deck is empty

## Moves that cannot be read

fantan-move-form = write a move like 8D@0,1, 8D@2:0,1, QS@new, pass or draw

## Presets

fantan-preset-spine = Spine
fantan-preset-spine-meaning = Branches start only at the middle column, so play counts for more. First to 100
fantan-preset-round = One round
fantan-preset-round-meaning = A single round of Spine
fantan-preset-original = Original
fantan-preset-original-meaning = The inventors' rules, unchanged: one round, with branches anywhere
