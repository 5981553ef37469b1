### What is printed beside the cards and the boards.

print-no-paper = there is no paper “{ $paper }”; choose a4 or letter

## A deck

print-deck-title =
    { $deck ->
       *[standard] Diamantina cards: the standard deck
        [royal-ace] Diamantina cards: the Royal Ace deck
        [five-hundred] Diamantina cards: the 500 deck
        [zodiac] Diamantina cards: the Zodiac deck
    }
print-deck-faces = Faces, sheet { $sheet } of { $sheets }
print-deck-backs = Backs, sheet { $sheet } of { $sheets }
print-deck-how = Print on both sides, at actual size. Cut from this side, straight from mark to mark.
print-deck-credit = Diamantina cards were published by Newt. These drawings are Lozenge’s.

## A board

print-board-title =
    { $board ->
       *[diamond] Diamond Combat: the board
        [classic] Diamond Combat: the classic board
    }
print-board-whole = The whole board
print-board-whole-how = Print on one side, at actual size. Play on this page with beads or pins, or join the next four for the counters.
print-board-quarter =
    { $quarter ->
       *[upper-left] Upper left quarter
        [upper-right] Upper right quarter
        [lower-left] Lower left quarter
        [lower-right] Lower right quarter
    }
print-board-quarter-how = Cut off the two inner edges from mark to mark. Tape the quarters together from behind, or glue them on card.
print-board-counters = Counters for six players
print-board-counters-how = Glue this page on card, and cut from mark to mark. Each colour starts opposite the home that is glazed in it.
