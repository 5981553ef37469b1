### How to play Diamond Baseball. Each topic begins with its title.

web-learn-baseball-ours-league = { BOLD("League hitting") } is our rule, in all but Original. A lead below 1 is an out, 1 to 4 a single, 5 to 8 a double, 9 to 12 a triple and 13 a home run.

web-learn-baseball-aim = The aim
web-learn-baseball-aim-caption = Home is worth 5 and first 8, so a hit is measured against 5.
web-learn-baseball-aim-runs = Score more runs than your rival. In each inning both sides bat until three are out, or for twelve turns. A tie goes to extra innings.
web-learn-baseball-aim-value = Each base is a card, { BOLD("worth") } its rank. A played card's { BOLD("value") } is its rank, plus 1 for a red card at bat or a black card in the field.
web-learn-baseball-aim-turn = On your turn you draw a card and { BOLD("announce") } one action, which takes effect only once your rival has answered it. Each half-inning starts with hands of at least seven; nobody draws beyond ten.

web-learn-baseball-hits = Hits
web-learn-baseball-hits-picture = Four cards of rising value
web-learn-baseball-hits-caption = Against a 5, with cheap bases ahead: an out, a single, a double and a triple. In league hitting the first two are outs, and the others singles.
web-learn-baseball-hits-lead = A hit's { BOLD("lead") } is its value less the lower of home and first. Below 0 is an out, 0 a single, 1 a double, 2 a triple and 3 or more a home run. League hitting asks for more: 1 for a single, and 4 more for each further base.
web-learn-baseball-hits-margin = The batter stops short of second, third or home if that base is worth more than the hit. Every runner moves as far as the batter, and carries the lead, at most 3, as a { BOLD("margin") }.
web-learn-baseball-hits-preview = You need not work this out: pick a card, and the table tells you what it would do.

web-learn-baseball-answers = Answers
web-learn-baseball-answers-picture = A ten, a Jack and a King
web-learn-baseball-answers-caption = A higher card or a Jack stops a hit. A King stops anything.
web-learn-baseball-answers-allow = { BOLD("Allow") } the action, and take your own turn.
web-learn-baseball-answers-challenge = { BOLD("Challenge") } a hit with a higher value, or any Jack, for an out. That is your whole turn, and the batter may answer it.
web-learn-baseball-answers-cancel = { BOLD("Cancel") } any action or challenge with a King. That is your whole turn, and your rival must discard a card.
web-learn-baseball-answers-asked = You are always asked, so that a pause says nothing about your hand.

web-learn-baseball-actions = Other actions
web-learn-baseball-actions-sacrifice = { BOLD("Sacrifice, at bat:") } spend any card to move a runner up to a free base, with margin 0.
web-learn-baseball-actions-steal = { BOLD("Steal, at bat:") } a runner moves up to a free base if your value is at least its worth, and is otherwise out.
web-learn-baseball-actions-pickoff = { BOLD("Pickoff, in the field:") } a runner is out if your value is more than its base's worth plus its margin.
web-learn-baseball-actions-force = { BOLD("Force, in the field:") } a Jack puts any runner out.
web-learn-baseball-actions-relief = { BOLD("Relief, in the field:") } discard two cards and draw two.
web-learn-baseball-actions-base = { BOLD("Change a base:") } either side may replace a base's card. Bases stay when the sides change.
web-learn-baseball-actions-peek = { BOLD("Peek:") } a Queen lets you see and reorder the stock's top three cards.

web-learn-baseball-decks = Other decks
web-learn-baseball-decks-picture = A sign of each element
web-learn-baseball-decks-caption = Fire, Earth, Water and Air.
web-learn-baseball-decks-wild = A wild card names any rank as it is played, and is worth 7 if dealt to a base. The Zodiac's signs have these powers in place of the courts':
web-learn-baseball-decks-fire = { BOLD("Fire") } hits are at least singles, and cannot be challenged.
web-learn-baseball-decks-earth = { BOLD("Earth") } becomes a base at once, and your turn goes on.
web-learn-baseball-decks-water = { BOLD("Water") } cancels like a King, but nobody discards and your turn goes on.
web-learn-baseball-decks-air = { BOLD("Air") } is discarded to draw two, and your turn goes on.
web-learn-baseball-decks-solitaire = In solitaire you play both sides, and win if the side that bats first does.

## The tips of a guided game

web-tip-baseball-hit = You bat first. Under each card is what its hit would do. Pick a card, then choose Hit.
web-tip-baseball-challenge = Now you field. Challenge a hit with a card marked “stops”, or allow it and save your cards.
web-tip-baseball-cancel = A King can cancel this, and costs your rival a card. Is it worth one?
web-tip-baseball-discard = A King has cancelled your play, and that costs you a card. Give up your weakest.
web-tip-baseball-order = You draw after your rival does, so put the best card second.
web-tip-baseball-allow = Every action waits for an answer. With none to give, allow it.
web-tip-baseball-sacrifice = You have a runner. Any card can sacrifice it one base on, even home.
web-tip-baseball-pickoff = A high card can pick a runner off, and a Jack always forces one out.
web-tip-baseball-relief = In the field, put high cards on home and first to make hitting hard, or trade two poor cards by relief.
web-tip-baseball-bases = Hits are measured against the lower of home and first. A low card put on either makes your next hits longer.
