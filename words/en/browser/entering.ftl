### Coming to a club or a tournament without an account.

web-enter-name = Your name
web-enter-name-help = The others will see it. You need no account.
web-enter-log-in = I have an account
web-enter-register = Only a registered player can organise. { $link }, which takes a name and a password.
    .link = Register or log in
