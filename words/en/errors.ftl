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
error-game-faulty = the game `{ $game }` has a fault, so this match cannot be opened
error-game-closed = the game `{ $game }` has hung too often, and is closed until the server is restarted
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
error-wrong-recovery = the name or the recovery code is wrong
error-link-spent = this link has been used, has expired or is mistyped; ask for a new one

## Mail and push

error-no-mail = this server sends no mail
error-email-form = an address for mail is like ada@example.org
error-unsubscribe-gone = this link is mistyped, or its address has since been changed or removed
error-push-address = a push goes only to a public HTTPS address, of up to 2000 characters
error-push-keys = a subscription's keys are a point on P-256 and 16 bytes, each in base64url
error-notification-kind = the kinds are your_turn, time_low, challenge, challenge_declined, match_began, match_ended and moderated
error-language = there is no language "{ $tag }" here; there are { $tags }

## Other people

error-mute-self = you cannot mute yourself
error-follow-self = you cannot follow yourself
error-block-self = you cannot block yourself
error-follow-blocked = you cannot follow { $who }
error-blocked = you cannot sit at this table
error-you-blocked = you have blocked { $who }
error-holiday-past = the day of return is tomorrow at the soonest, in UTC
error-holiday-long =
    { $left ->
        [one] you have { $left } day of holiday left this year, and this would take { $wanted }
       *[other] you have { $left } days of holiday left this year, and this would take { $wanted }
    }

## Challenges

error-challengers-choice = `challengers` is one of anyone, registered, friends and nobody
error-no-challenges = { $who } does not take challenges from you
error-invite-self = you cannot invite yourself
error-too-many-invited = the host, the bots and those invited need more than the { $seats } seats
error-no-seat-to-keep = every seat is taken or kept for someone
error-seats-kept = the seats that are left are kept for others
error-not-invited = no seat is kept for you in this match
error-invitation-gone = that invitation is no longer open
error-invitation-taken = that invitation has been accepted already

## Moderation

error-not-moderator = only a moderator can do that
error-moderator-guest = only a registered player can be a moderator
error-banned-why = this player is banned from the server { $term }: { $reason }
error-silenced = a moderator has silenced you { $term }: { $reason }
error-name-locked = a moderator has given you this name { $term }: { $reason }
error-report-subject = `subject` is one of chat, name and player
error-report-self = you cannot report yourself
error-report-closed = that report has been dealt with already
error-needs-line = this needs a `match` and the number of a `line`
error-needs-player = this needs a `player`
error-needs-report = this needs a `report`
error-no-report = there is no such report
error-no-act = there is no such act
error-act-kind = `kind` is one of remove_line, silence, rename, ban and dismiss
error-act-hours = `hours` is from 1 to { $most }, and only for a silence, a rename or a ban
error-act-over = that act has been undone or has run out
error-act-deleted = that player has deleted their account
error-act-moderator = only the operator can act on a moderator
error-act-own-report = a report about you is for another moderator

## Names, chat and labels

error-name-taken = a registered player has that name, or one that looks like it
error-name-id = a name cannot have the form of an id
error-name-dots = a name cannot be one or two dots, which no web address can hold
error-name-guest = a name cannot hold "(guest", with which guests are marked
error-name-reserved = that name is kept for bots, empty seats, and deleted or banned players
error-text-empty =
    { $what ->
       *[name] a name cannot be empty
        [chat] a chat line cannot be empty
        [label] a label cannot be empty
        [reason] a reason cannot be empty
    }
error-text-control =
    { $what ->
       *[name] a name cannot hold control or direction-changing characters, such as { $point }
        [chat] a chat line cannot hold control or direction-changing characters, such as { $point }
        [label] a label cannot hold control or direction-changing characters, such as { $point }
        [reason] a reason cannot hold control or direction-changing characters, such as { $point }
    }
error-text-long =
    { $what ->
       *[name] a name has at most { $limit } characters, not { $length }
        [chat] a chat line has at most { $limit } characters, not { $length }
        [label] a label has at most { $limit } characters, not { $length }
        [reason] a reason has at most { $limit } characters, not { $length }
    }
error-chat-choice = `chat` is one of anyone, seats and off
error-chat-seats = the host has kept this chat to the players
error-chat-off = the host has turned this chat off

## Opening a lobby

error-too-many-bots = there are more bots than seats beside the host's
error-host-only-alone = a game for one is played by its host
error-only-bots = a table needs at least one person in a seat
error-rated-one-seat = a match for one seat cannot be rated
error-rated-bots = a rated match cannot seat bots
error-deal-not-patience = only a patience has winnable and daily deals
error-daily-options = the daily deal is played with the default options
error-preset-rules = the preset `{ $preset }` is played under version { $own } of the rules, not { $asked }; leave out `rules`
error-step = the ladder has steps from { $bottom } to { $top }, not { $step }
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
error-other-shut-out = one of the players is banned from the server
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
error-orders-alone = a game for one has no waits, so it takes no orders
error-orders-long = orders hold at most { $limit } moves
error-orders-stale = your seat has moved since you planned those moves
error-order-unknown = this game has no such standing order; its orders are: { $orders }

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

## Reviews and practice

error-study-waiting = the match has not started; a review or a practice needs one that has finished
error-study-playing = the match is still being played; a review or a practice needs one that has finished
error-study-aborted = the match was aborted; a review or a practice needs one that has finished
error-study-sealed = other tables are still playing this deal, so it has no review or practice yet
error-study-daily = a daily deal has no review or practice until its day is over
error-study-damaged = this match's log is damaged, so it has no review or practice
error-no-review = nobody has asked for a review of this match yet
error-review-failed = the review could not be made: { $why }
error-review-abandoned = the review was given up, after failing several times; ask for it again
error-practice-ply = `ply` must be from 0 to { $last }, the number of moves in this match
error-practice-long = a practice begins within the first { $limit } moves of a match
error-practice-over = the game is over at that ply, so choose an earlier one
error-practice-seat = `seat` must be from 0 to { $last } in this match
error-practice-out = that seat is out of the game at that ply

## Puzzles

error-no-puzzle = there is no such puzzle
error-no-puzzles = none of this server's games has puzzles
error-no-puzzles-of = there are no puzzles for { $game }
error-attempt-long = a try at a puzzle has at most { $limit } moves

## Rates

error-rate-address = too many requests from this address; try again in { $seconds } s
error-rate-player = too many requests by this player; try again in { $seconds } s
error-rate-guests = too many new guests from this address; try again in { $seconds } s
error-rate-passwords = too many passwords from this address; try again in { $seconds } s
error-rate-logins = too many attempts at this name's password; try again in { $seconds } s
error-rate-chat = too many chat lines; try again in { $seconds } s
error-rate-hints = too many hints and winnable deals; try again in { $seconds } s
error-rate-reviews = too many reviews have been asked for; try again in { $seconds } s
error-rate-practice = too many practice matches; try again in { $seconds } s
error-rate-puzzles = too many tries at puzzles; try again in { $seconds } s
error-rate-exports = too many exports from this address; try again in { $seconds } s
error-rate-challenges = too many challenges; try again in { $seconds } s
error-rate-reports = too many reports; try again in { $seconds } s
error-rate-mails = too many mails have been asked for; try again in { $seconds } s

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
error-limit-follows = the limit of { $limit } followed players is reached
error-limit-blocks = the limit of { $limit } blocked players is reached
error-limit-invitations = { $who } has too many challenges waiting
error-limit-chat-changes = the limit of { $limit } changes to who may chat in one match is reached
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
