-- Sessions that are older than this column count as used when it is added.
ALTER TABLE tokens ADD used_at timestamptz NOT NULL DEFAULT now();
CREATE INDEX tokens_unused ON tokens (used_at) WHERE label IS NULL AND revoked_at IS NULL;

ALTER TABLE players
    -- Set by a ban or a deletion, until the player is out of all their open matches.
    ADD leaving boolean NOT NULL DEFAULT false,
    -- When next to ask whether this guest has expired; null for one who never will.
    ADD review_at timestamptz DEFAULT now() + interval '30 days';
CREATE INDEX players_leaving ON players (id) WHERE leaving;
CREATE INDEX players_review ON players (review_at) WHERE kind = 'guest' AND review_at IS NOT NULL;

-- Names that share a look may both be ordinary ones, so the server compares them.
DROP INDEX players_registered_look;
CREATE INDEX players_registered_look ON players (look_key) WHERE password_hash IS NOT NULL;
CREATE INDEX players_registered_prefix ON players (name_key text_pattern_ops)
    WHERE password_hash IS NOT NULL;
-- For logging in under a name whose key was made by an older rule.
CREATE INDEX players_registered_spelling ON players (lower(name)) WHERE password_hash IS NOT NULL;

ALTER TABLE match_players
    -- This was the player's nth rated match of the game, which orders their history.
    ADD rated_number integer,
    -- A deleted player's skill, kept until the others in this match have been rated against it.
    ADD mu    double precision,
    ADD sigma double precision;

-- Of matches that ended together, the one that left the present rating was rated last.
UPDATE match_players SET rated_number = numbered.number
FROM (
    SELECT match_id, player_id, row_number() OVER (
        PARTITION BY player_id, game ORDER BY is_present AND ended_at > last - interval '5 seconds', ended_at
    ) AS number
    FROM (
        SELECT match_id, player_id, seated.game, ended_at,
               seated.rating + rating_change = ratings.rating AS is_present,
               max(ended_at) OVER (PARTITION BY player_id, seated.game) AS last
        FROM match_players AS seated JOIN ratings USING (player_id, game) JOIN matches ON id = match_id
        WHERE rating_change IS NOT NULL
    ) AS rated
) AS numbered
WHERE (match_players.match_id, match_players.player_id) = (numbered.match_id, numbered.player_id);

-- Finishes what earlier deletions and bans left behind. Of a skill only its points are left, so it
-- gets a newcomer's uncertainty.
UPDATE match_players
SET mu = CASE WHEN status = 'playing' THEN 25 + (rating - 1500) / 30.0 END,
    sigma = CASE WHEN status = 'playing' AND rating IS NOT NULL THEN 25 / 3.0 END,
    rating = NULL, rating_change = NULL, rated_number = NULL
WHERE player_id IN (SELECT id FROM players WHERE deleted_at IS NOT NULL);
DELETE FROM ratings WHERE player_id IN (SELECT id FROM players WHERE deleted_at IS NOT NULL);
UPDATE chat SET text = NULL
WHERE text IS NOT NULL AND player_id IN (SELECT id FROM players WHERE deleted_at IS NOT NULL);
UPDATE players SET name = 'Deleted player', name_key = NULL, look_key = NULL
WHERE deleted_at IS NOT NULL;
UPDATE players SET leaving = true WHERE coalesce(banned_at, deleted_at) IS NOT NULL;
