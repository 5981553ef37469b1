### The browser's check of an ended match's deal.

web-check-waiting = Checking the deal…
web-check-not-yet = This deal can be checked when its day is over.
web-check-sealed = The replay, the record and the deal check open when the last table has played this deal.
web-check-seed = Seed { $seed }
web-check-download = Download the record

## The verdict. $dice is whether the game is played with dice and not cards.

web-check-verified =
    { $dice ->
        [yes] Dice verified by this browser
       *[no] Deal verified by this browser
    }
web-check-without-nonce =
    { $dice ->
        [yes] Dice checked, but without this browser's nonce
       *[no] Deal checked, but without this browser's nonce
    }
web-check-failed =
    { $dice ->
        [yes] Dice failed this browser's check
       *[no] Deal failed this browser's check
    }
# For a game from outside, which the browser cannot deal.
web-check-seed-only =
    { $hasNonce ->
        [yes] Seed verified by this browser
       *[no] Seed checked, but without this browser's nonce
    }

## Findings

web-check-secret-seen =
    { $holds ->
        [yes] The secret matches the commitment that this browser saw before the deal.
       *[no] The secret does not match the commitment that this browser saw before the deal.
    }
web-check-secret-shown =
    { $holds ->
        [yes] The secret matches the commitment that the server shows now.
       *[no] The secret does not match the commitment that the server shows now.
    }
web-check-bad-seats = The seed's nonces do not fit the seats.
web-check-bad-redeals = The server passed over deals, though no winnable deal was asked for.
web-check-nonce =
    { $holds ->
        [yes] This browser's random nonce is part of the seed.
       *[no] This browser's nonce is not in the seed. It may have come late, or after another device's.
    }
web-check-opening =
    { $holds ->
        [yes] The seed, worked out here, gives the opening that was played.
       *[no] The seed, worked out here, does not give the opening that was played.
    }
web-check-no-opening = This browser lacks the rules of this game, so it has not checked that the seed gives the deal. A program that has them can, from the record.
web-check-redeals =
    { $count ->
        [one] The server passed over { $count } deal to find one that can be won.
       *[other] The server passed over { $count } deals to find one that can be won.
    }
