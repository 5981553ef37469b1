CREATE TABLE matches (
    -- A version 7 UUID of created_at, so the order of ids is the order of time.
    id         uuid PRIMARY KEY,
    code       text NOT NULL UNIQUE,
    game       text NOT NULL,
    rules      integer NOT NULL,
    seats      smallint NOT NULL,
    options    jsonb NOT NULL,
    settings   jsonb NOT NULL,
    secret     text NOT NULL,
    -- The tally before this match, if it is a rematch.
    series     jsonb,
    daily_day  date,
    redeals    integer,
    created_at timestamptz NOT NULL,

    -- The rest is derived from the log, for queries, and commits with the entry `seq`.
    seq        integer NOT NULL DEFAULT 0,
    status     text NOT NULL DEFAULT 'waiting'
               CHECK (status IN ('waiting', 'playing', 'finished', 'aborted')),
    players    uuid[] NOT NULL DEFAULT '{}',
    has_bots   boolean NOT NULL DEFAULT false,
    assisted   boolean NOT NULL DEFAULT false,
    -- When outsiders may first see it in a list; null for not yet, or never.
    public_at  timestamptz,
    -- No deadline or bot's turn falls before this, whichever moves people make meanwhile.
    due_at     timestamptz,
    started_at timestamptz,
    ended_at   timestamptz
);
CREATE INDEX matches_game ON matches (game, id);
CREATE INDEX matches_status ON matches (status, id);
CREATE INDEX matches_game_status ON matches (game, status, id);
CREATE INDEX matches_due ON matches (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX matches_daily ON matches (game, daily_day) WHERE daily_day IS NOT NULL;

-- A match is its log, and the primary key decides every race. There is no foreign key, because
-- checking one would lock the match's row on every move.
CREATE TABLE match_log (
    match_id uuid,
    at       timestamptz NOT NULL,
    seq      integer,
    -- A move has a seat and its notation. Any other entry is JSON.
    seat     smallint,
    move     text,
    other    jsonb,
    PRIMARY KEY (match_id, seq),
    CHECK ((move IS NULL) <> (other IS NULL) AND (move IS NULL) = (seat IS NULL))
);

-- Who sits in which match, for a player's history. Derived from the log.
CREATE TABLE match_players (
    match_id      uuid REFERENCES matches,
    player_id     uuid REFERENCES players,
    game          text NOT NULL,
    status        text NOT NULL,
    result        text CHECK (result IN ('win', 'loss', 'draw')),
    rank          smallint,
    score         integer,
    -- The rating before the match, and what a rated result did to it.
    rating        integer,
    rating_change integer,
    PRIMARY KEY (match_id, player_id)
);
CREATE INDEX match_players_player ON match_players (player_id, match_id);
CREATE INDEX match_players_game ON match_players (player_id, game, match_id);
CREATE INDEX match_players_status ON match_players (player_id, status, match_id);
CREATE INDEX match_players_result ON match_players (player_id, result, match_id)
    WHERE result IS NOT NULL;

-- Each ordered pair of people in a match that has begun.
CREATE TABLE meetings (
    player_id   uuid,
    opponent_id uuid,
    match_id    uuid REFERENCES matches,
    PRIMARY KEY (player_id, opponent_id, match_id)
);

-- A log of its own. Deleting a line empties it, and adds a row that tells every node so.
CREATE TABLE chat (
    match_id  uuid REFERENCES matches,
    number    integer,
    at        timestamptz NOT NULL DEFAULT now(),
    player_id uuid REFERENCES players,
    spectator boolean NOT NULL DEFAULT false,
    text      text,
    removes   integer,
    PRIMARY KEY (match_id, number)
);
CREATE INDEX chat_player ON chat (player_id, match_id, number);
