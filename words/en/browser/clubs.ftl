### Clubs: the list of them, and each one's page.

web-clubs-title = Clubs
web-clubs-lead = A club has its own tables, standings and tournaments.
web-clubs-mine = Your clubs
web-clubs-open = Open clubs
web-clubs-none = No club is open yet.
web-clubs-start = Start a club
web-clubs-submit = Start the club
web-club-name = Name
web-club-closed = Closed to outsiders
web-club-closed-help = Only members see it, and joining needs its link.
web-club-about =
    { $closed ->
        [yes] Closed club
       *[no] Open club
    } · { $members ->
        [one] { $members } member
       *[other] { $members } members
    }
# A tag after a name.
web-club-role =
    { $role ->
        [organiser] organiser
        [removed] removed
       *[other] member
    }

## One club

web-club-not-shown = This club cannot be shown
web-club-maybe-closed = A closed club opens only to its members, or by its latest link.
web-club-sections = Sections of the club
web-club-no-section = The club has no such section for you.
web-club-overview = Overview
web-club-join = Join the club
web-club-joined = You have joined the club.
web-club-removed = An organiser has removed you from this club.
web-club-leave = Leave the club
web-club-really-leave = Really leave?
web-club-leave-closed = You will need its link to come back.
web-club-invite = Invite members
web-club-tables = Open tables
web-club-no-tables = Nobody is waiting just now.
web-club-host = Host a table
web-club-history = The club's matches

## Standings

web-club-standings = Standings
web-club-standings-how = A win is 1 point and a draw is half, in the club's tournaments and its matches between people.
web-club-no-results = No member has a result yet.
web-club-game = Game
web-club-all-games = All games
web-club-points = Points
# Wins, draws and losses.
web-club-tally = W–D–L

## Members

web-club-members = Members
web-member-silenced = silenced
web-member-managed = club account
web-member-manage = Manage { $name }
web-member-promote = Make an organiser
web-member-demote = Make an ordinary member
web-member-silence = Silence in this club
web-member-unsilence = Let chat again
web-member-remove = Remove from the club
web-member-really-remove = Really remove?
web-member-remove-warning = They cannot join again until you let them back.
web-member-let-back = Let them join again
web-member-reset = Reset the password
web-member-really-reset = Really reset?
web-member-reset-warning = The old password stops working, and you get a new slip.
web-member-delete = Delete the account
web-member-really-delete = Really delete?
web-member-delete-warning = This cannot be undone.

## Accounts that the club manages

web-accounts = Accounts
web-accounts-title = Accounts for a class
web-accounts-why = Each name gets an account with no email, and a login slip to print. Reset a password under “{ web-club-members }”.
web-accounts-names = Names, one to a line
web-accounts-help = Up to 50 at once. Names are public, so use first names or nicknames. One that is taken gets a number.
web-accounts-submit = Make the accounts
web-slips = Login slips
web-slips-once = Print these now. The passwords are not shown again.
web-slips-print = Print
web-slips-done = Put them away
web-slips-really-done = Really put away?
web-slip-address = Log in at { $link }
web-slip-name = Name
web-slip-password = Password
web-slip-qr = QR code of the page for logging in

## Settings

web-club-settings = Settings
web-club-chat = Chat at the club's tables
web-club-closing-help = Only members see it. Closing it draws a new link.
web-club-save = Save
web-club-saved = Saved.
web-club-new-code = Draw a new link
web-club-really-new-code = Really draw one?
web-club-new-code-warning = The old link and QR code stop working. Members stay.
web-club-new-code-done = The club has a new link.
web-club-disband = Disband the club
web-club-really-disband = Really disband?
web-club-disband-warning = Its matches stay, and its accounts become ordinary ones. This cannot be undone.
web-club-disbanded = The club is disbanded.
