### The coach's review of a match.

web-review = Review
web-review-close = Close the review
web-review-working = The coach is going through the moves…
web-review-summary = Summary
web-review-next =
    { $first ->
        [yes] First key move
       *[no] Next key move
    }

## The graph

web-review-graph = Chance of winning, move by move
web-review-seat-chance = { $name } { $percent }%
web-review-graph-value =
    { $moves ->
        [0] At the start: { $chances }
       *[other] After move { $moves }: { $chances }
    }

## What the coach says

web-review-fault =
    { $judgement ->
       *[inaccuracy] Move { $move }, an inaccuracy
        [mistake] Move { $move }, a mistake
        [blunder] Move { $move }, a blunder
    }
web-review-better = Better: { $advice }.
web-review-mattered =
    { $moves ->
        [0] No single move changed the chances much.
        [one] One move mattered most.
       *[other] { $moves } moves mattered most.
    }
web-review-yours =
    You made { $blunders ->
        [0] no blunders
        [one] one blunder
       *[other] { $blunders } blunders
    } and { $mistakes ->
        [0] no mistakes
        [one] one mistake
       *[other] { $mistakes } mistakes
    }.
web-review-your-luck =
    { $luck ->
        [good] The cards added { $points }% to your chance.
        [bad] The cards took { $points }% from your chance.
       *[even] Your luck was about even.
    }

## The summary

web-review-key-moves = Key moves
web-review-counts = Each seat's play
web-review-judgements =
    { $judgement ->
       *[inaccuracy] Inaccuracies
        [mistake] Mistakes
        [blunder] Blunders
    }
web-review-luck = Luck
web-review-luck-means = Luck is the chance of winning that the cards gave or took. Each move is judged only on what its player could know.
