### The table that is drawn from the shared vocabulary. Names and notes are the game's own words.

## What to do

web-shared-pick = Your turn. Pick something that is marked.
web-shared-press = Your turn. Choose a move.
web-shared-choose = Choose a lit place.
web-shared-choose-or-pick = Choose a lit place, or something with a dashed edge.
web-shared-which =
    { $mayGoOn ->
        [yes] Make this move, or go on to a lit place.
       *[no] Which move?
    }
web-shared-stuck = That has no move just now.
web-shared-no-move = No move begins there.
web-shared-not-there = That is not part of this move. Choose a lit place.
web-shared-can-play = There are still moves to make.
web-shared-moves = Moves to choose from

## What lies where

web-shared-cloth = On the table
web-shared-hand = Hand of { $owner }
web-shared-holds = { $place }: { $contents }
web-shared-owned = { $thing } of { $owner }
web-shared-back = A card, face down
# These three stand for $contents.
web-shared-empty = empty
web-shared-face-down =
    { $cards ->
        [one] { $cards } card, face down
       *[other] { $cards } cards, face down
    }
web-shared-top =
    { $under ->
        [0] { $top }
       *[other] { $top }, on { $under } more
    }
# $state is a place with its contents, and perhaps one of these after it.
web-shared-noted = { $state }, marked { $note }
web-shared-touched = { $state }, in the last move
web-shared-target = { $state }. Move here
web-shared-buried = The piles, from the top down
web-shared-toward = { BOLD($value) } of { $goal }
