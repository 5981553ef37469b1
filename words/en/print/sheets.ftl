### The rules sheets, for play at a table. They must agree with docs/rules/.
###
### A section's first line is its heading, and each further line a paragraph. A line that begins
### with "- " is an item of a list, and one with " | " a row of a table. <b> and </b> go round
### whole words, with their punctuation.

print-sheet-title = { $game }: the rules
print-sheet-players =
    { $max ->
        [1] For one player.
       *[other] For { $max } players.
    }
print-sheet-player-range = For { $min } to { $max } players.

## A game that brings only its description

print-sheet-how = How to play
print-sheet-options = Options
print-sheet-option = { $name }: { $meaning }
print-sheet-option-default = { $name } (by default { $default }): { $meaning }
print-sheet-moves = How moves are written
print-sheet-cut = The rest does not fit on one page. The game’s rules page has it all.
print-sheet-source = Printed by Lozenge, from the game’s own description.

## What the card games share

print-sheet-newt = { $game } and Diamantina cards were published by Newt. Where the inventors left a gap, the ruling is Lozenge’s, as are the rules marked “ours”.
print-sheet-decks =
    The decks
    Ranks run from the ace, 1, to the <b>top rank:</b> the King in the standard deck (13) and the 500 deck (15, as its Jack follows the 12), and the 12 in the Royal Ace deck. In the Zodiac deck, <b>signs</b> take the places and ranks of the courts (J, Q, K), but are not courts: Fire in clubs, Earth in diamonds, Water in hearts and Air in spades.
    Royal Aces (R) are <b>wild,</b> and so are the two jokers (W, or B), which you may leave out.
print-sheet-directions =
    The four directions
    Cards lie upright, side against side, and <b>touch</b> when they share a side. A card <b>follows</b> one that it touches if it lies to the:
    - <b>upper right,</b> and is one higher, { $suit ->
       *[same] in the same suit
        [any] in any suit
    };
    - <b>lower left,</b> and is one lower, { $suit ->
       *[same] in the same suit
        [any] in any suit
    };
    - <b>upper left,</b> and is one higher, in the other colour;
    - <b>lower right,</b> and is one lower, in the other colour.
    Ranks do not wrap round. A wild card on the table is a blank: it follows anything, and anything follows it.
print-sheet-directions-figure = Each of the four follows the seven of diamonds.

## Diamond Combat

print-combat-needs = You need the board, 4 supers and 12 commons each, and a die.
print-combat-credit = Diamond Combat is a published redesign of Chinese Checkers. Where its inventors left a gap, the ruling is Lozenge’s, as are the rules marked “ours”.
print-combat-setup =
    Setting up
    The six diamonds are the <b>homes.</b> Two players take opposite homes, three take every other one, four take two opposite pairs, and five leave one empty. Put your four star-shaped <b>supers</b> on your home’s corners, and your twelve round <b>commons</b> on its other holes.
    Your <b>destination</b> is the opposite home, which is glazed in your colour. Its four corners are your <b>super spots.</b>
    All roll the die. The highest starts, and those who tie for it roll again. Turns go clockwise.
print-combat-setup-figure = The start for two. Red makes for the top.
print-combat-turn =
    A turn
    Move one of your pegs, in one of two ways:
    - <b>Step</b> to a neighbouring empty hole.
    - <b>Hop</b> straight over a neighbouring peg, anyone’s, into the empty hole just beyond. A super may instead hop over two pegs in a row. Hop again as often as you like, in any direction, and stop where you like.
    A peg cannot end where it began. Pegs may enter and leave any home. Pass only if you have no move.
print-combat-turn-figure = Three hops in one move; a super’s long hop captures.
print-combat-capture =
    Capture and revival
    A super’s hop may land on a rival’s super, which leaves the board. That ends the move. It cannot capture a common, a super on one of that rival’s own super spots, or a super next to the hole where the move began.
    When a super of yours ends a move on one of your super spots, having begun it off them, you may at once <b>revive</b> one captured super, on an empty hole of your home. An arrival before the capture earns nothing, but a super may leave its spot and arrive again.
    If your last super is captured you are <b>out,</b> and all your pegs leave the board.
print-combat-end =
    Winning
    You win when your supers are on your super spots and your commons fill the rest of your destination, or when you are the last one in.
    From your 61st turn, if none of your supers is captured, a rival’s common in your destination counts as filling its hole.
    After 200 turns each, the least <b>distance</b> wins: add up the steps from each of your pegs to your destination’s outermost hole, and 16 for each captured super.
print-combat-variants =
    Other ways to play
    - <b>The truce</b> (ours). From your 61st turn you may not capture, and a rival’s super fills a hole of your destination as a common does.
    - <b>The race</b> (ours, and the quickest). Start with your supers and only the four commons on your home’s front edge. Every move must end further forward than it began, along the line from your home’s outermost hole to your destination’s. You win when three of your supers stand anywhere in your destination. If nobody can move, the fewest steps to it for three supers win, with 16 for each that you lack. It is played with the truce.
    - <b>The classic board</b> is plain Chinese Checkers: ten commons each, in the points of the star, and no supers.

## Branching Fantan

print-fantan-needs = You need any Diamantina deck, a large table, and paper for the score.
print-fantan-deal =
    The deal
    Shuffle, and deal out every card, one at a time. Keep your hand hidden. Each new round, begin the deal one player further on.
    Whoever holds the <b>starter</b> lays it as the first <b>foundation,</b> and the next player clockwise goes first. It is the 7♦; the 6♦ in the Royal Ace deck, and the 8♦ in the 500 deck.
print-fantan-turn =
    A turn
    Lay one card in an empty place that touches a card. A <b>plain play</b> is a card, not wild, that follows <b>every</b> card that it touches. So any card can start a branch, and a card that joins two branches must fit both.
    If you have a plain play, you may not pass. These other plays are never compulsory:
    - A <b>wild card</b> goes in any empty place that touches a card.
    - A <b>court</b> may start a new foundation, apart from the others, but only if you have no plain play. Cards of different foundations never touch.
print-fantan-end =
    The end of a round
    It ends when a hand is empty, or is <b>blocked</b> when all have passed in a row. Whoever went out scores 25. Everyone else scores 1 for each card that they played, a starter too, and loses 2 for each card in hand.
    A single round is won by going out, or if blocked by the best score. Or play to a <b>target,</b> usually 100: totals carry over, negative ones too, until one player leads alone with at least the target. After 50 rounds the best total wins.
print-fantan-zodiac =
    With the Zodiac deck
    The three <b>Earth</b> signs are the starters, each on a foundation of its own, and the player after Taurus’s holder goes first. The other signs may also be played like this:
    - <b>Fire:</b> in any empty place that touches a card. It keeps its rank and suit.
    - <b>Air:</b> where its suit fits, as the one rank that its neighbours call for, which it keeps.
    - <b>Water:</b> where its rank fits, whatever the suits and colours.
    Score 10 more for each element whose three signs you played yourself, starters included.
print-fantan-variants =
    Other ways to play
    - <b>The spine</b> (ours, and recommended) is the line from lower left to upper right through a foundation’s first card. Off it, any card that you lay must touch one at its upper left or lower right.
    - <b>Any suit:</b> suits do not matter to the upper right and lower left.
    - <b>Diamond Force.</b> Shuffle a second deck as the penalty deck. While it has cards the round is never blocked, and you may pass even with a play. But after three passes in a row, by anyone, you must lay a card or draw its top card, which ends your turn. Either restarts the count. An Earth sign from it is an ordinary card.

## Cornerstones

print-cornerstones-needs = You need any Diamantina deck, a large table, and a few coins to mark the open cards.
print-cornerstones-deal =
    The deal
    Shuffle. Lay the first card face up as the <b>Origin Stone,</b> and the next four against its sides as the <b>cornerstones.</b> The next three are your hand. The rest is the stock, face down.
print-cornerstones-sequences =
    Sequences
    A card on the table is <b>open</b> in some directions, and <b>reaches</b> the empty place that it touches in each of them.
    - A <b>cornerstone</b> is open in all four.
    - So is a <b>junction:</b> a card laid in a place that two or more cards reached.
    - Any other card is open only onward, in the direction of the sequence that it continued.
print-cornerstones-laying =
    Laying a card
    Lay the cards of your hand in any order, as many as you can and like.
    - A <b>number card</b> goes in a place that some card reaches, and must follow every card that reaches it. A neighbour that is not open toward the place asks nothing.
    - <b>No dead ends.</b> If a number card is not a junction and the next place onward is taken, the card there must follow from it, or be a cornerstone, first or new. A junction is not one.
    - A <b>court</b> or a <b>wild card</b> goes in any empty place that touches a card, and is a new cornerstone.
    - A <b>sign</b> goes in any place that some card reaches, follows whatever reaches it, and is a new cornerstone.
    - An <b>ace</b> is low (1) where that is legal, else high (one above the top rank), and keeps that value. One dealt as a cornerstone is low at the Origin Stone’s upper sides, and high at its lower sides.
print-cornerstones-drawing =
    Drawing
    When you wish, set aside what is left of your hand, in the order drawn, and take the next three cards, or as many as the stock has.
    If the stock is empty, first make the cards set aside, that hand included, the new stock: unshuffled, with the first set aside on top. There are three passes in all.
print-cornerstones-end =
    Winning
    Stop when you like. Your score is the number of cards on the table, the five dealt included.
    You win if the whole deck is there. You also win with at least 40, if each of the four first cornerstones is <b>built on:</b> you laid a card that followed from it, in a place that it reached. A wild card or a sign always does; a court only if its rank and suit fit.
print-cornerstones-variants =
    Other ways to play
    - <b>Other goals</b> (ours): 41 cards is gentle, 46 tricky and 49 fiendish.
    - <b>In suit,</b> which is much harder: to the upper right and lower left, a card follows only in the same suit.

## Diamond Baseball

print-baseball-needs = You need any Diamantina deck, three coins for runners, and paper for runs, outs, turns and margins.
print-baseball-deal =
    The deal
    Shuffle. Deal seven cards to each side, and one face up to each of <b>home, first, second</b> and <b>third.</b> The rest is the stock; when it runs out, shuffle the discards. Nobody draws while holding ten cards.
    One side is the <b>offense</b> in the top half of each inning, and the other in the bottom half. A half begins with no runners and no outs; the base cards stay. The offense, then the <b>defense,</b> draws until it holds seven cards, and the offense begins at step 2.
print-baseball-values =
    Values
    A base is <b>worth</b> its card’s rank; a wild card dealt there is worth 7. A played card’s <b>value</b> is its rank, plus 1 if the offense plays a red card or the defense a black one. For a wild card, name any rank; it gains no court’s power, and a Royal Ace has its suit’s colour. Courts and signs can also be played as ordinary cards.
print-baseball-turn =
    A turn
    Turns alternate. An action takes effect only when the other side has answered it. Its cards are then discarded, unless one becomes a base.
    <b>1. Answer</b> the action just announced, in one of these ways:
    - <b>Allow</b> it. It takes effect, and your turn goes on.
    - <b>Challenge</b> a hit, unless it is a Fire sign, with a card. Draw one; that is your whole turn, and the offense must answer. A higher value, or a Jack, makes an out. Otherwise, or if the challenge is cancelled, the hit goes ahead.
    - <b>Cancel</b> it with a King: it is void, and its cards and the King are discarded. Draw one; that is your whole turn. The other side discards a card, even after a third out, and goes on from step 2. A cancel cannot be answered.
    - <b>Cancel</b> it with a Water sign: it is void in the same way, but nobody else discards, and your turn goes on.
    <b>2. Draw</b> one card. But the half ends instead if there are three outs, or if the offense has come to this step for the 13th time in it.
    <b>3. Announce</b> one action. Before it you may, unanswered, discard Air signs to draw two cards for each, and make Earth signs base cards, though not with your only card.
print-baseball-actions =
    Actions
    The offense plays a card to:
    - <b>Hit,</b> as below.
    - <b>Sacrifice:</b> a runner moves up to the next base, if it is free.
    - <b>Steal</b> the next base, if it is free: the runner moves up if the value is at least that base’s worth, and is otherwise out.
    The defense may:
    - <b>Pick off</b> a runner, who is out if the card’s value is more than the worth of the runner’s base plus the runner’s margin.
    - <b>Force out</b> any runner, with a Jack.
    - Call for <b>relief:</b> discard two cards, and draw two.
    Either side may:
    - <b>Replace a base’s card</b> with one from the hand.
    - <b>Peek,</b> with a Queen: see the stock’s top three cards, and put them back in any order. The other side goes on from step 2. If the stock has fewer, first put the shuffled discards beneath it.
print-baseball-hits =
    Hits
    A hit’s <b>lead</b> is its value minus the worth of home or of first, whichever is lower. A Fire sign is at least a single.
    Result | out | single | double | triple | home run
    Lead | below 0 | 0 | 1 | 2 | 3 up
    League | below 1 | 1–4 | 5–8 | 9–12 | 13 up
    The <b>league</b> row is ours: agree on it for lower scores.
    The batter stops short of second, third or home, whichever comes first, if it is worth more than the hit’s value. Every runner moves up as many bases as the batter. Each who reaches home, in any way, scores a run.
    A runner’s <b>margin</b> is set by what last moved it: 0 to 3 for a single to a home run in the table; by how much a steal beat the base, at most 3; or 0 for a sacrifice.
print-baseball-end =
    Winning
    Play both halves of nine innings, or of three for a short game. More runs win. A tie goes to extra innings, and is a draw after nine of them.
    <b>Alone,</b> play both hands, with no extra innings. You win if the side that bats first has more runs.

## Napoleon's Tomb

print-tomb-needs = You need the standard deck, without its jokers.
print-tomb-credit = Napoleon’s Tomb is a traditional patience; the rule marked “ours” is Lozenge’s. Diamantina cards were published by Newt.
print-tomb-layout =
    The layout
    Shuffle, and hold the deck face down as the <b>stock.</b> Every pile starts empty, and suits do not matter.
    - <b>The tomb,</b> in the centre, is a foundation. It starts with a 6 and builds down to an ace, four times over.
    - <b>The four outer foundations</b> lie against its sides. Each starts with a 7, and builds up to a King.
    - <b>The four cells</b> lie at its points. Each holds one card, of any rank.
    - <b>The sixes</b> is a pile apart, where any number of sixes can wait.
    - <b>The waste</b> holds the cards turned from the stock. Only its top card can move.
print-tomb-layout-figure = The tomb is the six, and the outer foundations are the sevens. The cells hold a Queen, a King, a four and a two.
print-tomb-play =
    Play
    Do any of these, in any order:
    - <b>Turn</b> the stock’s top card face up onto the waste. There is one pass through the stock.
    - <b>Build:</b> move the waste’s top card, a cell’s card or a waiting six to a foundation that takes it.
    - <b>Park</b> the waste’s top card in an empty cell, or with the sixes if it is a six. From there it can leave only for a foundation.
print-tomb-end =
    Winning
    You win when all 52 cards are on the foundations. If you are stuck, your score is the number that are.
print-tomb-variants =
    Another way to play
    <b>More passes</b> (ours). When the stock is empty, turn the waste over, unshuffled, to make the stock. Allow two passes in all for a relaxed game, or three.
