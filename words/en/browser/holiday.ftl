### The player's own holiday.

web-holiday = Holiday
web-holiday-about = A holiday stops the clocks of your matches over days or without a clock. Opponents see the day of your return.
# $moment is the start of that day in UTC, in the viewer's own time.
web-holiday-away = You are on holiday until { $day }. Your clocks run again on { $moment }, your time.
web-holiday-back-on = Back on (UTC)
web-holiday-submit =
    { $away ->
        [yes] Change the day
       *[no] Begin now
    }
web-holiday-left = Days left this year: { $left } of { $allowance }. If you come back early, you keep the days that have not begun.
web-holiday-end = End the holiday
web-holiday-not-a-day = That is not a day in the calendar.
