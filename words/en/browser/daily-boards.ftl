### The daily deal's page.

web-today-title = Daily deal
web-today-lead = The same winnable deal for everyone, new at midnight UTC, which is { $midnight } for you. Your first try counts, if you take no hint and no undo.
web-today-play = Play today's deal
web-today-played = You have played this deal today. Only your first try counts, so another will not be on the board.
web-today-leave = Leave it
web-today-practise = Play it for practice

## The boards

web-today-day = Board of (UTC)
web-today-day-to-come = That day has not come yet. Here are today's boards.
web-today-not-a-day = That is not a day in the calendar. Here are today's boards.
web-today-cards = Cards
web-today-score =
    { $won ->
        [yes] { $score }, won
       *[no] { $score }
    }
web-today-time = Time
web-today-nobody-finished = Nobody finished this deal.
web-today-nobody-yet = Nobody has finished it yet.
