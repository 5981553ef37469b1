### Why the server refuses a request, or fails it. A $cause is a parser's own message.

## Reading a request

error-json-object = the JSON cannot be read: expected an object, in UTF-8
error-json = the JSON cannot be read: { $cause }
error-field = `{ $field }`: { $cause }
error-query = the query cannot be read: { $cause }
error-query-field = the query has the unknown field `{ $field }`; this route takes { $known }
error-query-unwanted = the query has the unknown field `{ $field }`; this route takes none
error-body-unwanted = unknown field `{ $field }`; this takes no body
error-body-cut = the body was cut short
error-body-large = the body is over the limit of { $limit } bytes
error-body-slow = the body took too long to arrive
error-method = this route does not take that method
error-key-form = an idempotency key is 1 to 255 printable ASCII characters
error-key-reused = this idempotency key has been used for a different request

## The socket

error-not-websocket = this is a WebSocket's route: { $cause }
error-version = this server speaks protocol version { $ours }, not { $theirs }
error-hello-first = the first message must be `hello`
error-hello-twice = this socket has said `hello` already
error-hello-slow = the `hello` message took too long to arrive
error-pong-slow = the answer to a ping took too long to arrive
error-message-large = the message is over the limit of { $limit } bytes

## Things that are not there

error-no-route = there is no such route; /api/v1/openapi.json lists them
error-no-file = there is no such file
error-no-page = there is no such page
error-no-match = there is no such match
error-match-form = there is no such match: one is named by its id, or its code of 6 or 8 letters and digits
error-no-invite-code = there is no such invite code
error-no-player = there is no such player
error-no-such-token = there is no such token
error-no-ply = there is no such ply in this match
error-no-chat-line = there is no such chat line
error-no-daily-deal = there is no such daily deal: only a patience has one
error-game-absent = this server does not have the game `{ $game }`
error-rules-absent = this match is played under version { $version } of its rules, which this server does not have

## Accounts

error-no-token = this needs a token; POST /api/v1/guests gives one
error-bad-token = the token is unknown or has been revoked
error-api-token = an API token cannot manage its account
error-banned = this player is banned from the server
error-wrong-credentials = the name or the password is wrong
error-wrong-password = the password is wrong
error-password-needed = this needs your `password`
error-password-length = a password has 8 to 256 characters
error-guest-password = a guest has no password; register first
error-passwordless = that player has no password
error-registered = you are registered already
error-mute-self = you cannot mute yourself

## Names, chat and labels

error-name-taken = a registered player has that name, or one that looks like it
error-name-id = a name cannot have the form of an id
error-name-dots = a name cannot be one or two dots, which no web address can hold
error-name-guest = a name cannot hold "(guest", with which guests are marked
error-name-reserved = that name is kept for bots, empty seats and deleted players
error-text-empty =
    { $what ->
       *[name] a name cannot be empty
        [chat] a chat line cannot be empty
        [label] a label cannot be empty
    }
error-text-control =
    { $what ->
       *[name] a name cannot hold control or direction-changing characters, such as { $point }
        [chat] a chat line cannot hold control or direction-changing characters, such as { $point }
        [label] a label cannot hold control or direction-changing characters, such as { $point }
    }
error-text-long =
    { $what ->
       *[name] a name has at most { $limit } characters, not { $length }
        [chat] a chat line has at most { $limit } characters, not { $length }
        [label] a label has at most { $limit } characters, not { $length }
    }

## Opening a lobby

error-too-many-bots = there are more bots than seats beside the host's
error-rated-one-seat = a match for one seat cannot be rated
error-rated-bots = a rated match cannot seat bots
error-deal-not-patience = only a patience has winnable and daily deals
error-daily-options = the daily deal is played with the default options
error-clock-days = a clock gives 1 to 14 days for each move
error-clock-live = a clock has a base of 1 second to 3 hours, and an increment of up to 3 minutes
error-no-quick-match = { $game } is played alone, so it has no quick match

## Seats

error-full = every seat is taken
error-no-seat = you have no seat in this match
error-not-host = only the host can do that
error-removed = the host has removed you from this match
error-no-spectators = this match cannot be watched until it ends
error-daily-closed = a daily deal is closed until its day is over
error-seat-empty = nobody has that seat
error-too-few = too few are seated for this game
error-rated-alone = a rated match needs a rival
error-nonce-form = a nonce is 1 to 64 ASCII letters, digits, `-` or `_`
error-daily-nonce = the daily deal takes no nonces
error-other-deleted = one of the players has deleted their account
error-other-banned = { $who } is banned from the server
error-other-busy = { $who } has since begun another live match

## Play

error-not-started = the match has not started yet
error-started = the match has already started
error-over = the match is over
error-out = you are out of this match
error-resign-instead = the match has started, so resign instead
error-leave-instead = the match has not started, so leave instead
error-not-your-turn = it is not your turn
error-stale-ply = the move is for ply { $sent }, but the match is at ply { $now }
error-stale-seq = moves have been taken back, so a move must name the `seq` of the position that it is for
error-rated-hint = a rated match has no hints

## Offers

error-offer-gone = that offer is no longer open
error-draw-needs-two = a draw can be agreed only between two people
error-draw-early = a draw can be offered once both seats have moved
error-draw-again =
    { $moves ->
        [one] you can offer a draw again after { $moves } more move of yours
       *[other] you can offer a draw again after { $moves } more moves of yours
    }
error-takeback-again =
    { $moves ->
        [one] you can ask for a takeback again after { $moves } more move of yours
       *[other] you can ask for a takeback again after { $moves } more moves of yours
    }
error-rated-takeback = a rated match has no takebacks
error-hidden-takeback = a game with hidden cards has no takebacks
error-nothing-to-take-back = you have no move to take back
error-rematch-again = you have offered a rematch { $times } times, so the next offer must be another's
error-rematch-unplayed = a rematch follows a match that was played and has ended
error-rematch-damaged = a damaged match has no rematch
error-daily-rematch = the daily deal has no rematch

## History

error-unfinished = the match has not finished
error-never-played = the match was never played
error-daily-record = a daily deal's record is closed until its day is over
error-page-size = `limit` must be from 1 to { $limit }
error-limit-zero = `limit` must be at least 1
error-filter-needs-player = `opponent` and `result` need `player` too
error-filter-seats = `seats` must be from 1 to 8
error-filter-cursor = `cursor` is not the `next` of an earlier page
error-filter-time = `{ $field }` must be a date like 2026-03-01, or a time like 2026-03-01T18:30:00Z
error-filter-options = `options` must be names with values, like deck=zodiac,jokers=true
error-filter-option = no game has the option { $name }

## Rates

error-rate-address = too many requests from this address; try again in { $seconds } s
error-rate-player = too many requests by this player; try again in { $seconds } s
error-rate-guests = too many new guests from this address; try again in { $seconds } s
error-rate-passwords = too many passwords from this address; try again in { $seconds } s
error-rate-logins = too many attempts at this name's password; try again in { $seconds } s
error-rate-chat = too many chat lines; try again in { $seconds } s
error-rate-hints = too many hints and winnable deals; try again in { $seconds } s
error-rate-exports = too many exports from this address; try again in { $seconds } s

## Counts

error-limit-own-joins = the limit of { $limit } joins to one lobby by one player is reached
error-limit-joins = the limit of { $limit } joins to one lobby is reached
error-limit-takebacks = the limit of { $limit } takebacks in one match is reached
error-limit-bot-matches = the limit of { $limit } open matches with bots for one player is reached
error-limit-lobbies = the limit of { $limit } open lobbies for one player is reached
error-limit-matches = the limit of { $limit } open matches for one player is reached
error-limit-seeks = the limit of { $limit } seeks at once for one player is reached
error-limit-tokens = the limit of { $limit } API tokens for one player is reached
error-limit-mutes = the limit of { $limit } muted players is reached
error-limit-watched = the limit of { $limit } watched matches for one player is reached
error-limit-sockets = the limit of { $limit } sockets on this server is reached
error-limit-address-sockets = the limit of { $limit } sockets from one address is reached
error-limit-player-sockets = the limit of { $limit } sockets for one player is reached
error-limit-unread = the limit of { $limit } unread messages is reached
error-limit-pings = the limit of { $limit } ping frames a second is reached

## The server's own troubles

error-internal = the server has a fault, which it has logged
error-stopping = the server is stopping; try again
error-database = the server cannot use its database just now; try again
error-database-slow = the database did not answer in time; try again
error-no-commits = the database is not taking commits; try again
error-commit-failed = a commit failed; try again
error-long-readers = too many are reading long matches just now; try again
error-passwords-busy = too many passwords are being checked; try again
error-password-changed = the password has just been changed; try again
error-no-deal = no winnable deal was found; try again
