### Puzzles.

web-puzzle-title = Puzzle
web-puzzle-terms = { $game } · rated { $rating }
web-puzzle-brief = Your rating { $rating } · streak { $streak }
web-puzzle-not-shown = This puzzle cannot be shown
web-puzzle-you = You
web-puzzle-rival = Your rival

## The cards that the table does not show

web-puzzle-waste = { BOLD("Waste, from the top:") } { $cards }
web-puzzle-stock = { BOLD("Stock, from the top:") } { $cards }
web-puzzle-aside =
    { $passes ->
        [one] { BOLD("Set aside, for one more pass:") } { $cards }
       *[other] { BOLD("Set aside, for later passes:") } { $cards }
    }
web-puzzle-last-pass = This is the last pass.
# Stands for $cards.
web-puzzle-no-cards = nothing

## A try

web-puzzle-feedback = Your try
web-puzzle-stage =
    { $stage ->
       *[begun] Find the move.
        [right] Right so far. Keep going.
        [wrong] That is not it.
        [solved] Solved!
        [shown] The solution: position { $position } of { $positions }.
    }
web-puzzle-unrated = Tried before, so not rated.
web-puzzle-rated = First try: rating { $change }.
# $deed is a game's sentence for a move, which has no subject.
web-puzzle-reply = Your rival { $deed }
web-puzzle-tried = You tried: { $advice }.
web-puzzle-answer =
    { $others ->
        [0] Right: { $advice }.
        [one] Right: { $advice }. One other move works too.
       *[other] Right: { $advice }. { $others } other moves work too.
    }
web-puzzle-solution = Show the solution
web-puzzle-really-solution = Really show it?
web-puzzle-counts-as-failed = The puzzle will count as failed.
web-puzzle-again = Start again
web-puzzle-skip = Another puzzle
web-puzzle-next = Next puzzle
web-puzzle-no-other = This is the best fit for you just now. Try it, or choose another game.

## The solver's record

web-puzzle-your-rating = Your rating
web-puzzle-solved = Solved
web-puzzle-solved-of = { $solved } of { $tried }
web-puzzle-streak = Streak
web-puzzle-best-streak = Best streak
web-puzzle-streak-means = Solve each day's puzzle to build a streak. Only your first try at a puzzle is rated.
web-puzzle-solved-today = You have solved today's puzzle. A new one comes at midnight, UTC.
web-puzzle-more = More puzzles
web-puzzle-rules = How to play { $game }
