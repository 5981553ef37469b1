-- Derived from the log, like the columns beside them.
ALTER TABLE matches
    -- The number of seats after an early start; null for all of `seats`.
    ADD started_with smallint,
    -- Set when the operator aborts a damaged match: the last entry that replays.
    ADD intact       integer;

UPDATE matches SET started_with = nullif((
    SELECT sum(CASE other ->> 'type' WHEN 'joined' THEN 1 WHEN 'left' THEN -1 END)
    FROM match_log WHERE match_id = id AND other IS NOT NULL
), seats)
WHERE started_at IS NOT NULL AND seats > 2 AND cardinality(players) < seats;

ALTER TABLE match_players
    -- Since when the player has been on the match's live clock, while they are.
    ADD live_since timestamptz,
    -- Whether they had the match aborted under other people.
    ADD walked_out boolean NOT NULL DEFAULT false;

UPDATE match_players SET live_since = started_at FROM matches
WHERE id = match_id AND matches.status = 'playing' AND settings #>> '{clock,type}' = 'live';

-- A player seeks in several pools at once.
ALTER TABLE seeks
    DROP CONSTRAINT seeks_pkey,
    ADD PRIMARY KEY (player_id, pool),
    -- Nobody is matched with the player before this.
    ADD held_until timestamptz NOT NULL DEFAULT now(),
    -- The live match that began meanwhile, and so ended the seek.
    ADD ended_by   uuid REFERENCES matches;

-- The `Idempotency-Key` of each request that opened a lobby in the last day.
CREATE TABLE match_keys (
    player_id  uuid REFERENCES players,
    key        text,
    request    jsonb NOT NULL,
    match_id   uuid NOT NULL REFERENCES matches,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player_id, key)
);
CREATE INDEX match_keys_age ON match_keys (created_at);
