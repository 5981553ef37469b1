### The page of things to print.

web-print-title = Print and play
web-print-lead = The games began on a table. Here are the cards, the board and the rules as PDFs, drawn as they are on the screen.

web-print-paper = Paper
web-print-paper-name =
    { $paper ->
       *[a4] A4
        [letter] Letter
    }
web-print-paper-help = Print at actual size, not “fit to page”. The pieces are the same size on both.
web-print-no-paper = No paper has the name in this address. Choose one below.

web-print-decks = Decks
web-print-decks-about = Eight cards of 73 by 92 mm to a sheet, with two jokers, backs and cut marks. Print on both sides of thick paper, turned on either edge.
web-print-standard = Standard deck
web-print-royal-ace = Royal Ace deck
web-print-500 = 500 deck
web-print-zodiac = Zodiac deck

web-print-boards = Boards for Diamond Combat
web-print-boards-about = Six pages each: the whole board, its quarters at full size with holes 20 mm apart, and counters for six players.
web-print-diamond = Diamond board
web-print-classic = Classic board

web-print-sheets = Rules sheets
web-print-sheets-about = All that you need at the table, on one page for each game.
