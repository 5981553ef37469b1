### Cornerstones' table.

web-cornerstones-name = Cornerstones
web-cornerstones-tagline = Patience
web-cornerstones-blurb = Build sequences outward from four cornerstones until most of the deck is on the table.

## The table

web-cornerstones-draw-again = Nothing to lay. Draw again.
web-cornerstones-stuck = Nothing more can be laid.
web-cornerstones-next-pass = Next pass
web-cornerstones-hint-draw = draw new cards
web-cornerstones-built = { BOLD($built) } of 4 built on
web-cornerstones-pass = Pass { $pass } of { $passes }, stock { $stock }
web-cornerstones-aside = { BOLD("Set aside:") } { $cards }
# Pinned on an ace that is above the King. There is room for two letters.
web-cornerstones-badge-hi = hi
# What a card's badge means, said after the card's name.
web-cornerstones-badge-high = high
web-cornerstones-badge-stone =
    { $built ->
        [yes] a cornerstone, built on
       *[no] a cornerstone, not yet built on
    }
# In place of cornerstones-lay and its kin, with the card that it lies beside.
web-cornerstones-lays =
    { $role ->
        [cornerstone] Lays { $card } { web-grid-beside } ({ $cell }) as a new cornerstone
        [junction] Lays { $card } { web-grid-beside } ({ $cell }) as a junction
       *[other] Lays { $card } { web-grid-beside } ({ $cell })
    }

## The end

web-cornerstones-over-all = The whole deck was laid.
# The five cards of the deal are among $cards, so it is never one.
web-cornerstones-over-short = Stopped with { $cards } cards laid, { $short } short of { $goal }.
web-cornerstones-over-goal =
    { $unbuilt ->
        [0] Stopped with { $cards } cards laid.
        [one] Stopped with { $cards } cards laid, but { $unbuilt } cornerstone not built on.
       *[other] Stopped with { $cards } cards laid, but { $unbuilt } cornerstones not built on.
    }
