### The inbox, and pushes to this device.

web-inbox-title = Inbox
web-inbox-latest = Latest
web-inbox-new = New
web-inbox-empty = Nothing new. Your turns and results come here while you are not at the table.
web-inbox-away = When you are away
web-inbox-settings = Choose what you are told, and how

## Push

web-push-switch = Push notifications to this device
web-push-help = They come even when Lozenge is closed.
web-push-obstacle =
    { $why ->
        [insecure] Browsers allow this only over HTTPS, and this page is not served that way.
        [uninstalled] On an iPhone or iPad, first choose Share and then Add to Home Screen, and open Lozenge from there.
        [denied] Your browser blocks notifications from this site. Allow them in its settings for the site, and reload.
       *[unsupported] This browser cannot receive them, or not in a private window.
    }
web-push-not-allowed = Notifications were not allowed. Try again, and choose Allow when the browser asks.
web-push-failed = Your browser's push service did not answer, or is turned off in its settings. Try again later.
