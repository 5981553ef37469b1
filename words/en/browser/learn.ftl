### The rules pages and the guide, whatever the game.

## A rules page

web-learn-title = How to play { $game }
web-learn-invitation = The quickest way to learn is a short game, with a tip at each turn.
web-learn-go-on = Go on with your guided game
web-learn-afresh = Start afresh
web-learn-begin = Play a guided game
web-learn-ways = Ways to play
web-learn-first-way = Your first games are { BOLD($name) }. { $meaning }. This page gives the original rules, and ends with how each way to play differs.
web-learn-way = { BOLD($name) }, about { $minutes } min. { $meaning }.

## The rules page of a game from outside

web-learn-by-playing = The quickest way to learn is to play. The table marks your moves, and Hint suggests one.
web-learn-play-bots = Play the computer
web-learn-play-alone = Play now
web-learn-rules = The rules
web-learn-moves = Making a move
web-learn-moves-how =
    { $isWritten ->
        [yes] Pick what is marked on the table, or press a button beside it. You can also type a move:
       *[no] Pick what is marked on the table, or press a button beside it.
    }
web-learn-options = Options
web-learn-option = { BOLD($name) }: { $meaning }

## The guide

web-guide = Guide
web-guide-watch = Watch the table. Your turn is coming.
web-guide-play-on = Play on. A tip comes when something new does.
web-guide-show = Show me a move
web-guide-end = End the guide
web-guide-won = Well played. That ends the guide: you know enough for a full game.
web-guide-lost = That ends the guide. Even good play loses some games, so try it again or go on.
web-guide-cut-short = The guide ends early. Try it again, or go on.
web-guide-full-game = Play a full game
web-guide-again = Guide me again
web-guide-daily = Daily deal
web-guide-invite = Invite friends
web-guide-progress = Tip { $tip } of { $tips }

## The directions of Fantan and Cornerstones

web-learn-grid-directions = The four directions
web-learn-grid-directions-picture = The four cards that follow the 7 of diamonds
web-learn-grid-directions-caption = Ranks rise up the table. The column runs from lower left to upper right.
web-learn-grid-directions-follows = Diamonds tile on the slant, so the table is turned by an eighth. A card { BOLD("follows") } the one that it touches like this:
web-learn-grid-directions-above =
    { $game ->
       *[fantan] { BOLD("↗ Above:") } one higher, the same suit.
        [cornerstones] { BOLD("↗ Above:") } one higher, any suit (or the same suit, in the hard game).
    }
web-learn-grid-directions-below =
    { $game ->
       *[fantan] { BOLD("↙ Below:") } one lower, the same suit.
        [cornerstones] { BOLD("↙ Below:") } one lower, any suit (or the same suit, in the hard game).
    }
web-learn-grid-directions-left = { BOLD("↖ Left:") } one higher, the other colour.
web-learn-grid-directions-right = { BOLD("↘ Right:") } one lower, the other colour.
web-learn-grid-directions-ends = Ranks do not wrap round. A wild card is a blank: it follows anything, and anything follows it. The table's corners remind you of all four.
