### The form that opens a table.

web-create-title = New table
web-create-for-club = For the members of { $club }.
web-create-start = Start
web-create-open = Open the table
web-create-challenge = Send the challenge
web-create-rules = Rules
web-create-table = Table
web-create-seats = Seats
web-create-bots = Seats for bots
web-create-winnable = Only a deal that can be won
web-create-rated = Rated
web-create-rated-help = No hints and no takebacks.
web-create-private = Private
web-create-private-help = Closed to anyone without the link.
web-create-rated-and-private = Ratings are public. The match stays hidden, but the change in each player's rating will show that they played.
web-create-unwatched = No spectators
web-create-in-order = Seat players as they arrive
web-create-in-order-help = Otherwise seats are drawn at random.
web-create-host-only = Host without playing
web-create-host-only-help = You run the table, and others take its seats.
web-create-chat = Who may chat
web-create-chat-anyone = Anyone
web-create-chat-seats = Players only
web-create-chat-off = Nobody

## Those who are invited

web-create-invited = Invited
web-create-invite-help = Or open the table, and send its link.
web-create-invite-self = You need no invitation to your own table.
web-create-uninvite = Do not invite { $name }
web-create-too-many = This game seats { $seats } at most. Invite { $excess } fewer, or choose another game.

## The clock

web-create-clock = Clock
web-create-clock-none = None
web-create-clock-live = Live
web-create-clock-days = Days a move
web-create-minutes = Minutes each
web-create-increment = Seconds added a move
web-create-days = Days
