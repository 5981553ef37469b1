### The terminal's words for challenges, friends, the inbox and reports.

## Challenges

term-challenge = Challenge
term-challenges-empty = No challenge is open. To make one: lozenge host combat --invite NAME
term-challenges-next = To accept: lozenge join { $invite }
term-challenge-declined = You have declined the challenge.
term-challenge-withdrawn = The challenge to { $names } is withdrawn.
term-cannot-invite = cannot invite { $name }
term-nobody-invited = nobody has an invitation to that match

## Friends and blocks

term-friends-empty = You follow nobody. To begin: lozenge friends follow NAME
term-friends-none = You follow nobody. Press f to find a player.
term-friend-playing = playing
term-friend-online = online
term-friend-offline = offline
term-followed = You follow { $name }.
term-unfollowed = You no longer follow { $name }.
term-blocks-empty = You have blocked nobody.
term-blocked = { $name } can no longer reach you, and is not told.
term-unblocked = { $name } is no longer blocked.
term-blocked-title = Blocked
term-find = Find a player
term-find-meaning = The start of a name, or an id. A guest is found by name only if you have met.
term-nobody-found = Nobody was found.
term-people-here = People here
term-player = Player
term-follow = Follow
term-unfollow = Stop following
term-block = Block
term-unblock = Lift the block

## The inbox

term-inbox-empty = Your inbox is empty.
term-inbox-next = { $unread } unread. `lozenge resume MATCH` opens a match, and `lozenge inbox read` marks them all.
term-inbox-read = All your notifications are marked as read.

## Reports

term-report = Report
# $what is a name, or term-says.
term-reported = Reported to the moderators: { $what }
term-report-no-line = nobody else here has said "{ $words }", or has spoken under that name
term-report-which-line = Report which line?
term-report-reason = What is wrong
term-report-reason-meaning = For the moderators, who also see the chat.
term-report-subject = About
term-report-conduct = what they do
term-report-their-name = their name
