### The terminal's words for clubs.

## What it is

term-club-title = { $name } (club code: { $code })
term-club-members =
    { $members ->
        [one] { $members } member
       *[other] { $members } members
    }
term-club-closed =
    { $closed ->
        [yes] closed to outsiders
       *[no] open to all
    }
term-role =
    { $role ->
        [organiser] organiser
        [removed] removed
       *[member] member
    }
term-own-role =
    { $role ->
        [organiser] You are an organiser.
        [removed] An organiser has removed you.
       *[member] You are a member.
    }
term-member-silenced = silenced
term-member-managed = managed
term-club-standings-empty = No match of the club has a result yet.

## Commands

term-bad-club = a club is named by its code, its link or its id, or by its name if you are in it
term-several-clubs = several of your clubs are called { $name }: give one of { $ids }
term-clubs-empty = There is no club yet. To start one: lozenge club create NAME
term-club-join = To join in a terminal: lozenge club join { $invite }
term-club-code-hidden = only an organiser has the link to a closed club
term-club-lobbies-empty = No lobby is open. To open one: lozenge host combat --club { $club }
term-club-left = You have left the club.
term-disband-confirm = this ends { $club } for good; add --yes to go on
term-club-disbanded = The club is disbanded.

## Accounts that it manages

term-names-ask = Type or paste the names, one to a line, and then press Ctrl-D.
term-names-too-long = { $file } is too long for a list of names
term-names-not-text = { $file } is not UTF-8 text
term-slip-club = Club
term-slip-server = Log in at
term-slips-once = A password is shown only this once, but you can set a new one.
term-managed-delete-confirm = this deletes the account of { $name } for good; add --yes to go on
term-managed-deleted = The account of { $name } is deleted.

## The full screen

term-home-clubs = Clubs
term-home-clubs-meaning = Your clubs, and those open to all.
term-clubs-none = There is no club yet.
term-club = Club
term-club-become-member = Join
term-club-invite = Invite people
term-club-settings = Settings
term-club-leave = Leave
term-club-disband = Disband
term-club-lobbies-none = No lobby is open.
term-club-new = Start a club
term-club-save = Save
term-club-name-meaning = Up to 60 characters.
term-field-closed = Closed
term-club-closed-meaning = Outsiders see nothing of a closed club, and need its code to join.
term-club-chat-meaning = Whether there is chat at its tables.
term-field-new-code = New code
term-club-new-code-meaning = The old links then stop working.
term-leave-question = Leave { $club }?
term-disband-question = End { $club } for good?

term-members = Members
term-members-advice = To make accounts from a list of names: lozenge club accounts add { $club }
term-member-profile = Show the profile
term-member-silence = Silence at the club's tables
term-member-unsilence = Let them chat again
term-member-promote = Make an organiser
term-member-demote = Make an ordinary member
term-member-remove = Remove from the club
term-member-readmit = Let them join again
term-member-reset = Set a new password
term-member-delete = Delete the account
term-reset-question = Give { $name } a new password? The old one stops working.
term-delete-question = Delete the account of { $name } for good?
