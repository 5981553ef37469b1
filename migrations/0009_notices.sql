-- How far each player's channel has come. A notice takes its number under this row's lock, so a
-- player's notices commit in order and without holes.
CREATE TABLE channels (
    player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    -- Null for a deleted player, who is told nothing more.
    seq       integer
);
INSERT INTO channels (player_id) SELECT id FROM players WHERE deleted_at IS NOT NULL;

-- Each player's latest notices. There is no foreign key, which every start and end would pay for.
CREATE TABLE notices (
    player_id uuid,
    at        timestamptz NOT NULL DEFAULT date_trunc('milliseconds', now()),
    seq       integer,
    news      jsonb NOT NULL,
    PRIMARY KEY (player_id, seq)
);
CREATE INDEX notices_age ON notices (at);
