### How to play Cornerstones. Each topic begins with its title.

web-learn-cornerstones-ours-goal = { BOLD("These goals") } are ours, and take the place of the inventors' 40 cards. The daily deal keeps 40.

web-learn-cornerstones-aim = The aim
web-learn-cornerstones-aim-picture = The Origin Stone and four cornerstones
web-learn-cornerstones-aim-caption = The five dealt cards need not follow one another.
web-learn-cornerstones-aim-goal = The first card is the Origin Stone, and the four round it are the { BOLD("cornerstones") }. You win if, when you stop, at least { BOLD("40 cards") }, or the goal that you chose, are on the table and each of those four is { BOLD("built on") }: some card was laid that follows from it.
web-learn-cornerstones-aim-hand = You hold three cards, and may lay any of them. Drawing sets the rest aside and brings the next three. You go through the stock three times, in the same order.

web-learn-cornerstones-sequences = Sequences
web-learn-cornerstones-sequences-picture = Three sequences leaving a 5 of spades
web-learn-cornerstones-sequences-caption = The cornerstone 5♠ is open on every side. The 7♣ is open only onward.
web-learn-cornerstones-sequences-open = A cornerstone is open in all four directions. Any other card is open only onward, the way that its sequence runs. A number card goes in a cell that some card is open toward, and must follow every card that is.
web-learn-cornerstones-sequences-junctions = { BOLD("Junctions.") } A card that continues two sequences at once is open in all four directions.
web-learn-cornerstones-sequences-dead-ends = { BOLD("No dead ends.") } Unless it is a junction, a card cannot run into one that does not follow from it, except a cornerstone.
web-learn-cornerstones-sequences-aces = { BOLD("Aces") } are low where that is legal, and otherwise high, above the King.

web-learn-cornerstones-courts = New cornerstones
web-learn-cornerstones-courts-picture = Three courts
web-learn-cornerstones-courts-caption = A court always has a place.
web-learn-cornerstones-courts-anywhere = A court or a wild card goes in any empty cell beside a card, and is a new cornerstone. A court counts as building on a first cornerstone only if its rank and suit fit.
web-learn-cornerstones-courts-signs = In the Zodiac deck, a sign goes in any cell that a card is open toward, follows whatever is there, and is a new cornerstone too.

## The tips of a guided game

web-tip-cornerstones-start = Lay cards until the bar above the table is full. Each open cell shows the rank that it calls for: pick a bright card, then a lit cell.
web-tip-cornerstones-draw = Nothing here fits, so draw three more. What you set aside comes round again, for three passes in all.
web-tip-cornerstones-winning = You have won if you stop now. Or go on, and try for the whole deck.
web-tip-cornerstones-court = A court goes beside any card and opens new sequences. Give it room, and do not block a cornerstone marked “!”.
web-tip-cornerstones-stones = The four cards marked “!” must each be built on before you can win. Serve them first.
web-tip-cornerstones-directions = Ranks rise up the table and fall down it. Along ↖↘ the colour must change too.
web-tip-cornerstones-junction = A card that continues two sequences at once is a junction, and opens in every direction. Undo is there if you want to experiment.
