### The parts that many pages share.

web-loading = Loading…
web-try-again = Try again
web-back-to-games = Back to the games
