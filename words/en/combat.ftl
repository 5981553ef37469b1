### Combat.

combat-name = Diamond Combat
combat-summary = Race your pegs to the opposite home; supers leap further and capture each other.

## What each example of a move means

combat-help-move = step or hop the peg on n4 to m5; name only the first hole and the last
combat-help-revive = put a captured super back on o2, once you have earned a revival
combat-help-pass = decline a revival, or end a turn in which you have no move

## Standing orders

combat-order-pass = pass when I must

## Options

combat-option-board = The diamond board with supers, or the classic Chinese Checkers star
combat-option-max-turns = The turns that each seat has before the least distance wins
combat-option-race = A race, with four commons a seat and only forward moves: the first with three supers anywhere in the destination wins

## Events. The mover is not named, and `$play` is what it did before.

combat-peg =
    { $peg ->
        [super] a super
       *[common] a peg
    }
combat-step = Steps { combat-peg } from { $from } to { $to }
combat-hop = Hops { combat-peg } from { $from } to { $to }
combat-hops = Hops { combat-peg } from { $from } to { $to } by way of { $via }
combat-revive = Revives a super on { $hole }
combat-decline = Declines to revive a super
combat-pass = Has no move, and passes
combat-captures = { $play }, capturing a super
combat-puts-out = { $play }, capturing a rival's last super and putting that rival out
combat-earns-revival = { $play }, and earns a revival

## Refusals

combat-refusal-off-board = the classic board has no hole { $hole }
combat-refusal-no-peg = there is no peg on { $hole }
combat-refusal-rivals-peg = you can move only your own pegs, and the one on { $hole } is a rival's
combat-refusal-unmoved = a peg cannot end its move in the hole that it left
combat-refusal-taken = a peg needs an empty hole, and { $hole } is taken
combat-refusal-common-hops-one = a common peg can hop over only one peg
combat-refusal-super-hops-two = a super can hop over at most two pegs in a row
combat-refusal-no-route = no step or chain of hops leads from { $from } to { $to }
combat-refusal-common-captures = only a super can capture, and the peg on { $hole } is a common
combat-refusal-captures-common = a common peg cannot be captured
combat-refusal-captures-on-spot = a super on one of its own super spots cannot be captured
combat-refusal-captures-neighbour = a super cannot capture a super next to the hole where its move began
combat-refusal-hops-on-from-capture = a capture ends the move, so a super cannot hop on from it
combat-refusal-truce = the truce has begun, and there are no more captures
combat-refusal-not-forward = in a race, a move must end further forward than it began
combat-refusal-has-move = you may pass only when you have no move
combat-refusal-revival-pending = you have earned a revival: revive a super on an empty hole of your home, or pass
combat-refusal-no-revival = you can revive only as a super of yours arrives on a super spot, with one captured
combat-refusal-revives-away = a super is revived in your own home, and { $hole } is outside it

## Moves that cannot be read

combat-unknown-hole = the board has no hole { $text }
combat-move-form = write two holes (n4-m5), revive and a hole (revive o2), or pass
combat-no-route-needed = write only the first hole and the last; the route is found for you

## Impossible setups

combat-setup-entries = `pegs` needs one entry for each of { $seats } seats, not { $entries }
combat-setup-to-move = `to_move` must be a seat from 0 to { $last }, not { $seat }
combat-setup-no-super = seat { $seat } needs at least one super
combat-setup-no-table = the board has no table for { $seats } seats
combat-setup-too-many =
    seat { $seat } has too many { $peg ->
        [super] supers
       *[common] commons
    }: this board allows { $most }
combat-setup-shared-hole = two pegs stand on { $hole }

## Presets

combat-preset-quick = Quick
combat-preset-quick-meaning = A race with few pegs and no way back: bring any three of your four supers across
combat-preset-full = Full
combat-preset-full-meaning = Bring all sixteen pegs across. Captures stop after 60 turns
combat-preset-classic = Chinese Checkers
combat-preset-classic-meaning = The classic star, with ten pegs each and no captures
combat-preset-original = Original
combat-preset-original-meaning = The inventors' rules, unchanged
