-- A match's review, from when it is first asked for. It names no player.
CREATE TABLE reviews (
    match_id uuid PRIMARY KEY REFERENCES matches,
    progress double precision NOT NULL DEFAULT 0,
    -- The review once it is done, or the sentence that says why it could not be made.
    review   jsonb,
    failure  jsonb,
    CHECK (review IS NULL OR failure IS NULL)
);

-- The record of a player who has tried a puzzle.
CREATE TABLE solvers (
    player_id   uuid PRIMARY KEY REFERENCES players,
    -- Glicko's estimate and its uncertainty.
    rating      double precision NOT NULL,
    deviation   double precision NOT NULL,
    tried       integer NOT NULL,
    solved      integer NOT NULL,
    -- The last day whose puzzle they solved on it, and how many days in a row end with that one.
    solved_on   date,
    streak      integer NOT NULL,
    best_streak integer NOT NULL
);

-- A player's first try at a puzzle, which alone is rated. The puzzles themselves are in the program.
CREATE TABLE puzzle_tries (
    player_id     uuid REFERENCES players,
    puzzle        text,
    solved        boolean NOT NULL,
    rating_change integer NOT NULL,
    at            timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player_id, puzzle)
);
