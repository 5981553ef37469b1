### The terminal at a table, in both of its modes. What a player types, such as `help`, is not translated.

## The journal

term-takes-a-seat = { $name } takes a seat
term-chat-empty = Nothing has been said.
# $event is a game's sentence for a move, which does not name the mover.
term-moved = { $name }: { $event }
term-says = { $name } says: { $text }
term-spectator-says = { $name }, watching, says: { $text }
term-hint = Hint: { $notation }
term-muted = You will not see what { $name } says.
term-in-doubt = The connection broke, and that may not have arrived.
term-table-not-opened = the server did not open the table
term-spectators = { $spectators } watching

## Before and after a match

term-farewell-daily = To see how others did: lozenge daily { $game }
term-farewell-replay = To see it again: lozenge replay { $invite }
term-farewell-sealed = Once every table has played the deal: lozenge replay { $invite }
term-farewell-resume = Your seat is kept. To come back: lozenge resume { $invite }
term-farewell-host = You still host this table. To come back: lozenge resume { $invite }
term-own-lobby = You already have a seat here. To take another, add --profile NAME.
term-caution-ratings = Ratings are public, so the players' ratings will show that they played, even in a private match.
term-preset-note = { $name }. { $meaning }.
term-caution-daily = The daily board counts only your first try, if it is public and has no hint or undo.
term-waiting-for-players =
    { $players ->
        [one] Waiting for { $players } more player
       *[other] Waiting for { $players } more players
    }
term-waiting-for-return = Waiting for { $names } to come back
term-waiting-for-answer = Waiting for { $names } to answer
term-challenges-you = { $name } challenges you
term-sealed = The deal is shown when every table has played it.
term-played-out = The game was played to its end.
term-off-daily-assisted = This try is off the daily board, because it had a hint or an undo.
term-off-daily-private = This try is off the daily board, because it is private.

## What a player leaves to be played

term-standing-order = Standing order: { $order }
term-planned = Planned: { $moves }
term-no-orders = You have no standing order, and no moves are planned.
term-standing-choice = `standing { $id }`: { $order }

## What each order does

term-order-moves = list the legal moves
term-order-board = draw the table again
term-order-who = show the seats, the clocks and who is here
term-order-say = talk to the table
term-order-chat = show all that has been said
term-order-hint = ask what a bot would play; the match is then marked as assisted
term-order-undo = take your last turn back, if the others agree
term-order-offer = offer a draw
term-order-accept = accept an offer or a challenge
term-order-decline = decline an offer or a challenge, or withdraw your offer
term-order-resign = give the match up
term-order-rematch = play again, with the seats rotated
term-order-review = after the end: the coach's review; with N, what it says of move N
term-order-practise = after the end: try move N again, and play on against a bot
term-order-standing = leave a standing order, or `none`; alone, list them
term-order-plan = leave moves, with `;` between them, to be played if still legal; or `none`
term-order-invite = for the host: keep someone a seat; after the end: challenge them
term-order-uninvite = for the host: withdraw an invitation
term-order-bot = for the host: seat a bot: easy, normal, hard, or a step of the ladder from 1
term-order-remove = for the host: empty a seat, by its number or its name
term-order-start = for the host: start with those who are seated
term-order-leave = give up your seat in the lobby
term-order-mute = hide what someone says
term-order-set-chat = for the host: let `anyone` chat, only the `seats`, or turn it `off`
term-order-follow = add someone to your friends
term-order-block = keep someone from reaching you in any way
term-order-report-line = report the latest line with these words; add `: REASON` if you like
term-order-report-name = report a name
term-order-report-player = report what someone does; add `: REASON`
term-order-inbox = show your notifications
term-order-rules = show the game's rules
term-order-help = show this list
term-order-quit = go, and keep your seat

## Why an order is not carried out

term-say-what = write `say`, and then what you want to say
# $order is the word that was typed.
term-order-whom = { $order } whom? Add a name
term-not-understood = { $reason } (`help` lists all that you can type)
term-no-such-order = that is no order
term-not-your-turn = it is not your turn
term-not-on-offer =
    { $offer ->
        [takeback] no takeback is on offer
        [rematch] no rematch is on offer
       *[draw] no draw is on offer
    }
term-no-offer = nothing is on offer
term-not-a-person = that seat is a bot's
term-takes-no-orders = orders are for a match that you are playing against others
term-bad-plan = `{ $part }` is not a whole move: { $reason }
term-invite-whom = invite whom? Add a name
term-invite-in-play = nobody can be invited while the match is being played
term-report-how = write `report line WORDS`, `report name WHO` or `report player WHO: REASON`
term-several-here = several here are called { $name }: give the seat's number
term-nobody-here = nobody here is called { $name }, or has that seat
term-phrase-ambiguous = that could be { $count } moves: { $moves }
term-phrase-not-in-hand = { $card } is not in your hand
term-phrase-not-on-table = { $card } is not on the table
term-phrase-fits-nowhere = { $card } fits nowhere
term-phrase-no-move = that is none of your moves: `moves` lists them

## Line by line

term-plain-seeking = Looking for a match of { $game }, { $clock }.
term-plain-better-preset = To meet those who take the usual preset, { $name }, add --preset { $id }.
term-plain-go-to = To go to it: lozenge resume { $invite }
term-plain-nobody-yet = Nobody yet. Type `bot`, `bot easy` or `bot 4`, to play bots instead.
term-plain-offer =
    { $offer ->
        [takeback] A takeback is on offer: accept or decline.
        [rematch] A rematch is on offer: accept or decline.
       *[draw] A draw is on offer: accept or decline.
    }
term-plain-invite-code = Invite code: { $code }
term-plain-invite-terminal = In a terminal: lozenge join { $invite }
term-plain-invite-browser = In a browser:  { $link }
term-plain-match-code = Match code: { $code }
# $waiting is term-waiting-for-players or term-waiting-for-return.
term-plain-waiting-host = { $waiting }. Type `bot` to seat a bot, or `help`.
term-plain-waiting = { $waiting }.
# $challenge is term-challenges-you.
term-plain-invited = { $challenge }: accept or decline.
term-plain-news = Inbox, { $unread } unread: { $news }
term-plain-back = { $name } is back.
term-plain-away = { $name } is away.
term-plain-seat = seat { $seat }
term-plain-you = { $name }, you
term-plain-clock = clock { $time }
# The no-break space keeps the first move on this line.
term-plain-moves = Moves:{ "\u00A0" }{ $moves }
term-plain-your-move = Your move (ply { $ply }).
term-plain-to-move = { $name } to move (ply { $ply }).
term-plain-nobody-to-move = Nobody is to move.
term-plain-game-over = Game over. { $result }.
term-plain-again = Type `rematch` or `quit`.
term-plain-review = `review` shows where it was won and lost.
term-plain-held = `{ $line }` waits for your turn. An empty line drops it.
term-plain-help-moves = Moves are written like these:
term-plain-help-words = The log's words work too, and a card alone where it has only one move.
term-plain-help-orders = You can also type:
term-plain-reconnecting = The connection is lost. Reconnecting…
term-plain-clock-running = Your clock may be running.
term-plain-reconnected = Reconnected.
term-plain-dropped = Dropped `{ $line }`.
term-plain-spoils-daily = A hint or an undo takes this try off the daily board.
term-plain-type-again = Type it again to go ahead.
term-plain-refused = Refused: { $reason }
