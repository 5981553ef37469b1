### The account page, and logging in.

web-account-title = Account and settings
web-account-playing-as = Playing as { $name }
web-account-not-needed = You need no account to play.
web-account-name = Name
web-account-password = Password
web-account-your-password = Your password
web-account-log-out = Log out
web-account-logged-out = You are logged out.

## Its sections

web-account-sections = Sections of your account
web-account-general = General
web-account-security = Security
web-account-notifications = Notifications
web-account-privacy = Privacy
web-account-programs = Programs
web-account-no-section = Your account has no such section.

## What moderators have put in force. A $term is "for good", or until some time.

web-account-silenced = A moderator has silenced you { $term }. You can play, but not chat.
web-account-name-locked = A moderator has given you this name, and you must keep it { $term }.

## Registering

web-account-register = Register
web-account-register-why = A password makes your name your own, and keeps your matches on any device.
web-account-registered = You are registered, and keep your matches.
web-account-registered-before = You are registered, with the password of your first try.

## Logging in

web-account-log-in = Log in
web-account-guest-has-matches = The guest { $name } has matches, and only this browser has the key to them. If you log in, they are lost to you for good. Register the guest to keep them.
web-account-keep-guest = Register instead
web-account-lose-guest = Log in and lose them
web-account-forgot = Forgot your password?
web-account-forgot-guest = A guest's recovery code works there too.
web-account-logged-in = You are logged in.
web-account-again = Log in again
web-account-again-why = This device was logged out, as happens when your password is changed or another device logs it out. Your matches go on, and so do their clocks.
web-account-banned = You are banned
web-account-banned-back = If the ban ends, this browser lets you back in by itself, unless you have played in it as someone else.
web-account-stay-out = Go on without logging in

## Changing the password

web-account-old-password = Present password
web-account-new-password = New password
web-account-change-password = Change the password
web-account-password-changed = Your password is changed, and your other devices are logged out. API tokens go on working until you revoke them.

## Your data

web-account-data = Your data
web-account-export = Export everything
web-account-held-back = An open match, or today's daily deal, has no full record yet, so the file has it only as you can see it.
web-account-delete = Delete this account
web-account-delete-confirm = I know that this cannot be undone
web-account-delete-help = Your matches stay, without your name.
web-account-delete-submit = Delete for good
web-account-deleted = Your account is deleted.

## Devices

web-devices-title = Devices
web-devices-this = This device
web-devices-other = Another device
# These three follow a device's name, with dots between them.
web-devices-since = Logged in { $day }
web-devices-used = used { $day }
web-devices-push = gets notifications
web-devices-log-out = Log out { $device }
web-devices-logged-out = That device is logged out.

## Moving to a phone

web-move-title = Move to a phone
web-move-why = Scan a code with another device, and it is logged in as you, with your matches. This one stays logged in.
web-move-show = Show a code
web-move-qr = QR code that logs a device in
web-move-warning = It works once, for five minutes. Whoever uses it can play as you, so show it to nobody.
web-move-link = Or open this link there
web-move-copy = Copy the link
web-move-hide = Hide it
web-move-arrived = The other device is logged in.
web-move-expired = That code has expired.
web-move-loopback = This address works only on this computer. Open Lozenge by the computer's network address, and show a code there.

## Tokens, and programs' accounts

web-tokens-title = API tokens
web-tokens-made = Made { $day }
web-tokens-revoke = Revoke
web-tokens-revoke-named = Revoke { $label }
web-tokens-label = What it is for
web-tokens-make = Make a token
web-tokens-shown-once = This token is shown only once.
web-tokens-copy = Copy the token
web-tokens-help = A token lets a program play as you through the { $link }, until you revoke it. Changing your password does not end it.
    .link = API
web-bot-account-title = Bot account
web-bot-account-why = If a program plays under this account, mark it as a bot. Everyone then sees the mark beside its name, and only those who ask for programs meet it in quick match.
web-bot-account-mark = Mark this account as a bot
web-bot-account-question = { $name } will be a bot for good: the mark cannot be taken off. If you play under this name yourself, make another account for your program.
web-bot-account-keep = Leave it as it is
web-bot-account-confirm = Mark it for good
web-bot-account-marked = This account is marked as a bot, for good.

## The recovery code

web-code-title = Recovery code
web-code-why =
    { $guest ->
        [yes] If this browser forgets you, a recovery code gets your matches back.
       *[no] If you forget your password, your recovery code sets a new one.
    } A new code ends the old one.
web-code-make = Make a new code
web-code-save = Save your recovery code
web-code-shown-once = It is shown only this once. With your name it sets a new password, so keep it where nobody else can read it.
web-code-copy = Copy
web-code-download = Download
web-code-saved = I have saved it
# The downloaded file.
web-code-file =
    Lozenge recovery code

    Name: { $name }
    Code: { $code }

    It sets a new password, once, at { $address }

## Email

web-email-title = Email
web-email-why = A confirmed address can reset your password, and gets the notifications that you choose. No other player sees it.
web-email-address = Email address
web-email-send = Send the link
web-email-state =
    { $state ->
        [queued] A link is on its way to { $address }.
        [delayed] The mail server cannot be reached just now. The link will go to { $address } as soon as it can.
        [refused] The mail server has refused { $address }. Check its spelling.
        [sent] A link has been sent to { $address }. Open it to confirm the address; no notifications go there until you do.
        [confirmed] { $address } is confirmed.
       *[other] { $address } is not confirmed.
    }
web-email-change = Change the address
web-email-again = Change it, or send the link again
web-email-remove = Remove the address
web-email-remove-question = Really remove it?
web-email-removed = Your address is removed.

## Notifications

web-channels-title = What you are told, and where
web-channels-kind = When
web-channels-inbox = Inbox
web-channels-push = Push
web-channels-email = Email
web-channels-box = { $kind }: { $channel }
web-channels-help =
    { $mail ->
        [yes] Push and email come when you are away, or leave something unread.
       *[no] A push comes when you are away, or leave something unread.
    } Nothing is sent about a table that you are at.
web-kind-your-turn = It is your turn
web-kind-time-low = Your time runs low
web-kind-challenge = You are challenged
web-kind-challenge-declined = Your challenge is declined
web-kind-match-began = A match begins
web-kind-match-ended = A match ends
web-kind-moderated = A moderator acts on you
web-preferences-saved = Saved.

## Privacy

web-privacy-title = Other players
web-privacy-challengers = Who may challenge you
web-privacy-anyone = Anyone
web-privacy-registered = Registered
web-privacy-friends = Friends
web-privacy-nobody = Nobody
web-privacy-challengers-help =
    { $challengers ->
        [registered] Registered players, and the guests whom you follow.
        [friends] Only those whom you follow.
        [nobody] You can still challenge others, and join their tables.
       *[other] Anyone whom you have not blocked.
    }
web-privacy-online = Show when I am online
web-privacy-online-help = Those who follow you see that you are online, or playing.
web-blocks-title = Blocked
web-blocks-help = They cannot challenge you, follow you, sit at your tables or be paired with you, and you do not see each other's chat.
web-blocks-none = You have blocked nobody. You can do so on a profile, or beside a line of chat.
web-blocks-lift = Unblock
web-blocks-lift-named = Unblock { $name }
web-mutes-title = Muted
web-mutes-help = You do not see what they say in any chat.
web-mutes-none = You have muted nobody. You can do so beside a line of chat.
web-mutes-lift = Unmute
web-mutes-lift-named = Unmute { $name }

## This device's settings

web-preferences-title = On this device
web-preferences-theme = Theme
web-preferences-system = As the system
web-preferences-light = Light
web-preferences-dark = Dark
web-preferences-sound = Sound
web-preferences-sound-help = A chime when it is your turn.
web-preferences-motion = Animate moves
web-preferences-motion-help = Never when the system asks for reduced motion.
