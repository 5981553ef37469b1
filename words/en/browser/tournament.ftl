### One tournament: its page, its projector screen, and what its matches say of it.

web-event-not-shown = This tournament cannot be shown
web-event-maybe-closed = A closed club's tournament is shown only to its members.
web-event-organiser = Organised by { $name }
web-event-invite = Invite players
web-event-members-only = Only members of { $club } can enter.
web-event-back = Back to the tournament
web-event-to-standings = To the tournament
web-event-over = The tournament is over.

## How far it has come

web-event-waiting = Waiting for the start
web-event-paused = Paused
web-event-ending =
    { $ending ->
        [no_pairing] Finished: nobody was left to pair
        [stopped] Ended early
        [cancelled] Cancelled
       *[other] Finished
    }
web-event-stage =
    { $left ->
        [0] Final
        [1] Semi-finals
        [2] Quarter-finals
       *[other] Round { $round }
    }
web-event-tables =
    { $count ->
        [0] No table is playing
        [one] { $count } table is playing
       *[other] { $count } tables are playing
    }
web-event-starts-in = Starts in { $time }
web-event-next-in = Next matches in { $time }
web-event-ends-in = { $time } left

## The player's own part

web-event-own = Your part
web-event-not-in = You have not entered as a player.
web-event-enter = Enter
web-event-enter-club = Join the club and enter
web-event-closed = It is too late to enter.
web-event-in = You are in. Keep this page open, and it takes you to your table.
web-event-bye = You have a bye. Keep this page open for your next match.
web-event-at-table = Your match is on.
web-event-to-table = Go to your table
web-event-missed = You missed a match, so you are not being paired.
web-event-withdrawn = You have withdrawn.
web-event-removed = An organiser has removed you.
web-event-out = You are out.
web-event-return = Return to play
web-event-withdraw = Withdraw
web-event-really-withdraw = Really withdraw?
web-event-withdraw-loses = You lose your tie when its next match is due.
web-event-own-place = Your place: { $rank } of { $count }

## The organiser's controls

web-run-title = Organiser
web-run-start = Start
web-run-pause = Pause
web-run-resume = Resume
web-run-paused = Matches go on, but no more are paired.
web-run-end = End early
web-run-cancel = Cancel it
web-run-really-end = Really end it?
web-run-end-warning = Unfinished matches are judged as they stand. It cannot be reopened.
web-run-cancel-warning = It cannot be reopened.
web-run-screen = Projector
web-run-bots = Add bots
web-run-bots-count = How many
web-run-bots-help = Leave it empty to fill the last table.
web-run-help = Choose a name to remove that player. Correct a result under “{ web-event-pairings }”.
web-run-remove = Remove from the tournament
web-run-really-remove = Really remove?
web-run-let-back = Let back
web-run-let-back-named = Let back { $name }
web-run-let-back-done = { $name } may enter again.
web-run-removed = Removed
web-run-correct = Correct
web-run-correct-named = Correct the result of { $names }
web-run-correct-title = Correct a result
web-run-correct-save = Save the result
web-run-correct-ends = This match is still being played, and saving ends it.
web-run-correct-help = The match's own record and ratings stay as they are.
web-run-result = Result
web-run-wins = { $name } wins
web-run-draw = Draw
web-run-both-lose = Both lose
web-run-points = Points for { $name }, from 0 to 1

## Standings

web-event-show = Show
web-event-players = Players
web-event-standings = Standings
web-event-nobody = Nobody has entered yet.
web-event-place = Place
web-event-player = Player
web-event-points = Points
web-event-profile = Profile
web-event-podium = Podium
web-event-podium-more = and { $count } more
web-event-own-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# A tag after a name.
web-entrant-state =
    { $state ->
        [withdrawn] withdrawn
        [paused] paused
        [removed] removed
       *[other] out
    }
web-tiebreak =
    { $tiebreak ->
        [buchholz] Buchholz
        [sonneborn_berger] Sonneborn–Berger
        [wins] Wins
        [score] Score
       *[other] Tie-break
    }
# The heading of a narrow column.
web-tiebreak-short =
    { $tiebreak ->
        [buchholz] Bh
        [sonneborn_berger] SB
       *[other] { web-tiebreak }
    }
web-tiebreak-how =
    { $tiebreak ->
        [buchholz] { BOLD("Bh") }, Buchholz: your opponents' points, added up. A larger table counts as their mean.
        [sonneborn_berger] { BOLD("SB") }, Sonneborn–Berger: the same, each times the points that you took from that match.
        [wins] { BOLD("Wins") }: the matches that you won.
        [score] { BOLD("Score") }: your scores in the game, added up.
       *[other] A tie-break that this page does not know.
    }

## Pairings and the bracket

web-event-pairings = Pairings
web-event-round = Round
web-event-bracket = Bracket
web-event-from-round = From
web-event-undecided = To be decided
web-event-through = goes through
web-pairing-bye = Bye
web-pairing-playing = Playing
web-pairing-sealed = Waits for the other tables
web-pairing-watch = Watch
web-pairing-play = Play
web-pairing-replay = Replay
web-pairing-link = { $action }: { $names }
web-pairing-note =
    { $note ->
        [no_show] No-show
        [judged] Judged as it stood
        [void] Aborted, and counted as a draw
        [corrected] Corrected
       *[other] Unusual result
    }

## How it works

web-event-about = How it works
web-scoring-duel = A win or a bye is 1 point, and a draw is half.
web-scoring-places = You score the share of your table that you beat: 1 for first place, and 0 for last.
web-scoring-duplicate = Every table of a round has the same deal. You score the share that you beat of those who held your cards, from 0 to 1. Deals and points are shown when the last table has ended.
web-scoring-race = You score the share of the field that you beat, from 0 to 1: by winning, then by how far you came, and among winners by speed. Deals and points are shown when the last player has ended.
web-scoring-deals = Everyone gets the same deals in the same order, and each one won is 1 point.
web-scoring-ties = A level tie gets up to two more matches, and then the better seed goes through.
web-scoring-no-show = If you miss a match you lose it, and are not paired until you return.
web-scoring-tiebreaks = Equal points are parted by these, in order:
web-event-export = Export { $kind }
web-event-on-screen = Show on a projector

## The projector

web-screen-join = Scan to join
web-screen-follow = Scan to follow
web-screen-full = Full screen
web-screen-hold = Hold this page
