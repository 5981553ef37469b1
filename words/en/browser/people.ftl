### Naming a player, to search for or to invite.

# Names the list of suggestions for a screen reader.
web-people-names = Names
web-people-unknown-id = There is no such player.
web-people-unknown-name = No registered player, and no guest whom you have met, is called “{ $name }”.
web-people-invite-by-name = Invite by name
web-people-invite = Invite
web-people-no-name = Type a player's name first.
