ALTER TABLE notices
    -- Set for a notification, and only for one.
    ADD unread boolean,
    -- The last entry of its match's log then. What follows that may answer it.
    ADD entry  integer;
DROP INDEX notices_age;
CREATE INDEX notices_age ON notices (at) WHERE unread IS NULL;
CREATE INDEX notices_inbox ON notices (player_id, seq) WHERE unread IS NOT NULL;
CREATE INDEX notices_inbox_age ON notices (at) WHERE unread IS NOT NULL;

-- Keys that all nodes share, each made by the first to need it.
CREATE TABLE server_keys (
    name   text PRIMARY KEY,
    secret bytea NOT NULL
);

ALTER TABLE tokens ADD device text;

-- A session's Web Push subscription, which ends with it.
CREATE TABLE push_subscriptions (
    token_id  uuid PRIMARY KEY REFERENCES tokens ON DELETE CASCADE,
    player_id uuid NOT NULL,
    endpoint  text NOT NULL UNIQUE,
    p256dh    bytea NOT NULL,
    auth      bytea NOT NULL
);
CREATE INDEX push_subscriptions_player ON push_subscriptions (player_id);

CREATE TABLE emails (
    player_id   uuid PRIMARY KEY REFERENCES players,
    -- Several players may share one, as a family does.
    address     text NOT NULL,
    state       text NOT NULL CHECK (state IN ('queued', 'delayed', 'refused', 'sent', 'confirmed')),
    -- It is in every mail, and can only stop them, so it is kept as it is.
    unsubscribe text NOT NULL UNIQUE
);
CREATE INDEX emails_address ON emails (lower(address));

-- Codes that work once: recovery codes, mailed links and links for another device.
CREATE TABLE codes (
    -- The code's SHA-256. The code itself is never stored.
    hash       bytea PRIMARY KEY,
    player_id  uuid NOT NULL REFERENCES players,
    purpose    text NOT NULL CHECK (purpose IN ('recovery', 'confirm', 'reset', 'device')),
    -- The session that a device's link comes from, and ends with.
    token_id   uuid REFERENCES tokens ON DELETE CASCADE,
    expires_at timestamptz
);
CREATE INDEX codes_player ON codes (player_id);
CREATE INDEX codes_token ON codes (token_id) WHERE token_id IS NOT NULL;
CREATE INDEX codes_expiry ON codes (expires_at) WHERE expires_at IS NOT NULL;
