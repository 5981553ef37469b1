### Notifications and mail. A $table is a game's name, or a notify-match.

notify-match = { $game } with { $others }
notify-your-turn = It is your turn in { $table }
notify-awaited = { $table } is waiting for you to come
notify-time-low = Your time is running low in { $table }
notify-challenge = { $who } challenges you to { $game }
notify-declined = { $who } has declined your challenge to { $game }
notify-began = { $table } has begun
notify-ended =
    { $result ->
        [win] You have won { $table }
        [loss] You have lost { $table }
        [draw] You have drawn { $table }
       *[none] { $table } has ended
    }

## Moderation. A $term is one of the first two.

moderation-for-good = for good
moderation-until = until { $day } at { $time } UTC
moderation-no-reason = no reason was given
notify-moderated = { $what }: { $reason }
notify-line-removed = A moderator has removed a line of yours
notify-silenced = You are silenced { $term }
notify-renamed = A moderator has named you "{ $name }" { $term }
notify-banned = You are banned { $term }
notify-line-restored = A moderator has put back a line of yours
notify-unsilenced = You may chat again
notify-name-restored = You are "{ $name }" again
notify-unrenamed = A moderator has taken back a change of your name
notify-unbanned = Your ban is lifted

## Mail

mail-notification =
    { $news }

    { $link }

    To stop these mails:
    { $stop }
mail-confirm-subject = Confirm your address for Lozenge
mail-confirm =
    The Lozenge player "{ $who }" has given this address.
    If that is you, open this link within three days:

    { $link }

    If it is not, do nothing. No notifications come to an address that is not confirmed.
mail-reset-subject = Reset your Lozenge password
mail-reset =
    To set a new password for the Lozenge player "{ $who }", open this link within an hour:

    { $link }

    If you did not ask for this, do nothing. Your password stays as it is.
