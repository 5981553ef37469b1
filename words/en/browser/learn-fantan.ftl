### How to play Branching Fantan. Each topic begins with its title.

web-learn-fantan-ours-spine = { BOLD("In Spine,") } a card off the first column needs a neighbour to its left or right. Holding a card back then really blocks others.

web-learn-fantan-aim = The aim
web-learn-fantan-aim-picture = Eight cards branching from the 7 of diamonds
web-learn-fantan-aim-caption = The 9♠ touches two cards, and follows both.
web-learn-fantan-aim-deal = Every card is dealt, and the 7♦ is laid at once. In turn, each player lays one card beside another. The first to empty their hand wins.
web-learn-fantan-aim-follow = A card must follow { BOLD("every card that it touches") }. Any card can start a branch. If you can lay a card you must; otherwise you pass.

web-learn-fantan-courts = Courts and wild cards
web-learn-fantan-courts-picture = A Jack, a Queen and a joker
web-learn-fantan-courts-caption = You never have to play these in their special ways.
web-learn-fantan-courts-foundation = When nothing of yours fits, you may lay a Jack, Queen or King apart, as a { BOLD("new foundation") } on which everyone can build.
web-learn-fantan-courts-wild = A joker or a Royal Ace is wild, and goes beside any card. The Royal Ace deck starts from the 6♦, and the 500 deck from the 8♦.

web-learn-fantan-scoring = Scoring
web-learn-fantan-scoring-round = Going out scores 25. Everyone else scores 1 for each card laid, less 2 for each card still held. If all pass in a row, the round is blocked and the best score wins.
web-learn-fantan-scoring-target = With a target, usually 100, rounds are dealt until one player leads alone with at least that total, or for 50 rounds.

web-learn-fantan-zodiac = The Zodiac deck
web-learn-fantan-zodiac-picture = A sign of each element
web-learn-fantan-zodiac-caption = Fire, Earth, Water and Air.
web-learn-fantan-zodiac-earth = { BOLD("Earth") } signs are laid at the deal, as three foundations.
web-learn-fantan-zodiac-fire = { BOLD("Fire") } signs go beside any card.
web-learn-fantan-zodiac-air = { BOLD("Air") } signs go where their suit fits, as whatever rank is called for.
web-learn-fantan-zodiac-water = { BOLD("Water") } signs go where their rank fits, whatever the suit.
web-learn-fantan-zodiac-bonus = Laying all three signs of one element yourself scores 10 more.

web-learn-fantan-variants = Variants
web-learn-fantan-variants-columns = { BOLD("Any columns.") } Above and below take any suit.
web-learn-fantan-variants-force = { BOLD("Diamond Force.") } You may pass at will, but after three passes in a row the next player must lay a card or draw one from a second deck, while that lasts.

## The tips of a guided game

web-tip-fantan-start = Be first to lay all your cards. The bright ones in your hand fit somewhere: pick one, then a lit cell.
web-tip-fantan-foundation = Nothing fits, but a court may start a new foundation. Pick it, or pass.
web-tip-fantan-pass = Nothing of yours fits just now, so pass.
web-tip-fantan-directions = Ranks rise up the table and fall down it. Along ↗↙ the suit stays the same; along ↖↘ the colour changes.
web-tip-fantan-spine = In this game a row grows only outward from the middle column, one card beside the last.
web-tip-fantan-joker = A joker goes beside any card, so keep it for when nothing else fits.
web-tip-fantan-touch = A card must fit every card that it touches. Try a dim card in any cell, and you will be told why it cannot go there.
web-tip-fantan-ends = Aces and Kings are hard to place. Lay the cards that lead toward yours, and hold back those that only help others.
web-tip-fantan-score = Going out scores 25, and each card left in your hand costs 2. Rounds are dealt until someone leads with 30.
