### The terminal's words for an account's recovery, devices, mail, preferences and holiday.

## The rows of the account's page

term-account-recover = Forgotten password
term-account-preferences = Challenges and notifications
term-account-email = Email address
term-account-holiday = Holiday
term-account-devices = Devices: move to a phone, or log one out
term-account-recovery-code = Make a new recovery code
term-account-use-link = Use a link from a mail or another device
term-account-bot = Mark this account as a bot
term-go-ahead = Go ahead

## Recovery

term-recovery-title = Recovery code
term-recovery-code = Your recovery code: { $code }
term-recovery-code-advice = Keep it safe. With your name it sets a new password, and it is shown only this once.
term-recovery-replaces = The code that you had, if any, stops working.
term-ask-recovery-code = Recovery code:
term-no-recovery-code = standard input has no line for the recovery code
term-recover-by-code = Use my recovery code
term-recover-by-mail = Have a link mailed to me
term-recover-name = The account's name.
term-recover-code = In any letter case, with or without its dashes.
term-recover-address = The address that the account has confirmed.
term-set-password = Set a new password
term-reset-asked = If an account has confirmed { $address }, a link is on its way there.
term-reset-next = To use it: lozenge recover 'LINK'

## Links

term-use-link = Use the link
term-field-link = Link
term-link-meaning = Paste the whole link, from a mail or from another device.
term-bad-link = That is not such a link. It ends in # and a code.
term-other-link =
    { $page ->
        [link] that link logs a device in: give it to `lozenge login`
        [reset] that link sets a new password: give it to `lozenge recover`
       *[other] that link is about mail: give it to `lozenge account email`
    }

## Devices

term-devices = Devices
term-device-add = Log in on another device
term-device-used = used { $moment }
term-device-logged-out = It is logged out.
term-device-link-advice = Scan or open this on the other device, or give it to `lozenge login`. It logs one device in as you, until { $moment }, so show it to nobody else.
term-device-link-local = Only this machine can reach this address. For a phone, give --server as the phone would reach it.
term-qr-too-large = The QR code needs a larger window.

## Mail

term-email-title = Email
term-email-none = You have given no address.
term-email =
    { $state ->
        [queued] { $address } is not confirmed yet. Its link is about to be mailed.
        [delayed] { $address } is not confirmed yet. The mail server is down, and the link goes when it is back.
        [refused] { $address } was refused by the mail server.
        [sent] { $address } is not confirmed yet. Its link has been mailed.
        [confirmed] { $address } is confirmed.
       *[other] { $address }
    }
term-email-next = To confirm it, open the link, or: lozenge account email 'LINK'
term-email-confirmed = The address is confirmed.
term-email-stopped = No more notifications will be mailed.
term-no-mail = This server sends no mail.
term-email-paste = Paste the link that confirms it
term-email-set = Give an address
term-email-remove = Remove the address
term-mail-link = Mail the link
term-field-address = Address
term-address-meaning = For notifications while you are away, and for a forgotten password.

## Preferences

term-preferences = Challenges and notifications
term-save = Save
term-saved = Your choices are saved.
term-challengers =
    { $who ->
        [registered] registered players and friends
        [friends] those whom you follow
        [nobody] nobody
       *[anyone] anyone
    }
term-who-may-challenge = Who may challenge you: { $who }
term-shown-online =
    { $shown ->
        [yes] Your followers see when you are online or playing.
       *[no] Nobody sees when you are online or playing.
    }
term-field-challengers = Challenges from
term-challengers-meaning = Who may challenge you. Someone whom you have blocked never can.
term-field-show-online = Seen online
term-show-online-meaning = Whether your followers see when you are online or playing.
term-channel-none = not told
term-channel-inbox = inbox
term-channel-push = push
term-channel-email = email
term-kind =
    { $kind ->
        [your_turn] Your turn
        [time_low] Time is low
        [challenge] A challenge
        [challenge_declined] One is declined
        [match_began] A match begins
        [match_ended] A match ends
       *[moderated] A moderator acts
    }
term-kind-meaning =
    { $kind ->
        [moderated] How you are told. The inbox shows this whatever you choose.
       *[other] How you are told. A push goes to the browsers that allow it, and email to a confirmed address.
    }

## Holidays

term-holiday-title = Holiday
term-holiday-left = Days of holiday left this year: { $left } of { $days }.
term-holiday-on = You are on holiday until { $day } begins (UTC). { $left }
term-holiday-off = You are not on holiday. { $left }
term-holiday-meaning = A holiday pauses your matches over days or without a clock. Your opponents see the day of return.
term-holiday-take = Go on holiday
term-holiday-change = Change the day of return
term-holiday-end = Come back now
term-field-back-on = Back on
term-back-on-meaning = A day in UTC, such as 2026-03-01, or a length, such as 5d.

## The mark of a bot

term-mark-as-bot = Mark as a bot
term-bot-meaning = For an account that a program plays. The mark is shown with its name, and cannot be taken off.
term-bot-confirm = this marks { $name } as a bot for good: add --yes
