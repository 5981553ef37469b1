CREATE TABLE ratings (
    player_id uuid REFERENCES players,
    game      text,
    -- Weng-Lin's estimate and its uncertainty.
    mu        double precision NOT NULL,
    sigma     double precision NOT NULL,
    -- The estimate as players see it.
    rating    integer NOT NULL,
    matches   integer NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, game)
);
CREATE INDEX ratings_board ON ratings (game, (matches >= 5) DESC, rating DESC);

-- A player seeks one quick match at a time.
CREATE TABLE seeks (
    player_id     uuid PRIMARY KEY REFERENCES players,
    -- The game, the clock and whether it is rated.
    pool          jsonb NOT NULL,
    rating        integer NOT NULL,
    nonce_follows boolean NOT NULL,
    since         timestamptz NOT NULL,
    seen_at       timestamptz NOT NULL,
    match_id      uuid REFERENCES matches,
    -- Whether the player has been told of that match.
    told          boolean NOT NULL DEFAULT false
);
CREATE INDEX seeks_waiting ON seeks (pool) WHERE match_id IS NULL;

CREATE TABLE daily_deals (
    game    text,
    day     date,
    secret  text NOT NULL,
    redeals integer NOT NULL,
    PRIMARY KEY (game, day)
);
