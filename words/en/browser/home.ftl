### The first page, and joining a table.

# $games counts the built-in ones, and is 0 if the server has others.
web-home-title =
    { $games ->
        [5] Five games of diamonds
       *[other] Choose a game
    }
web-home-lead = Play a bot now, or send a friend a link. No sign-up.
web-home-puzzle = Today's puzzle
# Days in a row on which the day's puzzle was solved.
web-home-streak = streak { $count }
web-home-your-turn = Your turn

## A game's tile

# A verb: it starts a patience.
web-home-deal = Deal
web-home-play-alone = Play
web-home-play-bots = Play bots
web-home-play-bot = Play a bot
web-home-options = Options
web-home-invite = Invite friends
web-home-learn = Learn to play
web-home-daily = Daily deal
web-home-quick = Quick match

## Lists of matches

web-home-waiting = Waiting for you
web-home-days-left =
    { $count ->
        [one] { $count } day left
       *[other] { $count } days left
    }
web-home-hours-left =
    { $count ->
        [one] { $count } hour left
       *[other] { $count } hours left
    }
web-home-minutes-left =
    { $count ->
        [one] { $count } minute left
       *[other] { $count } minutes left
    }
web-home-mine = Your matches
web-home-tournaments = Your tournaments
web-home-clubs = Your clubs
web-home-show-all = Show all { $count }
web-home-lobbies = Open tables
web-home-no-lobbies = Nobody is waiting just now.
web-home-playing = Being played
web-home-all-playing = All that are being played
web-home-none-playing = No match is being played just now.

## Challenges and friends

web-challenges = Challenges
web-challenge-from = { $name } challenges you
web-challenge-with = with { $names }
web-home-friends = Friends online
web-home-all-friends = All your friends
web-friend-state =
    { $state ->
        [playing] Playing
        [online] Online
       *[offline] Offline
    }
web-friend-watch = Watch
web-friend-watch-named = Watch { $name }
# A verb.
web-friend-challenge = Challenge
web-friend-challenge-named = Challenge { $name }

## Joining

web-join-code = Invite code
web-join-submit = Join
web-join-waiting = Taking a seat…
web-join-failed = You could not join
web-join-unknown = No match has this code.
web-join-over = This match is over.
web-join-watching = No seat is left. You are watching.
