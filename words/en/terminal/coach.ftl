### The terminal's words for reviews, practice and puzzles. What a player types, such as `next`, is not translated.

## Errors

term-bad-move-number = give a move's number, counted from 1
term-bad-puzzle = write daily, next, a game or a puzzle's id
term-no-puzzles-of = { $game } has no puzzles
term-no-such-puzzle = { $name } is no game, and as an id it cannot be fetched
term-not-finished =
    { $status ->
        [aborted] the match was aborted, so it has no result to go over
        [waiting] the match had not begun when it was saved
       *[playing] the match was still being played when it was saved
    }
term-review-stopped = the review stopped before it was done
term-practice-no-seat = the seats are numbered from 0 to { $last }
term-practice-needs-input = your moves are read from standard input, so the record must be in a file
term-practice-over = the game is over there, so choose an earlier move
term-practice-no-undo = you have made no move yet

## A review

term-review = Review
term-review-progress = Reviewing [{ $bar }] { $percent }%
term-percent = { $percent }%
term-review-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
term-review-chances = { $name }: chance of winning, from { $from }% to { $to }%
term-review-counts =
    { $blunders ->
        [one] { $blunders } blunder
       *[other] { $blunders } blunders
    }, { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    }, { $inaccuracies ->
        [one] { $inaccuracies } inaccuracy
       *[other] { $inaccuracies } inaccuracies
    }
# $luck has its sign.
term-review-luck = luck { $luck }%
term-review-luck-meaning = Luck is the chance of winning that the cards gave or took. A move is judged only on what its seat could know.
term-review-key-moves =
    { $moves ->
        [0] No move gave much away.
        [one] The move that mattered (▲)
       *[other] The { $moves } moves that mattered (▲)
    }
term-review-verdict =
    { $kind ->
        [blunder] Move { $number }, { $name }: { $notation } is a blunder, which cost { $loss }% of a win.
        [mistake] Move { $number }, { $name }: { $notation } is a mistake, which cost { $loss }% of a win.
        [inaccuracy] Move { $number }, { $name }: { $notation } is an inaccuracy, which cost { $loss }% of a win.
        [best] Move { $number }, { $name }: { $notation } is the coach's move too.
       *[good] Move { $number }, { $name }: { $notation } cost little.
    }
term-review-reason = { $reason }.
term-review-played = played
term-review-better = better
# In place of `better`, beside a move that has no judgement.
term-review-coachs = coach's
term-review-better-marked = Better: { $notation }.
term-review-to-see = To see one on the board: lozenge analyse { $source } --move { $number }
term-review-to-practise = To try it again: lozenge practise { $source } --move { $number }
term-review-orders = `review { $number }` shows a move on the board, and `practise { $number }` tries it again.
# It has 15 columns.
term-review-working = Reviewing { $percent }%
term-review-heading = Chances, { $ply } / { $last }
term-review-no-key-move = No move gave much away.
term-review-summary = Summary
term-does-review = review
term-does-play-on = play on
term-does-next-key-move = next key move
term-does-summary = summary
term-button-review = review
term-button-source = back to the review

## Practice on this machine, and puzzles

term-practice-you = You
term-practice-thinking = Thinking…
term-practice-won = You win
term-practice-undo = take your last move back
term-practice-again = Type `undo` or `quit`.
term-desk-your-move = Your move.
term-desk-over = it is over (`help` lists all that you can type)
term-desk-quit = go

## Puzzles

term-home-puzzles = Puzzles
term-home-puzzles-meaning = Today's puzzle, and more at your level.
term-puzzle-title =
    { $daily ->
        [yes] Today's puzzle, { $id }: { $game }, rated { $rating }
       *[no] Puzzle { $id }: { $game }, rated { $rating }
    }
term-puzzle-rival = Rival
term-puzzle-tried =
    { $outcome ->
        [solved] You have solved this one before, so it is not rated.
       *[failed] You have tried this one before, so it is not rated.
    }
term-puzzle-right = Right. Keep going.
term-puzzle-wrong = { $notation } is not it.
term-puzzle-solved = Solved!
term-puzzle-answers =
    { $count ->
        [one] The answer is { $moves }.
       *[other] Any of these is right: { $moves }.
    }
term-puzzle-rating = Your rating { $rating }
term-puzzle-streak =
    { $days ->
        [one] daily streak { $days } day
       *[other] daily streak { $days } days
    }
term-puzzle-tally = Solved { $solved } of { $tried } at the first try. Longest streak { $best }.
term-puzzle-try-again = Try another move, or type `solution`.
term-puzzle-what-next = Type `next`, `again` or `quit`.
term-puzzle-order-solution = give up, and see the solution
term-puzzle-order-again = start this puzzle again
term-puzzle-order-next = go on to another puzzle
term-puzzle-daily =
    { $solved ->
        [yes] Today's puzzle (solved)
       *[no] Today's puzzle
    }
term-puzzle-next = The next puzzle at your level
term-puzzle-next-of = The next puzzle of { $game }
term-puzzle-by-id = Find a puzzle by its id
term-puzzle-id = Id
term-puzzle-id-meaning = It is in a puzzle's title.
term-puzzle-lead-solution = Solution
term-puzzle-lead-missed = Try again
term-does-next-puzzle = next puzzle
term-does-again = again
term-button-solution = solution
term-button-next-puzzle = next
