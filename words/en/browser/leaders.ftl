### Leaderboards.

web-leaders-title = Leaders
web-leaders-lead = The best ratings in each game.
web-leaders-nobody-ranked = Nobody is ranked yet.
web-leaders-no-matches = No rated match has been played yet.
web-leaders-unranked = Not ranked yet
web-leaders-unranked-why = These ratings rest on fewer than five matches, so they are too uncertain to rank.
web-leaders-find-match = Find a match

## Columns

web-leaders-place = Place
web-leaders-player = Player
web-leaders-rating = Rating
web-leaders-matches = Matches
