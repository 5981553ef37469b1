### Diamond Baseball's table.

web-baseball-tagline = 2 players
web-baseball-blurb = Bat and field with one deck. Every hit can be answered, if the cards allow.
# Stands after the score.
web-baseball-unit =
    { $score ->
        [one] run
       *[other] runs
    }

## What to do

web-baseball-discard = A King cancelled your play. Pick a card to give up.
web-baseball-no-play = That card has no play. Pick another.
web-baseball-pick =
    { $batting ->
       *[yes] You are at bat. Pick a card.
        [no] You are in the field. Pick a card.
    }
# One of those three in solitaire, where the player takes each side in turn.
web-baseball-to-side = { $side }: { $words }
web-baseball-challenged = Your hit is challenged with { $card }, value { $value }.
# $deed is as in web-move-by.
web-baseball-rival-announces = Your rival { $deed }.
web-baseball-side-announces = { $side } { $deed }.
web-baseball-if-allowed = If allowed: { $outcome }.
web-baseball-or-answer = Or answer with a card.
web-baseball-allow = Allow
web-baseball-auto-allow = Allow by itself when I have no answer
web-baseball-auto-allow-help = Against bots and in solitaire. Against people, leave a standing order at the table.

## Beside the table

web-baseball-league = League hitting: a lead of 1 is a single, 5 a double, 9 a triple and 13 a home run.
web-baseball-stock =
    { $cards ->
        [one] Stock: { $cards } card.
       *[other] Stock: { $cards } cards.
    }
web-baseball-stock-peeked =
    { $cards ->
        [one] Stock: { $cards } card, from the top { $top }.
       *[other] Stock: { $cards } cards, from the top { $top }.
    }
web-baseball-known = Your rival holds { $cards }.
web-baseball-over =
    { $innings ->
        [one] It ended { $runs } after { $innings } inning.
       *[other] It ended { $runs } after { $innings } innings.
    }
web-baseball-both-sides = Both sides
web-baseball-seat =
    { $batting ->
        [yes] { web-table-cards }, at bat
       *[no] { web-table-cards }
    }
web-baseball-line-score = Line score
web-baseball-runs = Runs
web-baseball-visitors = Visitors
web-baseball-hosts = Hosts
web-baseball-final = Final
web-baseball-inning =
    { $half ->
       *[top] Top of { $inning }
        [bottom] Bottom of { $inning }
    }

## The field

web-baseball-outs = Outs
web-baseball-turns-left = Turns left
web-baseball-field =
    { $outs ->
        [one] { $inning }. { $outs } out.
       *[other] { $inning }. { $outs } outs.
    }
web-baseball-base =
    { $base ->
       *[home] Home
        [first] First
        [second] Second
        [third] Third
    }
web-baseball-base-empty = { web-baseball-base }: { $card }, worth { $worth }.
web-baseball-base-taken = { web-baseball-base }: { $card }, worth { $worth }, a runner with margin { $margin }.

## The umpire's calls

web-baseball-call-out = Out
web-baseball-call-caught-out = Caught out
web-baseball-call-forced-out = Forced out
web-baseball-call-sacrifice = Sacrifice
web-baseball-call-stolen-base = Stolen base
web-baseball-call-caught-stealing = Caught stealing
web-baseball-call-picked-off = Picked off
web-baseball-call-safe = Safe
web-baseball-call-cancelled = Cancelled
web-baseball-call-third-out = Third out
web-baseball-call-no-turns = No turns left
web-baseball-call-change = Change sides
web-baseball-call-hit =
    { $bases ->
        [1] Single
        [2] Double
        [3] Triple
       *[other] Home run
    }

## A picked card's plays

web-baseball-other-plays = Other plays
web-baseball-put-back = Put the card back
web-baseball-orders = Orders
web-baseball-order = Put the stock's top three cards back, the top one first:
web-baseball-plays = Plays for { $card }
web-baseball-play-as = Play it as { BOLD($rank) }
web-baseball-play =
    { $verb ->
       *[hit] Hit
        [challenge] Challenge
        [cancel] Cancel
        [discard] Discard
        [steal] Steal
        [sacrifice] Sacrifice
        [pickoff] Pick off
        [force] Force
        [base] Base
        [relief] Relief
        [peek] Peek
        [earth] Earth
        [air] Air
    }
# The whole of what a play does, above the choices of its second step.
web-baseball-step =
    { $verb ->
       *[steal] Spend this card on a steal by the runner on:
        [sacrifice] Spend this card to move up the runner on:
        [pickoff] Spend this card to pick off the runner on:
        [force] Spend this Jack to force out the runner on:
        [base] Put this card in place of a base. That is your turn.
        [relief] Discard this card and another, and draw two. That is your turn. Choose the other.
        [peek] Spend this Queen and your turn to see the stock's top three cards, and reorder them.
        [earth] Make this sign a base at once, and play on.
        [air] Discard this sign, draw two cards, and play on.
    }
web-baseball-effect-discard = Give this card up.
web-baseball-effect-king = { web-baseball-effect-void } They discard a card; you spend the King and your turn.
web-baseball-effect-water = { web-baseball-effect-void } You spend this sign, and play on.
web-baseball-effect-void =
    { $voids ->
       *[play] Their play is void.
        [challenge] Their challenge is void and your hit stands.
    }

## Under a card: what it would do, in a word or two

web-baseball-gist-hit =
    { $bases ->
        [0] out
        [1] single
        [2] double
        [3] triple
       *[other] home run
    }
web-baseball-gist-challenge =
    { $stops ->
       *[yes] stops
        [no] fails
    }
web-baseball-gist-cancel = cancel

## Advice, which follows "Hint:" or "Better:"

web-baseball-hint =
    { $verb ->
       *[allow] allow it
        [hit] hit with { $card }
        [challenge] challenge with { $card }
        [cancel] cancel with { $card }
        [discard] give up { $card }
        [steal] steal from { baseball-base } with { $card }
        [sacrifice] sacrifice { $card } for the runner on { baseball-base }
        [pickoff] pick off the runner on { baseball-base } with { $card }
        [force] force out the runner on { baseball-base } with { $card }
        [base] put { $card } on { baseball-base }
        [relief] trade { $card } by relief
        [peek] peek with { $card }
        [earth] make the Earth sign { $card } { baseball-base } base
        [air] trade the Air sign { $card } for two cards
    }
web-baseball-hint-order = put them back as { $cards }
