### Quick match.

web-quick-title = Quick match
web-quick-lead = Meet players near your rating who chose the same rules and clock.
web-quick-preset = Rules: { $name }, about { $minutes } min
web-quick-rated = Rated
web-quick-programs = Also meet bot accounts
web-quick-programs-help = Programs that other people run. They are marked “bot”.

## While it searches

web-quick-looking = Looking for players: { $terms }
web-quick-others =
    { $count ->
        [one] { $count } other waiting
       *[other] { $count } others waiting
    }
web-quick-held = You left several recent matches before they got going, so you wait { $time } more before you are paired.
web-quick-bots = Play bots instead
web-quick-cancel = Cancel
web-quick-ended = The search has ended, because another live match of yours has begun.
web-quick-go-to-match = Go to that match
web-quick-back = Back
