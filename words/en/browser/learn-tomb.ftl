### How to play Napoleon's Tomb. Each topic begins with its title.

web-learn-tomb-ours-passes = { BOLD("The second pass") } is our rule, in Relaxed. When the stock is empty, choose it to turn the waste over, once.

web-learn-tomb-aim = The aim
web-learn-tomb-aim-picture = A six among four sevens, and four side cells
web-learn-tomb-aim-caption = The tomb, the four foundations on its sides, and the four cells at its points.
web-learn-tomb-aim-goal = Move all 52 cards to five foundations. Suits do not matter.
web-learn-tomb-aim-outer = { BOLD("The four outer foundations") } each start with a 7, and build up to a King.
web-learn-tomb-aim-centre = { BOLD("The tomb,") } in the centre, starts with a 6 and builds down to an ace, four times over.

web-learn-tomb-play = Play
web-learn-tomb-play-picture = The stock, the waste and a six
web-learn-tomb-play-caption = The stock, the waste and the waiting sixes.
web-learn-tomb-play-stock = Turn the stock onto the waste, one card at a time. There is only one pass, and only the waste's top card can move. It may go to a foundation, or wait:
web-learn-tomb-play-cells = { BOLD("Four side cells") } hold one card each, of any rank.
web-learn-tomb-play-sixes = { BOLD("The sixes") } have a pile of their own until the tomb needs one.
web-learn-tomb-play-waiting = A waiting card can leave only for a foundation. Your score is the number of cards on the foundations.

## The tips of a guided game

web-tip-tomb-start = Get every card onto the five gold foundations. Start by turning a card from the stock, at the lower left.
web-tip-tomb-outer = This card fits an outer foundation. Those run from 7 up to King, in any suits.
web-tip-tomb-centre = This card fits the tomb in the centre, which runs from 6 down to ace, four times.
web-tip-tomb-waiting = A waiting card can now go to a foundation. Pick the one with a dashed edge.
web-tip-tomb-sixes = Spare sixes wait in their own pile, at the upper right.
web-tip-tomb-cells = The four points hold one card each. Keep them for cards that you will need soon, and leave the rest on the waste.
web-tip-tomb-pass = There is only one pass. A buried card comes back only when all above it have gone.
