### What all games share.

# Text that has no key.
verbatim = { $text }

## Lists

list-comma = { $first }, { $second }
# Joins the last item of a list to those before it.
list-and = { $first } and { $second }

## Starting a game

rules-unknown-game = unknown game { $name }: the games are { $games }
rules-absent-game = this program does not have the rules of the game { $game }
rules-other-game = this is a game of { $given }, not of { $expected }
rules-unknown-version = rules version { $version } is unknown to this version of Lozenge
rules-seats =
    { $max ->
        [1] { $game } is for 1 seat, not { $seats }
       *[other] { $game } is for { $min } to { $max } seats, not { $seats }
    }
rules-setup = impossible setup: { $cause }
rules-setup-foreign-card = { $card } is not a card of this deck
rules-setup-card-twice = { $card } is in the deck twice
rules-setup-card-missing = the deck has { $listed } of its { $all } cards: { $card } is missing

## Options. Their names and values are typed, so they are never translated.

rules-option-none = unknown option { $name }: { $game } has no options
rules-option-unknown = unknown option { $name }: { $game } has the options { $known }
rules-preset-none = unknown preset { $name }: { $game } has no presets
rules-preset-unknown = unknown preset { $name }: { $game } has the presets { $known }
rules-option-wrong = the option `{ $name }` must be { $accepts }, not { $value }
rules-option-twice = the option `{ $name }` is given twice
rules-accepts-boolean = true or false
rules-accepts-integer = a whole number from { $min } to { $max }
rules-accepts-choice = one of { $values }
rules-option-deck = The deck: Royal Aces are wild, 500 has 64 cards, and the Zodiac's signs have powers
rules-option-jokers = Add two wild jokers

## Moves. Their notation is never translated.

rules-move-help = { $example }: { $meaning }
rules-over = the game is over
rules-not-a-move = { $text } is not a move: { $why }
rules-move-too-long = it is over { $bytes } bytes long
rules-more-after-move = there is more after the end of the move

## Cards

rules-joker = Joker { $number }
rules-not-a-card = { $text } is not a card: { $why }
rules-card-form = write its face and its suit, like 10H or QS
rules-not-held = { $card } is not in your hand
# The number before a noun.
rules-count =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
       *[other] { $count }
    }
rules-cards =
    { $count ->
        [one] one card
       *[other] { rules-count } cards
    }

## The grid of Fantan and Cornerstones

# Where a card lies from its neighbour.
rules-beside =
    { $direction ->
        [up] above { $neighbour }
        [down] below { $neighbour }
        [left] left of { $neighbour }
       *[right] right of { $neighbour }
    }
rules-cell-form = a cell is two whole numbers from -999 to 999, as in 8D@0,-1
rules-cell-taken = { $cell } is taken by { $card }: a card goes in an empty cell
rules-cell-apart = { $cell } touches no card: a card goes beside another
rules-misfit = { $card } cannot go { rules-beside }: { $why }
rules-misfit-higher = it must be one higher, of rank { $rank }
rules-misfit-lower = it must be one lower, of rank { $rank }
rules-misfit-end = ranks end there, and do not wrap round
rules-misfit-colour = it must be the other colour
rules-misfit-suit = it must be the same suit

## Records

rules-record-too-large = the record is over { $mib } MiB, which is more than any game needs
rules-record-malformed = not a record: { $cause }
rules-record-not-text = it is not text in UTF-8 or UTF-16
rules-record-not-object = it must be a JSON object, which begins with `{ "{" }`
rules-record-empty = it is empty
rules-record-long-seed = seed: it is over { $bytes } bytes
rules-record-format = record format { $format } is unknown to this version of Lozenge, which reads format 1
rules-record-move = ply { $ply }, move { $text }: { $why }
rules-record-no-proof = the record has no proof of its seed: only a match that a server dealt has one
rules-record-setup-with-proof = the record has a setup, so its deal does not come from the proven seed
rules-record-nonces = the proof needs one nonce for each seat: { $seats }, not { $nonces }
rules-proof-commitment = the secret's SHA-256 is not the commitment
rules-proof-seed = the seed does not follow from the secret and the nonces
