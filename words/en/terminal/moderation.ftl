### What the terminal's commands for moderators print.

term-player-with-id = { $name }, id { $id }
term-account-gone = a deleted account
term-operator = the operator
term-reason = Reason: { $reason }
# A $term is one of these two.
term-for-good = for good
term-until = until { $moment }
term-said =
    { $removed ->
        [yes] (removed) { $text }
       *[no] { $text }
    }

## Reports

term-queue-empty = There is no such report.
term-report-title = Report { $id }
term-report-about =
    { $subject ->
        [chat] About a line by { $player }
        [name] About the name of { $player }
       *[player] About { $player }
    }
term-report-by = From { $name }, { $moment }
term-report-match = In match { $id }
term-report-closed = Closed by act { $id }

## Acts

term-acts-empty = Nothing has been done.
term-act-title = Act { $id }
term-act-what =
    { $kind ->
        [remove_line] Removed a line by { $player }
        [silence] Silenced { $term }: { $player }
        [rename] Renamed { $term }: { $player }
        [ban] Banned { $term }: { $player }
        [dismiss] Dismissed a report about { $player }
       *[other] Acted on { $player }
    }
term-deed = { $name }, { $moment }: { $reason }
term-act-done = By { $deed }
term-act-undone = Undone by { $deed }
term-act-former = It was: { $text }
term-act-line = Line { $line } of match { $id }
term-act-report = It closed report { $id }

## Players

term-moderator = moderator
term-banned = banned { $term }
term-silenced = silenced { $term }
term-name-locked = renamed { $term }
