### What the terminal's commands print. An error begins in lower case, as it follows the program's name.

## Errors

term-failed = lozenge: { $error }
term-advice-log-in = This login has expired or was ended. To log in again: lozenge login NAME
term-advice-register = To organise, first add a password: lozenge register NAME
term-advice-start-server = To start a server here, run `lozenge-server` (from source: `cargo run`).
term-advice-other-server = To use another, give `--server HOST:PORT` or set LOZENGE_SERVER.
term-error-cause = { $error }: { $cause }
term-error-unreachable = no server answers at { $server }: { $reason }
term-error-lost = the connection to the server was lost: { $reason }
term-error-unexpected = the answer is not one of a Lozenge server that this client knows: { $reason }
term-error-backlog = too many commands are waiting for the server
term-error-invite = a match is named by its invite code, of 6 or 8 letters and digits, or by its id
term-cannot-read = cannot read { $file }
term-cannot-write = cannot write { $file }

## Values on the command line

term-bad-clock = write minutes+seconds (5+3, or 30s+1), days for each move (3d), or none
term-bad-level = a bot's level is easy, normal or hard
term-bad-strength = a bot's level is easy, normal or hard, or a step of the ladder from { $bottom } to { $top }
term-mixed-steps = a lobby opens with all its bots at one step, or all at named levels: seat the others there, with `bot LEVEL`
term-bad-format = the formats are ndjson, csv and seats-csv
term-bad-day = write a day as year-month-day, such as 2026-03-01
term-bad-return = write the day of return as year-month-day, such as 2026-03-01, or a length, such as 5d
term-bad-span = write hours, days or weeks, such as 12h, 3d or 2w
term-bad-profile = a profile's name is 1 to 32 letters, digits, spaces, `-` or `_`
term-bad-word = unknown word `{ $word }`, expected one of { $known }

## Lists of matches

term-several-guests = several guests are called { $name }: give one of { $ids }
term-lobbies-empty = No lobby is open. Open one with `lozenge host combat`.
term-live-empty = No public match is being played.
term-matches-empty = You have no open match.
term-history-empty = No match was found.
term-history-more = There are more: add --cursor { $cursor }
# How a match stands whose game the server no longer has.
term-unavailable = cannot be opened
term-unavailable-because = { $game }: { $reason }
term-status =
    { $status ->
        [waiting] waiting
        [playing] playing
        [aborted] aborted
       *[finished] finished
    }
term-nothing-to-resume = you have no open match: try `lozenge play combat`

## Results

term-ratings-empty = No rated match yet.
term-versus = { $player } against { $opponent }
# In the column of games.
term-versus-all = all
term-versus-note = At a table of any size, a higher place than the other's counts as won.

## The games

term-games-alone = { $id }: { $name }, 1 seat
term-games-seats = { $id }: { $name }, { $min } to { $max } seats
term-games-exactly = { $id }: { $name }, { $seats } seats
term-games-offline = These are the built-in games. The server at { $server } did not answer, and may have more.
term-unknown-game = unknown game { $name }: the games are { $games }
term-unknown-game-offline = unknown game { $name }: the games are { $games }, and any others of the server at { $server }, which did not answer
term-games-preset = --preset { $id }
term-games-option = -o { $option }=…  { $meaning }
term-games-default = { $values }; by default { $default }
term-games-no-default = { $values }; by default unset

## Replays and hints

term-no-such-source = { $source } is no file, and as a match it cannot be fetched
term-replay-too-short =
    { $moves ->
        [one] the record has only { $moves } move
       *[other] the record has only { $moves } moves
    }
term-no-rules = this program does not have the rules of { $game }, so it cannot work out its positions
term-no-rules-try-match = { $reason }; `lozenge replay`, `analyse` and `practise` can ask its server, if given the match { $id }
term-replay-unchecked =
    { $moves ->
        [one] { $standing }. { $moves } move, as the server tells it.
       *[other] { $standing }. { $moves } moves, as the server tells them.
    }
term-replay-needs-screen = --step needs the full screen
term-replay-seat = { $name }: { $standing }
term-replay-to-move = { $name } is to move
# $standing is the result, or term-replay-to-move.
term-replay-checked =
    { $moves ->
        [one] { $standing }. Checked { $moves } move.
       *[other] { $standing }. Checked { $moves } moves.
    }
term-hint-too-late = the game is over, so there is no move to make

## Verifying

term-verify-no-proof = the record has no proof
term-verify-passed = ok  { $check }
term-verify-secret = The secret matches the commitment { $commitment }
term-verify-seed = The seed follows from the secret and the nonces
term-verify-redeals =
    { $deals ->
        [one] The server passed over { $deals } deal to find one that can be won
       *[other] The server passed over { $deals } deals to find one that can be won
    }
term-verify-moves = Every move is legal ({ $moves } in all)
term-verify-witnessed = You saw that commitment before you gave your nonce, which is in the seed
term-verify-not-witnessed = This profile gave no nonce, so it cannot vouch for when the commitment was made
term-verify-no-rules = the deal is as it was promised, but the moves cannot be checked: this program does not have the rules of { $game }
term-verified = Verified.
term-verify-daily-nonce = a daily deal takes no nonce, or it would not be the same for everyone
term-verify-unasked-redeals =
    { $deals ->
        [one] the server passed over { $deals } deal, though no winnable deal was asked for
       *[other] the server passed over { $deals } deals, though no winnable deal was asked for
    }
term-verify-wrong-scores = the outcome's scores are not those of the moves
term-verify-wrong-winners = the outcome's winners are not those of the moves
term-verify-other-commitment = the commitment is not the one that you were shown, { $commitment }
term-verify-nonce-left-out = the nonce that you gave is not in the seed (unless another device of yours gave one first)

## Exports

term-export-held-back = Matches held back: { $matches }. One has no record while it is open or other tables play its deal, nor a daily deal until its day (UTC) is over. `lozenge history` lists them.
term-export-account-held-back = Matches held back: { $matches }. One has no record while it is open or other tables play its deal, nor a daily deal until its day (UTC) is over. The first line has them as you see them.
term-export-interrupted = interrupted; { $file } is as it was
term-export-saved = Saved { $file }.
term-export-progress = [{ $bar }] { $done }/{ $total }, { $time } left
term-export-lines = { $done } lines
