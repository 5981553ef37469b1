### Baseball.

baseball-name = Diamond Baseball
baseball-summary = Bat and field with the same deck, and score more runs than the other side.

## What each example of a move means

baseball-help-hit = at bat, hit with a card; a red card counts 1 more
baseball-help-sacrifice = at bat, spend any card to move that runner up one base
baseball-help-steal = at bat, that runner advances if the card is worth the next base, else is out
baseball-help-pickoff = in the field, that runner is out if the card beats its base and margin
baseball-help-force = in the field, a Jack puts that runner out
baseball-help-relief = in the field, discard two cards and draw two
baseball-help-base = replace a base's card
baseball-help-peek = a Queen shows you the stock's top three cards
baseball-help-order = after a peek, list their old places in the new order, top first
baseball-help-allow = let the announced action take effect
baseball-help-challenge = against a hit, a higher value or a Jack makes an out; a black card counts 1 more
baseball-help-cancel = a King or a Water sign makes the announced action void
baseball-help-discard = give up a card after a King has cancelled your action
baseball-help-air = before your action, discard an Air sign and draw two
baseball-help-earth = before your action, make an Earth sign a base card
baseball-help-wild = a wild card played for its value, or to a base, names its rank

## Standing orders

baseball-order-harmless = allow anything that costs me no base and no out
baseball-order-singles = allow anything short of a double, a run or an out
baseball-order-all = allow everything

## Options

baseball-option-league = League hitting: a hit needs a lead of 1 for a single, and 4 more for each further base
baseball-option-innings = How many innings; the quick game is 3

## Names

baseball-base =
    { $base ->
        [first] first
        [second] second
        [third] third
       *[home] home
    }
baseball-action =
    { $action ->
        [sacrifice] sacrifice
        [steal] steal
        [pickoff] pickoff
        [force] force
        [relief] call for relief
        [base] change of base
        [peek] peek
        [challenge] challenge
       *[hit] hit
    }
# A wild card, and the rank that it names.
baseball-named = { $card } as { $rank }

## What a side does. The mover is not named.

baseball-announce-hit = Swings with { $card }
baseball-announce-sacrifice = Sacrifices { $card } to move up the runner on { baseball-base }
baseball-announce-steal = Tries to steal { baseball-base } with { $card }
baseball-announce-pickoff = Tries to pick off the runner on { baseball-base } with { $card }
baseball-announce-force = Plays { $card } to force out the runner on { baseball-base }
baseball-announce-relief = Calls for relief with { $cards }
baseball-announce-base = Plays { $card } to { baseball-base }
baseball-announce-peek = Plays { $card } to peek at the stock
baseball-valued = { $play }, value { $value }
baseball-allow = Allows the { baseball-action }
baseball-allow-failing = Allows the challenge, which fails
baseball-challenge = Challenges the hit with { $card }, value { $value }
baseball-cancel = Cancels the { baseball-action } with { $card }
baseball-discard = Discards { $card }
baseball-air = Plays the Air sign { $card } and draws { rules-cards }
baseball-earth = Plays the Earth sign { $card }
baseball-order = Puts the stock's top three cards in order

## What comes of it on the field

baseball-outcome = { $play }. { $outcome }
baseball-hit =
    { $bases ->
        [1] Single
        [2] Double
        [3] Triple
       *[4] Home run
    }
baseball-hit-stopped = { baseball-hit }, stopped short of { baseball-base }
baseball-weak-hit = Out: the hit is worth less than home and first
baseball-caught = Out: the challenge beats the hit
baseball-forced-at-first = Out: the Jack forces the batter at first
baseball-comes-home = The runner comes home
baseball-moves-up = The runner moves up to { baseball-base }
baseball-stolen = The runner steals { baseball-base }
baseball-caught-stealing = Out: caught stealing { baseball-base }
baseball-picked-off = Out: the runner on { baseball-base } is picked off
baseball-forced-out = Out: the runner on { baseball-base } is forced
baseball-safe = Safe: the runner stays on { baseball-base }
baseball-replaced = { $card } replaces { $old }, and { baseball-base } is worth { $worth }
baseball-scores =
    { $outcome }: { $count ->
        [one] one run scores
       *[other] { rules-count } runs score
    }
baseball-challenge-fails = The challenge fails. { $outcome }

## The end of a half-inning

baseball-three-outs = { $play }. Three outs: { $next }
baseball-out-of-turns = { $play }. The side at bat has had its twelve turns: { $next }
baseball-on-to-top = on to the top of inning { $inning }
baseball-on-to-bottom = on to the bottom of inning { $inning }
baseball-game-ends = the game ends { $visitors }–{ $hosts }

## Refusals

baseball-refusal-must-answer = first answer the { baseball-action }: allow it, or cancel it with a King or a Water sign
baseball-refusal-must-answer-hit = first answer the hit: allow it, challenge it, or cancel it with a King or a Water sign
baseball-refusal-must-discard = a King has cancelled your action, so you must first discard a card
baseball-refusal-must-order = first put the three cards that your Queen saw in order, as in order 3 1 2
baseball-refusal-nothing-to-answer = there is nothing to answer: it is your turn to announce an action
baseball-refusal-nothing-to-discard = you discard only when a King has cancelled your action
baseball-refusal-nothing-to-order = you order the stock only after a Queen's peek
baseball-refusal-unnamed = { $card } is wild: name its rank, from 1 to { $top }, as in { $written }={ $top }
baseball-refusal-not-wild = { $card } has its own rank: only a wild card names one
baseball-refusal-offense-only = you are in the field: a { baseball-action } is for the side at bat
baseball-refusal-defense-only = you are at bat: a { baseball-action } is for the side in the field
baseball-refusal-no-runner = there is no runner on { baseball-base }: name the base that the runner is on
baseball-refusal-blocked = the base ahead must be free, and there is a runner on { baseball-base }
baseball-refusal-not-a-jack = { $card } cannot force a runner out: only a Jack can, not a sign or a wild card
baseball-refusal-not-a-queen = { $card } cannot peek: only a Queen can, not a sign or a wild card
baseball-refusal-relief-pair = relief takes two different cards, in deck order
baseball-refusal-not-a-hit = only a hit can be challenged
baseball-refusal-fire-hit = { $card } is a Fire sign, whose hit cannot be challenged
baseball-refusal-cannot-cancel = { $card } cannot cancel: only a King can or, in the Zodiac deck, a Water sign (hearts)
baseball-refusal-not-air = { $card } is not an Air sign: those are J♠, Q♠ and K♠ of the Zodiac deck
baseball-refusal-not-earth = { $card } is not an Earth sign: those are J♦, Q♦ and K♦ of the Zodiac deck
baseball-refusal-only-card = { $card } is your only card, and you need one to announce an action
baseball-refusal-not-an-order = an order lists each of the places 1, 2 and 3 once

## Moves that cannot be read

baseball-form-verb = a move begins with hit, sacrifice, steal, pickoff, force, relief, base, peek, order, allow, challenge, cancel, discard, air or earth
baseball-form-relief = relief takes two cards, as in relief JH AS
baseball-form-base = name a base before the card: home, first, second or third
baseball-form-card = it needs a card, written like 10H or QS
baseball-form-no-rank = a rank is named only for a wild card played for its value, or to a base
baseball-form-rank = a wild card names its rank as a number, as in RH=12
baseball-form-order = list the places 1, 2 and 3 in their new order, as in order 3 1 2

## Presets

baseball-preset-short = Three innings
baseball-preset-short-meaning = League hitting, in a short game
baseball-preset-league = League
baseball-preset-league-meaning = Nine innings in which runs are scarce, and a home run is an event
baseball-preset-original = Original
baseball-preset-original-meaning = The inventors' rules, unchanged: nine innings of big scores
