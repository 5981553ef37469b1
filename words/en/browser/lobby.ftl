### A match that has yet to start.

## The invitation

web-lobby-invite = Invite a friend
web-lobby-challenged = { $name } challenges you, and has kept you a seat.

## The seats

web-lobby-waiting =
    { $players ->
        [one] Waiting for { $players } player
       *[other] Waiting for { $players } players
    }
web-lobby-asked = Waiting for { $names } to answer
web-lobby-awaited = Waiting for { $names } to come back
# Stands for the viewer among those names.
web-lobby-you = you
web-lobby-left = You left.
web-lobby-start = Start with { $players }
web-lobby-removed = The host has removed you from this table.
web-lobby-seats = Seats
web-lobby-empty = Empty
web-lobby-host = host
web-lobby-invited = invited
web-lobby-withdraw = Withdraw the invitation to { $name }
web-lobby-remove = Remove
web-lobby-no-clock-yet = No clock starts until everyone has this page open.
web-lobby-add-bot = Add a bot
web-lobby-take-seat = Take a seat
web-lobby-leave = Leave
web-lobby-stand-down = Stop hosting
web-lobby-rules = Read the rules
web-lobby-guest = Playing as a guest
