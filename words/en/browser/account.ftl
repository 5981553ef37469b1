### The account page, and logging in.

web-account-title = Account and settings
web-account-playing-as = Playing as { $name }
web-account-not-needed = You need no account to play.
web-account-name = Name
web-account-password = Password
web-account-log-out = Log out
web-account-logged-out = You are logged out.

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
web-account-logged-in = You are logged in.
web-account-again = Log in again
web-account-again-why = This device was logged out, as happens when your password is changed on another. Your matches go on, and so do their clocks.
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
web-account-delete-password = Your password
web-account-delete-confirm = I know that this cannot be undone
web-account-delete-help = Your matches stay, without your name.
web-account-delete-submit = Delete for good
web-account-deleted = Your account is deleted.

## Devices and tokens

web-tokens-title = Devices and API tokens
web-tokens-this-device = This device
web-tokens-other-device = Another device
web-tokens-made =
    { $api ->
        [yes] API token, made { $day }
       *[no] Logged in { $day }
    }
# Follows the message above, after a dot.
web-tokens-used = used { $day }
web-tokens-revoke = Revoke
web-tokens-label = What it is for
web-tokens-make = Make a token
web-tokens-shown-once = This token is shown only once.
web-tokens-copy = Copy the token
web-tokens-help = A token lets a program play as you through the { $link }, until you revoke it. Changing your password does not end it.
    .link = API

## Mutes

web-mutes-title = Muted
web-mutes-unmute = Unmute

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
