ALTER TABLE players
    -- The name in public view.
    ADD shown      text NOT NULL GENERATED ALWAYS AS (
        CASE WHEN banned_at IS NOT NULL AND deleted_at IS NULL THEN 'Banned player' ELSE name END
    ) STORED,
    -- Whether a program plays under the account.
    ADD bot        boolean NOT NULL DEFAULT false,
    ADD moderator  boolean NOT NULL DEFAULT false,
    -- Whether they have ever blocked or been blocked. For most, that spares the door a query.
    ADD in_blocks  boolean NOT NULL DEFAULT false,
    -- Their last holiday, and the days that they have taken in the year in which it began.
    ADD away_from  timestamptz,
    ADD away_until timestamptz,
    ADD away_days  integer NOT NULL DEFAULT 0;
CREATE INDEX players_banned ON players (banned_at) WHERE banned_at IS NOT NULL;
CREATE INDEX players_moderator ON players (id) WHERE moderator;
CREATE INDEX players_any_prefix ON players (coalesce(name_key, lower(name)) text_pattern_ops)
    WHERE deleted_at IS NULL;

CREATE TABLE follows (
    player_id uuid REFERENCES players,
    other_id  uuid REFERENCES players,
    PRIMARY KEY (player_id, other_id)
);
CREATE INDEX follows_other ON follows (other_id);

CREATE TABLE blocks (
    player_id uuid REFERENCES players,
    other_id  uuid REFERENCES players,
    PRIMARY KEY (player_id, other_id)
);
CREATE INDEX blocks_other ON blocks (other_id);

-- What a player has chosen. Whatever is not here has its default.
CREATE TABLE preferences (
    player_id uuid PRIMARY KEY REFERENCES players,
    chosen    jsonb NOT NULL
);

-- Who has a socket on each node, or has just had one.
CREATE TABLE attendance (
    player_id uuid,
    node_id   uuid,
    online    boolean NOT NULL,
    -- Whether any of those sockets is in front of them, and when one last was.
    looking   boolean NOT NULL,
    looked_at timestamptz,
    PRIMARY KEY (player_id, node_id)
);

-- Who is invited to an open match, or hosts it without a seat. Derived from the log.
CREATE TABLE ties (
    player_id uuid REFERENCES players,
    match_id  uuid REFERENCES matches,
    invited   boolean NOT NULL,
    -- The entry with which it was stored.
    seq       integer NOT NULL,
    PRIMARY KEY (player_id, match_id)
);
CREATE INDEX ties_match ON ties (match_id);

-- Standing orders are secret, so they are not in the log, whose length everybody sees.
CREATE TABLE orders (
    match_id  uuid REFERENCES matches,
    player_id uuid REFERENCES players,
    standing  text,
    moves     text[] NOT NULL,
    -- The entry after which they were given.
    after     integer NOT NULL,
    PRIMARY KEY (match_id, player_id)
);
CREATE INDEX orders_player ON orders (player_id);

ALTER TABLE seeks ADD programs boolean NOT NULL DEFAULT false;
