### How to play Diamond Combat. Each topic begins with its title.

web-learn-combat-ours-race = { BOLD("The race") } is our rule, in Quick. You have four supers but only four commons, and every move must end further forward than it began. You win as soon as any three supers stand anywhere in your destination. The commons need not cross: they are stepping stones.
web-learn-combat-ours-truce = { BOLD("The truce") } is our rule, in Quick and Full. From your 61st turn you make no captures, and a rival's super in your destination blocks you no more than a common does.

web-learn-combat-aim = The aim
web-learn-combat-aim-picture = The opening position for two
web-learn-combat-aim-caption = Red starts at the bottom, and makes for the red diamond at the top.
web-learn-combat-aim-home = You start in one of six diamonds, your { BOLD("home") }, with twelve round { BOLD("commons") } and four star-shaped { BOLD("supers") }. Be first to move them all to the opposite diamond, which is glazed in your colour. In Quick you have fewer commons, and only three supers need get there.
web-learn-combat-aim-spots = Its four gilded corners are your { BOLD("super spots") }. Your supers must end there, and your commons fill the rest. The highest die starts, and a turn moves one peg.

web-learn-combat-hops = Steps and hops
web-learn-combat-hops-picture = A common hops three times
web-learn-combat-hops-caption = One move: three hops, over anyone's pegs.
web-learn-combat-hops-how = A peg { BOLD("steps") } to an empty hole next to it. Or it { BOLD("hops") } straight over a neighbouring peg, anyone's, into the empty hole beyond, and may hop on in any direction as often as it likes. A peg that is hopped over stays.
web-learn-combat-hops-chains = Long chains win races, so keep your pegs spaced as ladders for each other. You may pass only when you have no move.

web-learn-combat-supers = Supers
web-learn-combat-supers-picture = A super hops two pegs and lands on a rival super
web-learn-combat-supers-caption = The red super leaps two pegs, and captures the blue one.
web-learn-combat-supers-capture = A super may also hop over { BOLD("two pegs in a row") }. If its hop lands on a rival's super it { BOLD("captures") } it, and the move ends. Three things are safe:
web-learn-combat-supers-common = { BOLD("A common") } is never captured.
web-learn-combat-supers-spot = { BOLD("A super on its own super spot") } is home and dry.
web-learn-combat-supers-neighbour = { BOLD("A super next to the attacker's starting hole") } cannot be taken by it, by any route.
web-learn-combat-supers-last = Lose your last super and you are out, with all your pegs.

web-learn-combat-revival = Revival
web-learn-combat-revival-picture = A super arrives on a super spot
web-learn-combat-revival-caption = Arriving on a super spot brings back a captured super.
web-learn-combat-revival-how = You need all four supers to win. When one of yours arrives on a super spot from off them, you may put one captured super back on an empty hole of your home.
web-learn-combat-revival-again = An arrival before the capture earns nothing, but a super may step off its spot and arrive again.

web-learn-combat-end = The end
web-learn-combat-end-score = You win by filling your destination, or as the last seat left. The score is the distance that you still have to go, so lower is better.
web-learn-combat-end-blocking = { BOLD("No blocking.") } From your 61st turn, a rival's common in your destination counts as filling its hole, so long as none of your supers is captured.
web-learn-combat-end-limit = { BOLD("The turn limit.") } When it is reached, 200 turns each by default, the least distance wins.
web-learn-combat-end-classic = { BOLD("The classic board") } is plain Chinese Checkers: the star alone, ten commons each and no supers.

## The tips of a guided game

web-tip-combat-start = Your pegs are nearest you. Bring any three of your four stars to the diamond of your colour at the top. Pick a peg, then a lit hole.
web-tip-combat-capture = One of your supers can capture. Pick each super and look for a dashed ring round a rival's.
web-tip-combat-captured = A super of yours is captured. Bring another onto a gilded super spot to win it back.
web-tip-combat-hop = A peg can hop over a neighbour into the empty hole beyond. Try one from further back.
web-tip-combat-chain = Hops chain into one move. Leave single gaps between your pegs, and those behind can cross the board.
web-tip-combat-supers = The stars are supers. They can hop two pegs in a row, and capture a rival's super by landing on it.
web-tip-combat-score = The number by your name is your distance to go. Only supers must cross, so use the round pegs as stepping stones.
