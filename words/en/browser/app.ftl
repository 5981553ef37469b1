### The frame round every page, and what can go wrong anywhere.

## The masthead, its menu, and the places

web-app-name = Lozenge
web-app-menu = Menu
web-app-skip = Skip to the page
# Names the list of links for a screen reader.
web-app-links = Main
# The five places share the width of a phone, so each is one short word.
web-app-play = Play
web-app-learn = Learn
web-app-puzzles = Puzzles
web-app-tournaments = Tournaments
web-app-community = Community
web-app-clubs = Clubs
web-app-friends = Friends
web-app-matches = Matches
web-app-leaders = Leaders
web-app-rules = Rules
web-app-cards = Cards
# Leads to the decks and boards as PDFs.
web-app-print = Print
web-app-inbox =
    { $count ->
        [0] Inbox
       *[other] Inbox, { $count } unread
    }
web-app-log-in = Log in
web-app-settings = Settings
web-app-account = Account and settings
web-app-profile = Your profile
web-app-reference = API reference

## Notices

# The title of the browser's tab.
web-app-tab = { $title } · { web-app-name }
web-app-reconnecting =
    { $timed ->
        [yes] Reconnecting… Your clock may be running.
       *[no] Reconnecting…
    }
web-app-unreachable = The server cannot be reached just now.

## Dead ends

web-app-choose-game = Choose a game
web-app-played-alone = { $game } is played alone, so it has no quick match and no ratings.
web-app-no-quick-match = { $game } has no quick match. Open a table, and invite someone.
web-app-no-game = No game has the name in this address.
web-app-fault = Something went wrong
web-app-fault-why = Reload the page. No move is lost.
web-app-no-page = No such page
web-app-no-page-why = Nothing is at this address.

## Guests

# A new guest is named by one word from each list below.
web-guest-name = { $stone } { $beast }
web-guest-stones = Amber Azure Cobalt Coral Garnet Indigo Ivory Jade Jasper Onyx Opal Saffron Topaz
web-guest-beasts = Crane Falcon Fennec Finch Gazelle Heron Hoopoe Ibex Ibis Lynx Oryx Otter Swift
web-guest-ended = Your time as that guest has ended. The next game makes a new one.

## Renaming, in a lobby or on the account page

web-rename-label = Your name
web-rename-submit = Rename
web-rename-warning = Renaming also changes the name that you log in with.
web-rename-done = Your name is changed.
web-rename-done-registered = Your name is changed. Log in with the new one.
