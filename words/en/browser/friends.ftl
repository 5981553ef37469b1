### Finding, following and blocking players.

web-friends-find = Find a player
web-friends-name = Name
web-friends-name-help = Guests are found only by those who have played them, or by a link to their profile.
web-friends-found =
    { $count ->
        [0] Nobody's name begins like that.
        [one] { $count } player found
       *[other] { $count } players found
    }
web-friends-following = You follow
web-friends-none = Nobody yet. Follow a player to see here when they are online or playing.

## Buttons

web-relation-follow =
    { $following ->
        [yes] Unfollow
       *[no] Follow
    }
web-relation-follow-named = { web-relation-follow } { $name }
web-relation-block = Block
web-relation-really-block = Really block?
web-relation-block-warning = You will not meet at a new table, read each other's chat or follow each other. A match under way goes on.
web-relation-unblock = Unblock
