### The terminal's full screen, which is laid out for 80 columns.

## Keys, as they are printed on a keyboard

term-key-enter = Enter
term-key-esc = Esc
term-key-tab = Tab
term-key-space = Space
term-key-home-end = Home End

## What a key does, on the bottom line

term-does-move = move
term-does-choose = choose
term-does-back = back
term-does-by-code = by code
term-does-everyones = everyone's
term-does-only-mine = only mine
term-does-game = game
term-does-refresh = refresh
term-does-quit = quit
term-does-pause = pause
term-does-play = play
term-does-step = step
term-does-jump = jump
term-does-play-bots-instead = play bots instead
term-does-seek-preset = look for { $name }, the usual preset
term-does-stop-looking = stop looking
term-does-close = close
term-does-complete = complete
term-does-send = send
term-does-clear = clear
term-does-menu = menu
term-does-put-down = put down
term-does-pick = pick
term-does-chat = chat
term-does-help = help
term-does-field = field
term-does-change = change
term-does-go = go
term-does-tab = tab
term-does-scroll = scroll
term-does-watch = watch
term-does-replay = replay
term-does-open = open
term-does-accept = accept
term-does-decline = decline
term-does-preferences = preferences
term-does-people = people
term-does-find = find
term-does-blocked = blocked
term-does-challenge = challenge
term-does-report = report
term-does-log-out = log it out
term-does-copy = copy

## Every page

term-window-too-small = Lozenge needs a larger window: 80 by 24 is enough.
term-reconnecting = Reconnecting…
term-loading = Loading…
term-unread = { $unread } unread
term-copied = It is copied, if your terminal allows it.

## Home

term-home-play = Play now
term-home-play-meaning = Against bots, or a patience on your own.
term-home-quick = Quick match
term-home-quick-meaning = Be paired with someone who wants the same game.
term-home-host = Open a lobby
term-home-host-meaning = Challenge someone, or get a code for your friends.
term-home-join = Join by code
term-home-join-meaning = Take a seat with an invite code or a link.
term-home-inbox = Inbox
term-home-inbox-meaning = Your turns, challenges and results.
term-home-friends = Friends
term-home-friends-meaning = See who is online. Find, follow or challenge a player.
term-home-watch = Watch
term-home-watch-meaning = Look on at a match that is being played.
term-home-history = History
term-home-history-meaning = Find a past match and step through it.
term-home-rankings = Rankings
term-home-rankings-meaning = Your results, the leaderboards and the daily deals.
term-home-account = Account
term-home-account-meaning = Your name, login, devices, notifications and holiday.
term-home-quit = Quit
term-home-quit-meaning = Your seats are kept.
term-home-logo = L O Z E N G E
term-menu = Menu
term-home-resume = Go to this match.
term-home-sit = Take a seat in this lobby.
term-home-mine = Your matches
term-home-mine-empty = None is open. Press p to play at once.
term-home-lobbies = Open lobbies
term-home-lobbies-empty = None is open. Press o to open one.
term-home-asking = Asking the server…
# These four, and term-your-turn, have nine columns.
# Of a match whose game the server no longer has. The reason follows.
term-home-unavailable = closed
term-home-bot-plays = bot plays
term-home-challenge = challenge
term-home-needs-you = needs you
term-home-waiting = waiting
term-home-title = Lozenge · { $server }

## Forms

term-no = no
term-yes = yes
# A number that is left out.
term-unset = none
term-join = Join
term-watch = Watch
term-invite = Code or link
term-invite-meaning = Type or paste what the host gave you.

## Setting a match up

term-setup-play = Play
term-setup-host = Open the lobby
term-setup-quick = Find a match
# A field's label has 16 columns, and its meaning two lines of 58.
term-setup-game = Game
term-setup-invite = Invite
term-setup-invite-meaning = The players to challenge, with commas between them. A seat is kept for each, and any others are open.
term-setup-chat-meaning = Who may chat. You can change it at the table.
term-talk-anyone = anyone
term-talk-seats = only the seats
term-talk-off = nobody
term-setup-sits = You play
term-setup-sits-meaning = If not, you run the table for others.
term-setup-programs = Bot accounts
term-setup-programs-meaning = Whether you will also meet other people's programs.
term-setup-seats = Seats
term-setup-seats-meaning = How many play.
term-setup-deal = Deal
term-setup-deal-meaning = A winnable deal is one that a solver has won. The daily deal is the same for all.
term-setup-deal-random = random
term-setup-bots = Bots
term-setup-bots-meaning = How well the bots play. The suggested step of the ladder follows your results, to give you an even game.
term-setup-preset = Preset
term-setup-options = Options
term-setup-options-meaning = Show the preset's options, to change them one by one.
term-setup-options-folded = as the preset has them
term-setup-options-unfolded = your own
term-setup-clock = Clock
term-setup-clock-meaning = Minutes for each seat + seconds added for each move, or days for each move.
term-setup-rated = Rated
term-setup-rated-meaning = A rated match has no bots, hints or takebacks.
term-setup-private = Private
term-setup-private-meaning = Closed to all who lack its code. If it is rated, the ratings still show who played.
term-setup-spectators = Spectators
term-setup-spectators-meaning = Who may watch.
term-setup-spectators-anyone = anyone
term-setup-spectators-nobody = nobody
term-setup-seating = Seating
term-setup-seating-meaning = How seats are given out.
term-setup-seating-random = random
term-setup-seating-in-order = in order
term-setup-option =
    { $option ->
        [board] Board
        [branches] Branches
        [columns] Columns
        [deck] Deck
        [diamond_force] Diamond force
        [goal] Goal
        [innings] Innings
        [jokers] Jokers
        [league] League
        [max_turns] Max turns
        [passes] Passes
        [race] Race
        [target] Target
       *[other] { $option }
    }
term-setup-option-meaning = { $meaning }.
# A value of an option in a form, by the word that is typed for it.
term-setup-option-word =
    { $word ->
        [diamond] diamond
        [classic] classic
        [standard] standard
        [royal-ace] royal-ace
        [zodiac] zodiac
        [suit] suit
        [any] any
        [free] free
        [spine] spine
       *[other] { $word }
    }

## Looking for a match

term-seeking-nobody-yet = Nobody yet. Press b to play bots.
term-seeking-others =
    { $others ->
        [one] { $time } · { $others } other waiting
       *[other] { $time } · { $others } others waiting
    }
term-seeking = Looking for a match

## History, replays and rankings

term-history-live = Being played
term-history-mine = Your finished matches
term-history-everyones = Everyone's finished matches
term-history-all-games = all games
term-history-none = None.
term-replay = Replay
# The position before the first move.
term-replay-start = start
term-replay-moved = { $name }: { $event }.
term-replay-result = { $result }.
term-rankings-you = You

## The account

term-account-rename = Change your name
term-account-register = Register: keep your name and history on any device
term-account-password = Change your password
term-account-log-out = Log out
term-account-log-in = Log in
term-rename-guest = 1 to 32 characters, in any script.
term-rename-registered = 1 to 32 characters, in any script. You will log in with the new name.
term-log-in-anyway = All the same
term-rename = Rename
term-register = Register
term-change-password = Change password
term-field-name = Name
term-register-name = Nobody else can then take it.
term-log-in-name = Your registered name.
term-field-password = Password
term-present-password-meaning = The present one. Your other devices are logged out, but API tokens still work.
term-field-new-password = New password
term-new-password-meaning = 8 characters or more.
term-field-password-again = The same again
term-fields-differ = The passwords differ.
term-account-more = To export or delete it, see `lozenge account`.

## Help. Its pages are Markdown.

term-help = Help
term-help-keys = Keys
term-help-rules = Rules
term-help-shared = Decks and grids
term-help-game = { $summary } Press `→` for the rules.
term-help-table-keys =
    # At a table

    | keys | what they do |
    |---|---|
    | `←` `→` `↑` `↓` `Tab` | go among the pieces that can move, or the places for the one in hand |
    | `Enter` `Space` | pick it; or click it, or drag it to its place |
    | `Esc` | put it down; with nothing in hand, open the menu |
    | letters | type a move, a card, the log's words or an order; `Tab` completes it and `Enter` sends it |
    | `"` | start a line of chat |
    | `Shift`+arrows, wheel | scroll a table that has outgrown the window |
    | `PgUp` `PgDn` | scroll the moves and the chat |
    | `Ctrl-C` | quit; your seat is kept |

    `[ ]` is the cursor, `○` a place that a move can reach, and `( )` or a blue card the last move.
    Hold `Shift` to select text with the mouse.
term-help-replay-keys =
    # In a replay

    | keys | what they do |
    |---|---|
    | `←` `→` `Home` `End` `Space` | step, jump, or let it play |
    | `v` | the coach's review; also at a table, once its match has ended |
    | `n` `N` | the next and the previous move that mattered |
    | `s` | the review's summary: graphs, counts and luck |
    | `p` | play on from the position shown, against a bot |

    `??` is a blunder, `?` a mistake and `?!` an inaccuracy. Before such a move, the better one is marked on the board from `< >` to `[ ]`.
term-help-outside = A move can also be typed as its cards and places, with spaces between. Type / before an order that begins as a move does.
term-help-moves = Moves
term-help-orders = Orders
# The columns of what is typed, and of what it does.
term-help-columns = | type | to |

## The lobby

term-lobby = Lobby
term-lobby-seats = Seats
term-chat = Chat
term-lobby-code = Invite code:
term-lobby-join = lozenge join { $invite }
term-lobby-you = you
term-lobby-host = host

## The line under a table

term-or-type = or type a move
term-no-connection = No connection
term-clock-running = Your clock may be running
term-dealing = Dealing…
term-sending = Sending…
term-your-move = Your move
term-you-win = You win!
term-game-over = Game over
term-offers =
    { $offer ->
        [takeback] { $name } offers a takeback
        [rematch] { $name } offers a rematch
       *[draw] { $name } offers a draw
    }
term-preview = { $notation }: { $effect }

## A table's questions and notes

# The keys for these two are `n` and `y` in every language.
term-confirm-no = No, play on
term-confirm-title = Are you sure?
term-confirm-keep = No
term-confirm-yes = Yes
term-confirm-resign = Resign?
term-confirm-off-daily = Drop off the daily board?
term-legal-moves = Legal moves: { $moves }

## A table's buttons

term-button-accept =
    { $offer ->
        [takeback] accept takeback
        [rematch] accept rematch
       *[draw] accept draw
    }
term-button-accept-challenge = accept
term-button-invite = invite
term-button-uninvite = withdraw invitation
term-button-new-challenge = challenge
term-button-decline = decline
term-button-withdraw-offer = withdraw offer
term-button-add-a-bot = add a bot
term-button-step = another step
term-button-start-now = start now
term-button-remove = remove
term-button-copy-link = copy link
term-button-leave = leave
term-button-undo = undo
term-button-play-again = play again
term-button-rematch = rematch
term-button-replay = replay
term-button-home = home

## A table's menu, whose rows have 27 columns

term-menu-back = Back to the table
term-menu-say = Say something
term-menu-chat = Read the chat
term-menu-hint = Ask for a hint
term-menu-undo = Take a move back
term-menu-draw = Offer a draw
term-menu-resign = Resign
term-menu-source = Back to the review
term-menu-orders = Leave orders
term-orders = Your orders
# These three follow a game's standing orders, such as "pass when I must".
term-menu-no-standing = no standing order
term-menu-plan = plan moves…
term-menu-no-plan = drop the planned moves
term-menu-report = Report a line of chat
term-menu-who-chats = Who may chat
term-menu-rules = Read the rules
term-menu-home-seated = Home (your seat is kept)
term-menu-home = Home
