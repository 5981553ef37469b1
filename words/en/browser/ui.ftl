### The parts that many pages share.

web-loading = Loading…
web-try-again = Try again
web-back-to-games = Back to the games
web-part-not-loaded = This part could not be loaded.
web-part-reload = Reload
web-copied = Copied.
web-copy-by-hand = Copy this: { $text }
web-qr-code = QR code of the invite link

## Choices

web-bot-levels = Bots
web-game-tabs = Games
web-bot-level =
    { $level ->
        [easy] Easy
       *[normal] Normal
        [hard] Hard
    }
# $standing is how the step stands to the player's results.
web-ladder-step =
    { $standing ->
        [suggested] Step { BOLD($step) } · suggested
        [beaten] Step { BOLD($step) } · beaten
       *[untried] Step { BOLD($step) }
    }
web-ladder-spoken =
    { $standing ->
        [suggested] Step { $step } of { $steps }, { web-bot-level }, suggested
        [beaten] Step { $step } of { $steps }, { web-bot-level }, beaten
       *[untried] Step { $step } of { $steps }, { web-bot-level }
    }
# A game's name, of which a narrow screen leaves out `.long`.
web-game-tab =
    { $game ->
       *[combat] { $long } Combat
        [fantan] { $long } Fantan
        [baseball] { $long } Baseball
        [cornerstones] Cornerstones
        [tomb] { $long } Tomb
    }
    .long =
        { $game ->
           *[combat] Diamond
            [fantan] Branching
            [baseball] Diamond
            [tomb] Napoleon's
        }

## Passwords

web-password-field-help = At least 8 characters.
web-password-field-show = Show it
web-password-field-again = Type it again
web-password-fields-differ = The two passwords differ.

## Names and seats

# A tag after a name.
web-name-guest = guest
# A tag after the name of an account that a program plays under.
web-name-program = bot
web-name-seat = Seat { $seat }
web-name-bot =
    { $level ->
        [easy] Easy bot
       *[normal] Normal bot
        [hard] Hard bot
    }
web-name-bot-numbered = { web-name-bot } { $number }
# A tag after the name of a bot of the ladder.
web-name-step = step { $step }
web-name-stand-in = Bot for { $name }
# Says a seat's emblem to a screen reader.
web-seat-mark =
    { $seat ->
        [1] Seat 1, diamond
        [2] Seat 2, ring
        [3] Seat 3, triangle
        [4] Seat 4, cross
        [5] Seat 5, crescent
        [6] Seat 6, square
        [7] Seat 7, star
        [8] Seat 8, bars
       *[other] Seat { $seat }
    }

## Times and clocks

web-clock-none = No clock
web-clock-days =
    { $days ->
        [one] { $days } day a move
       *[other] { $days } days a move
    }
web-clock-minutes =
    { $increment ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $increment } s
    }
web-clock-seconds =
    { $increment ->
        [0] { $seconds } s
       *[other] { $seconds } s + { $increment } s
    }
web-days-and-hours = { $days }d { $hours }h
