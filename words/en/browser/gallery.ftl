### The gallery of cards.

web-gallery-title = Diamantina cards
web-gallery-lead = A diamond with an index at each point, so that it can be read from any side, and pips packed along the diagonals.
web-gallery-deck = Deck
web-gallery-no-deck = No deck has the name in this address. Here is the standard one.

## The decks

web-gallery-standard = Standard
web-gallery-standard-about = Ace to ten, then Jack, Queen and King, with two jokers if you want them.
web-gallery-royal-ace = Royal Ace
web-gallery-royal-ace-about = No courts: each suit runs to twelve and has a wild Royal Ace. The jokers are called best bowers.
web-gallery-500 = 500
web-gallery-500-about = Both decks in one: ace to twelve, the three courts, and the wild Royal Aces.
web-gallery-zodiac = Zodiac
web-gallery-zodiac-about = Twelve signs take the courts' places: Fire in clubs, Earth in diamonds, Water in hearts and Air in spades.
