### What the terminal writes on the tables, where room is short.

## Every game

term-cards-laid = { $laid } of { $goal } cards laid
term-pick-revival = Pick a hole for a captured super, or pass
term-pick-peg = Pick a peg
term-pick-stock-or-card = Turn the stock, or pick a card
term-pick-card = Pick a card
term-pick-place = Pick where it goes
term-confirm-give-up = Give up?
term-confirm-stop = Stop with a card to lay?
term-stock = Stock { $cards }
term-stock-in-order = Stock, top first: { $cards }
term-hand = Hand:
term-elements = ♣ Fire, ♦ Earth, ♥ Water, ♠ Air
term-sign =
    { $sign ->
        [aries] Aries
        [taurus] Taurus
        [gemini] Gemini
        [cancer] Cancer
        [leo] Leo
        [virgo] Virgo
        [libra] Libra
        [scorpio] Scorpio
        [sagittarius] Sagittarius
        [capricorn] Capricorn
        [aquarius] Aquarius
       *[pisces] Pisces
    }
term-signs-legend = J, Q and K are signs: { $elements }
term-signs = Signs: { $signs } ({ $elements })

## Buttons that make a move

term-button-allow = allow
term-button-relief = relief
term-button-base = base
term-button-earth = earth
term-button-new-foundation = new foundation
term-button-move =
    { $notation ->
        [pass] pass
        [draw] draw
        [stop] stop
       *[other] { $notation }
    }
term-button-challenge = challenge
term-button-cancel = cancel
term-button-discard = discard
term-button-air = air
term-button-hit = hit
# In these four, $base is baseball-base for the base that the runner is on.
term-button-sacrifice = sacrifice { $base }
term-button-steal = steal { $base }
term-button-pickoff = pickoff { $base }
term-button-force = force { $base }
term-button-peek = peek

## Diamond Combat

# Of a seat that has left the game.
term-combat-out = out
term-combat-distance = { $distance } to go
# In a race: the supers that are in the destination, and how many must be.
term-combat-across = { $supers }/{ $goal } in
term-combat-truce =
    { $turns ->
        [0] truce
       *[other] truce in { $turns }
    }
term-combat-lost =
    { $supers ->
        [one] { $supers } super lost
       *[other] { $supers } supers lost
    }
term-turns-left =
    { $turns ->
        [one] { $turns } turn left
       *[other] { $turns } turns left
    }

## Branching Fantan

term-fantan-counts-as = { $card } counts as { $rank }
term-fantan-round = Round { $round }, to { $target }
term-fantan-penalty-deck = Penalty deck { $cards }
term-fantan-forced = Forced: lay or draw
term-cards-held =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
term-fantan-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## Cornerstones Patience

term-cornerstones-facts = Pass { $pass } of { $passes } · Stock { $stock } · Set aside { $aside }
term-cornerstones-legend = 2? wants a 2 here · ○ your card fits · 2○ both
term-cornerstones-aside = Set aside, as they will come again: { $cards }
term-cornerstones-won = Won
term-cornerstones-winning = You win whenever you stop
term-cornerstones-lay-and-build = To win: lay { $short } more, build on { $cards }
term-cornerstones-lay = To win: lay { $short } more
term-cornerstones-build = To win: build on { $cards }
# The aces that count as high.
term-cornerstones-high = High: { $cards }

## Napoleon's Tomb. $pile is a pile as it is typed: n, ne, tomb, waste, sixes and so on.

term-tomb-stock = stock { $cards }
term-tomb-turn-over = turn over
term-tomb-passes =
    { $passes ->
        [one] The waste can be turned over once more
       *[other] The waste can be turned over { $passes } more times
    }
term-tomb-next = Next in stock:
term-tomb-under-waste = Under the waste:
term-tomb-waste = Waste, top first: { $cards }
term-tomb-wants = { $pile } → { $rank }
term-tomb-full = { $pile } full
term-tomb-holds =
    { $pile ->
        [sixes] sixes { $cards }
       *[waste] waste { $cards }
    }

## Diamond Baseball

term-baseball-visitors = Visitors
term-baseball-hosts = Hosts
# The heading of the column of runs.
term-baseball-runs = R
term-baseball-top = Top of inning { $inning }
term-baseball-bottom = Bottom of inning { $inning }
term-baseball-outs =
    { $outs ->
        [one] { $outs } out
       *[other] { $outs } outs
    }
term-baseball-challenged = { $side }: { $event }. Challenged with { $card }, worth { $value }
term-baseball-last-discard = Last discard { $card }
term-baseball-known = { $side } hold { $cards }
term-baseball-peeked = Top of the stock, from 1:
term-baseball-both-sides = both sides, { $score }
term-baseball-cost-water = Their play is void, and your turn goes on
term-baseball-cost-king = Void; your turn ends, you draw one, they discard one
term-baseball-cost-relief = Discard both and draw two, as your turn
term-baseball-pick-order = Order the top of the stock
term-baseball-pick-discard = Pick a card to discard
term-baseball-pick-answer = Allow it, or pick a card
term-baseball-pick-bat = You bat: pick a card
term-baseball-pick-field = You field: pick a card
term-baseball-pick-deed = Pick what it does
term-baseball-pick-other = Pick the other card
term-baseball-pick-base = Pick the base
term-baseball-pick-rank = Pick its rank

## Any game from outside. Names and notes are the game's own words.

term-shared-pick-first = Pick what to play
term-shared-pick-next = Pick what comes next
term-shared-pick-move = Choose the move
term-shared-pick-either = Choose the move, or pick on
term-shared-hand-of = Seat { $seat }:
term-shared-under = { $pile }, below:
# The headings of rows of numbers.
term-shared-seat = Seat
term-shared-cards = Cards
term-shared-count = { $name } { $value }
term-shared-count-of = { $name } { $value } of { $goal }
term-shared-named = { $name }: { $what }
term-shared-rows = { $name }, row by row:
term-shared-board = { $name }:
term-shared-top =
    { $under ->
        [0] { $card }
       *[other] { $card } on { $under } more
    }
term-shared-face-down =
    { $cards ->
        [0] empty
       *[other] { $cards } face down
    }
term-shared-owner = seat { $seat }
term-shared-vacant = Empty
term-shared-piece-of = { $piece } of seat { $seat }
term-shared-whole-pile = { $pile }, top first: { $cards }
term-shared-lines = { $board } has these lines: { $lines }
term-shared-in-words = The table in words

# A game in a list or on a tab, in 12 columns at most.
term-game-label =
    { $id ->
        [combat] combat
        [fantan] fantan
        [cornerstones] cornerstones
        [baseball] baseball
        [tomb] tomb
       *[other] { $id }
    }
