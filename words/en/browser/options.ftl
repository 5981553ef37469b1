### The labels of the games' options in forms and lists. $name and $value are as programs write them,
### and $written is the same with spaces and a capital, for the options of a game from outside.

web-option-name =
    { $name ->
        [board] Board
        [max_turns] Max turns
        [race] Race
        [deck] Deck
        [jokers] Jokers
        [columns] Columns
        [branches] Branches
        [diamond_force] Diamond force
        [target] Target
        [innings] Innings
        [league] League
        [passes] Passes
        [goal] Goal
       *[other] { $written }
    }
# Of a board, a deck, Fantan's columns (one suit, or any) and its branches.
web-option-value =
    { $value ->
        [diamond] Diamond
        [classic] Classic
        [standard] Standard
        [royal-ace] Royal ace
        [zodiac] Zodiac
        [suit] Suit
        [any] Any
        [free] Free
        [spine] Spine
       *[other] { $written }
    }
