### The moderators' pages. A $term is "for good", or until some time.

web-desk-closed = For moderators
web-desk-closed-why = These pages are for the moderators, whom this server's operator appoints. If you are one, log in.
web-desk-sections = Sections of moderation
web-desk-open-reports = Reports
web-desk-closed-reports = Closed
web-desk-log = Log
web-desk-players = Players
web-desk-no-section = Moderation has no such section.
web-desk-more = Show more
web-desk-match = The match, if it is public

## Reports

web-queue-empty =
    { $closed ->
        [yes] No report has been closed.
       *[no] No report is waiting.
    }
web-queue-refresh = Refresh
web-queue-about =
    { $subject ->
        [chat] A line by { $player }
        [name] The name of { $player }
       *[other] The conduct of { $player }
    }
web-queue-filed = Reported by { $reporter } on { $time }, and kept until { $day }.
web-queue-gone = a deleted player
web-queue-evidence = The chat as it then was
web-queue-earlier =
    { $lines ->
        [one] Show { $lines } earlier line
       *[other] Show { $lines } earlier lines
    }
web-queue-no-evidence = Nothing had been said.
web-queue-outcome = What was done
web-queue-details = Evidence and outcome
# Tags after a line of chat.
web-said-reported = reported
web-said-removed = removed
web-said-remove = Remove the line “{ $text }”

## Acting

web-act-remove-line = Remove the line
web-act-silence = Silence
web-act-rename = Rename
web-act-ban = Ban
web-act-dismiss = Dismiss
web-act-title =
    { $kind ->
        [remove_line] Remove a line by { $name }
        [silence] Silence { $name }
        [rename] Rename { $name }
        [ban] Ban { $name }
       *[dismiss] Dismiss the report about { $name }
    }
web-act-effect =
    { $kind ->
        [remove_line] Only moderators will see it.
        [silence] They can play, but not chat.
        [rename] They must keep the new name for the time that you choose.
        [ban] They are shut out, and their name and lines leave public view. Their matches are resigned, and undoing the ban does not bring those back.
       *[dismiss] The report is closed, and nothing is done to the player.
    }
web-act-name = New name
web-act-name-help = Leave it empty for one that says nothing.
web-act-term = For how long
web-act-hour = An hour
web-act-day = A day
web-act-week = A week
web-act-month = 30 days
web-act-for-good = For good
web-act-reason = Reason
web-act-reason-help =
    { $told ->
        [yes] The player is told it, and it is logged with your name.
       *[no] It is logged with your name.
    }
web-act-done = Done, and logged.

## The log

web-acts-empty = No moderator has acted yet.
web-acts-none = No moderator has acted on them.
web-acts-entry =
    { $kind ->
        [remove_line] { $by } removed a line by { $player }
        [silence] { $by } silenced { $player } { $term }
        [rename] { $by } renamed { $player }, who must keep the name { $term }
        [ban] { $by } banned { $player } { $term }
        [dismiss] { $by } dismissed a report about { $player }
       *[other] { $by } acted on { $player }
    }
web-acts-operator = The operator
web-acts-former =
    { $kind ->
        [rename] Former name: { $former }
       *[other] The line: { $former }
    }
web-acts-reason = Reason: { $reason }
web-acts-undone = { $by } undid this on { $time }.
web-acts-over = It has run out.
web-acts-undo = Undo
web-acts-undo-title = Undo this act
web-acts-undo-effect =
    { $kind ->
        [remove_line] The line is shown again.
        [silence] They may chat again.
        [rename] They get their former name back if it is free, and may choose another.
        [ban] They may come back. The matches that were resigned stay so.
        [dismiss] The report goes back into the queue.
       *[other] Its effect ends.
    }

## Players

web-search-label = A name or its start, or an id
web-search-submit = Find
web-search-help = This finds guests and banned players too.
web-search-none = No player has such a name.
web-search-cut = These are the first { $players }. Type more of the name to find others.
web-dossier-failed = This dossier cannot be shown
web-dossier-since = Here since { $day }
web-dossier-reports =
    { $reports ->
        [one] { $reports } report
       *[other] { $reports } reports
    }
web-dossier-moderator = moderator
web-dossier-banned = banned { $term }
web-dossier-silenced = silenced { $term }
web-dossier-name-locked = must keep this name { $term }
web-dossier-profile = Public profile
web-dossier-matches = Matches
web-dossier-untouchable = Only the operator can act on a moderator.
web-dossier-said = What they said
web-dossier-said-nothing = They have said nothing.
web-dossier-acts = What was done
