### What the terminal says of who a player is. An error begins in lower case, as it follows the program's name.

## The profile

term-unknown-here = { $server } does not know you yet: play a game, or use `lozenge login NAME`
term-new-guest = The server no longer knows { $name }, so you are a new guest.
term-bad-token = cannot use LOZENGE_TOKEN
term-name-is-registered = you are logged in as { $name }: use `lozenge account rename`, or another --profile
term-guest-renamed = { $old } is now { $new }. To be a second player, use --profile.
term-was-logged-out = { $name } has been logged out, by another device or after long disuse: use `lozenge login`, or `lozenge logout` to be a guest
term-guest-stays = Your matches as a guest do not come along. They stay on this machine, and are back when you log out.
term-cannot-keep-nonce = cannot keep your nonce in { $file }
term-no-settings-folder = there is no folder for settings: set LOZENGE_CONFIG_DIR
term-profile-too-large = it is over 1 MiB, which no profile needs
term-profile-damaged = { $file } is damaged; mend it, or move it to start anew
term-profile-too-new = { $file } is from a newer version of lozenge; upgrade this one
# A made-up name is one word of each list, and a number.
term-name-stones = Amber Beryl Coral Flint Garnet Jade Onyx Opal Ruby Topaz
term-name-animals = Crane Finch Fox Hare Heron Lynx Moth Otter Owl Wren

## Passwords

term-ask-password = Password:
term-no-password = standard input has no line for the password
term-ask-present-password = Present password:
term-no-present-password = standard input has no line for the present password
term-ask-new-password = New password:
term-no-new-password = standard input has no line for the new password
term-ask-password-again = The same again:
term-passwords-differ = the passwords differ
term-password-unread = cannot read the password

## The account

term-whoami = You are { $name } on { $server }, id { $id }.
term-login-as-guest = You are { $name }. { term-guest-stays }
# The answer that agrees is `y` in every language.
term-login-confirm = Log in all the same? [y/N]
term-login-declined = you are still a guest; `lozenge register` gives this one a password
term-not-logged-in = You are not logged in.
term-logout-guest = a guest cannot log in again: use `lozenge register` first, or add --yes
term-logged-out = You are logged out.
term-renamed = From here on, log in as { $name }.
term-guest-has-no-password = a guest has no password: use `lozenge register`
term-password-changed = Your password is changed, and your other devices are logged out.
term-tokens-still-work = API tokens still work: `lozenge tokens` lists them.
term-delete-confirm = this deletes { $name } for good: add --yes
term-deleted = Your account is deleted. Its matches stay, without your name.

## Tokens

term-token-api = API: { $label }
term-token-this-device = this device
term-token-other-device = another device
# $which is one of the last two, and $name is what the device calls itself.
term-token-named =
    { $push ->
        [yes] { $which }: { $name }, with push
       *[no] { $which }: { $name }
    }
term-tokens-empty = None.
term-token-shown-once = This token is shown only once.
term-token-revoked = The token is revoked.

## Muting

term-mutes-empty = You have muted nobody.
term-unmuted = You will see what { $name } says.
