### What the first page needs for keeping order: the chat's controls, and the way to moderation.

web-moderation-link = Moderation
web-dialog-close = Close
web-chat-line-menu = Mute, block or report { $name }
web-chat-switch = Who may chat
web-chat-for-anyone = Anyone may chat
web-chat-for-seats = Players may chat
web-chat-for-nobody = Nobody may chat
web-chat-is-off = The host has turned the chat off.
web-chat-is-for-seats = The host has kept the chat to the players.
