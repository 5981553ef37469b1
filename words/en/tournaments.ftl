### Tournaments and clubs, as the server speaks of them.

tournament-bot =
    { $level ->
        [easy] Bot { $number } (easy)
       *[normal] Bot { $number } (normal)
        [hard] Bot { $number } (hard)
    }

## Setting a tournament up

error-organiser-guest = only a registered player can start a club or a tournament
error-organiser-managed = an account that a club manages cannot organise
error-format = the format is one of swiss, round_robin, knockout and arena
error-format-seats = a round robin or a knockout needs tables of 2, and these have { $seats }; choose swiss or arena
error-duplicate-no-deal = this game has no deal to duplicate
error-duplicate-format = duplicate deals need all tables to play a round together; choose swiss or round_robin
error-rounds-format = only a Swiss tournament has a choice of rounds
error-rounds = a tournament has from 1 to { $most } rounds
error-rounds-field = { $rounds } rounds are more than { $players } players can play without meeting again; the most is { $most }
error-best-of-format = only a knockout has ties of several matches
error-best-of = a tie is the best of an odd number of matches, up to { $most }
error-round-limit = the time limit is from 1 second to { $days } days
error-break = the break is at most { $days } days
error-start-past = the start is in the past
error-start-far = the start is more than a year away

## Running one

error-no-tournament = there is no such tournament
error-no-pairing = this tournament has no such pairing
error-not-organiser = only an organiser can do that
error-tournament-over = the tournament is over
error-too-few-entrants = too few players have entered
error-entry-closed = it is too late to enter this tournament
error-field-full = the tournament is limited to { $limit } players
error-not-entered = that player has not entered this tournament
error-entrant-removed = an organiser has removed you from this tournament
error-entry-blocked = you cannot enter this tournament
error-points = give points from 0 to 1 for each of the { $players } at the table
error-tie-settled = that tie is settled, and the bracket has moved on
error-tie-undecided = the tournament is over, and that would leave its final undecided
error-trf = only a Swiss tournament for two seats, without duplicate deals, has a TRF report
error-tournament-status = a tournament's status is waiting, playing or finished
error-in-tournament = a tournament's match has no hints, takebacks or rematch
error-sealed = other tables are still playing this deal; it is shown when the last has ended

## Clubs

error-no-club = there is no such club
error-not-member = only members of the club can do that
error-other-not-member = { $who } is not a member of the club
error-member-removed = an organiser has removed you from this club
error-join-blocked = you cannot join this club
error-role = the role is one of organiser, member and removed
error-role-guest = only a registered player who manages their own account can be an organiser
error-last-organiser = a club needs an organiser; name another first, or disband it
error-club-busy = the club has a tournament that is not over
error-club-chat-off = chat is off in this club
error-club-silenced = an organiser has silenced you in this club
error-club-daily = the daily deal is everyone's, and cannot be a club's
error-managed-leave = the club manages your account, so only an organiser can take you out of it
error-managed-email = an account that a club manages has no email
error-not-managed = the club does not manage that account
error-managed-moderator = that account is a moderator's, so only the operator can change it
error-no-names = give at least one name, one to a line
error-name-in-list = line { $line }: { $why }

## Limits

error-rate-founding = too many clubs and tournaments have been started; try again in { $seconds } s
error-limit-organised = the limit of { $limit } unfinished tournaments for one organiser is reached
error-limit-entered = the limit of { $limit } unfinished tournaments for one player is reached
error-limit-returns = the limit of { $limit } entries to one tournament by one player is reached
error-limit-entered-bots = the limit of { $limit } bots in one tournament is reached
error-limit-organised-bots = the limit of { $limit } bots in one organiser's unfinished tournaments is reached
error-limit-organising = the limit of { $limit } changes to one tournament is reached
error-limit-clubs = the limit of { $limit } clubs for one player is reached
error-limit-members = the limit of { $limit } people in one club is reached
error-limit-names = the limit is { $limit } names at once, and these are { $count }
