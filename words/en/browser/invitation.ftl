### A link to hand round, to a table, a tournament or a club.

web-invite-link = Invite link
web-invite-copy = Copy the link
web-invite-code = Code { $code }
web-invite-loopback = This address works only on this computer. For a friend's phone, start the server with { $flag } and open it by this computer's network address.
