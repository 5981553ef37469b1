### Getting back in, and the pages that mailed or scanned links open.

web-recover-title = Get back in
web-recover-by-code = With your recovery code
web-recover-code = Recovery code
web-recover-code-help = The one that you saved on registering, or have made since.
web-recover-submit = Set the password
web-recover-done = Your password is set, and your other devices are logged out.
web-recover-by-mail = With your email address
web-recover-mail-help = The one that you confirmed for your account.
web-recover-mail-submit = Mail me a link
web-recover-mailed = If an account has confirmed { $address }, a link is on its way there. It works for an hour.
web-recover-neither = Still logged in on another device? “Move to a phone”, under Security on its account page, logs this one in. Otherwise, ask whoever runs this server.

## Links

web-link-incomplete = This link is incomplete. Open it again, or copy the whole of it into the address bar.
web-link-to-account = Go to your account
web-reset-title = Set a new password
web-reset-lead = Your other devices will be logged out.
web-reset-again = Ask for a new link
web-confirm-title = Confirm your address
web-confirm-done = Your address is confirmed.
web-unsubscribe-title = Stop notifications by email
web-unsubscribe-why = Your address stays with your account, so it can still reset your password.
web-unsubscribe-submit = Stop them all
web-unsubscribe-done = No more notifications will be mailed to you.
web-link-choose = Choose your notifications
web-link-title = Log in on this device
web-link-replaces = This browser is logged in as { $name }. The link logs that player out here, and logs in the one who made it.
web-link-loses = This browser plays as the guest { $name }, who has matches. The link logs in the player who made it, and unless that guest is on another device too, those matches are lost to you for good.
web-link-stay = Stay as I am
web-link-switch = Use the link
web-link-done = You are logged in as { $name }.
