### Why the page has no connection. It comes before web-app-reconnecting.

web-outage =
    { $cause ->
        [offline] You are offline.
       *[server] The server does not answer.
    }
