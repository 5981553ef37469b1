### A player's profile.

web-profile-since =
    { $guest ->
        [yes] A guest since { $day }
       *[no] A player since { $day }
    }
web-profile-failed = This player cannot be shown
web-profile-holiday = On holiday, and back on { $day }.
web-profile-blocked = You have blocked this player.
web-profile-recent = Recent matches
web-profile-no-matches = None yet.
web-profile-search = Search all their matches

## Results in one game

web-profile-rating = Rating
web-profile-won = Won
web-profile-lost = Lost
web-profile-drawn = Drawn
web-profile-streak = Streak
web-profile-best-streak = Best streak
web-profile-graph =
    { $matches ->
        [one] Rating from { $from } to { $to } over { $matches } match
       *[other] Rating from { $from } to { $to } over { $matches } matches
    }

## Against the viewer

web-profile-rivalry = Against you
web-profile-higher = You placed higher
web-profile-lower = You placed lower
# In how many matches the two shared a place.
web-profile-level = Level
web-profile-rivalry-help = These compare your two places in each finished match. At a table of three or more, the higher of you need not have won.
web-profile-together = Your matches together
