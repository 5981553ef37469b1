CREATE TABLE players (
    id            uuid PRIMARY KEY,
    name          text NOT NULL,
    -- The name without letter case or Unicode form, by which one logs in.
    name_key      text,
    -- The name with look-alike letters made one, so that nobody can pass for another.
    look_key      text,
    -- Set for a registered player, and only for one.
    password_hash text,
    created_at    timestamptz NOT NULL DEFAULT now(),
    banned_at     timestamptz,
    deleted_at    timestamptz,
    kind          text NOT NULL GENERATED ALWAYS AS (
        CASE WHEN deleted_at IS NOT NULL THEN 'deleted'
             WHEN password_hash IS NOT NULL THEN 'registered'
             ELSE 'guest' END
    ) STORED
);
CREATE UNIQUE INDEX players_registered_name ON players (name_key) WHERE password_hash IS NOT NULL;
CREATE UNIQUE INDEX players_registered_look ON players (look_key) WHERE password_hash IS NOT NULL;
CREATE INDEX players_guest_name ON players (name_key) WHERE password_hash IS NULL;
CREATE INDEX players_guest_look ON players (look_key) WHERE password_hash IS NULL;

CREATE TABLE tokens (
    id         uuid PRIMARY KEY,
    -- The token's SHA-256. The token itself is never stored.
    hash       bytea NOT NULL UNIQUE,
    player_id  uuid NOT NULL REFERENCES players,
    -- Set for an API token, and only for one.
    label      text,
    created_at timestamptz NOT NULL DEFAULT now(),
    -- A revoked token stays for a day, so that every node learns to close its sockets.
    revoked_at timestamptz
);
CREATE INDEX tokens_player ON tokens (player_id);
CREATE INDEX tokens_revoked ON tokens (revoked_at) WHERE revoked_at IS NOT NULL;

CREATE TABLE mutes (
    player_id uuid REFERENCES players,
    muted_id  uuid REFERENCES players,
    PRIMARY KEY (player_id, muted_id)
);
CREATE INDEX mutes_muted ON mutes (muted_id);
