### Branching Fantan's table.

web-fantan-tagline = 3 to 8 players
web-fantan-blurb = Be first to lay all your cards on a web that grows in four directions.
# Stands after the score.
web-fantan-unit =
    { $score ->
        [one] point
       *[other] points
    }

## The table

web-fantan-forced = Diamond Force: lay a card, or draw a penalty card.
web-fantan-no-fit = No card of yours fits.
web-fantan-found = New foundation
# What a card's badge means, said after the card's name.
web-fantan-badge-rank = as rank { $rank }
web-fantan-badge-foundation = foundation { $foundation }
# How the last round ended, as the next begins.
web-fantan-was-blocked = Blocked. Round { $round }
web-fantan-went-out = { $name } went out. Round { $round }
web-fantan-hint-draw = draw a penalty card
web-fantan-hint-found = start a foundation with { $card }

## The end

web-fantan-over-blocked = Everyone passed, so the round was blocked.
web-fantan-over-out = A player laid their last card.
web-fantan-over-rounds = The last of 50 rounds was played.
web-fantan-over-target = The target of { $target } was reached.

## Scores by round

web-fantan-scores = Scores
web-fantan-scores-round = Round
web-fantan-scores-out = Went out
web-fantan-scores-so-far = { $round }, so far
web-fantan-scores-total = Total, to { $target }
web-fantan-penalties =
    { $cards ->
        [one] Penalty deck: { $cards } card. Passes in a row: { $passes }.
       *[other] Penalty deck: { $cards } cards. Passes in a row: { $passes }.
    }
