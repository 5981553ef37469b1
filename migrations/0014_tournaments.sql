CREATE TABLE tournaments (
    -- A version 7 UUID of created_at, so the order of ids is the order of time.
    id           uuid PRIMARY KEY,
    code         text NOT NULL UNIQUE,
    name         text NOT NULL,
    organiser_id uuid NOT NULL REFERENCES players,
    club_id      uuid REFERENCES clubs,
    settings     jsonb NOT NULL,
    created_at   timestamptz NOT NULL,

    -- The rest is derived from the log, for lists, and commits with each entry.
    status       text NOT NULL DEFAULT 'waiting' CHECK (status IN ('waiting', 'playing', 'finished')),
    round        integer NOT NULL DEFAULT 0,
    rounds       integer,
    entrants     integer NOT NULL DEFAULT 0,
    bots         integer NOT NULL DEFAULT 0
);
CREATE INDEX tournaments_club ON tournaments (club_id, id);
CREATE INDEX tournaments_status ON tournaments (club_id, status, id);
CREATE INDEX tournaments_organiser ON tournaments (organiser_id, id);

-- A tournament is its log, and the primary key decides every race.
CREATE TABLE tournament_log (
    tournament_id uuid,
    at            timestamptz NOT NULL,
    seq           integer,
    entry         jsonb NOT NULL,
    PRIMARY KEY (tournament_id, seq)
);

-- Who is in the standings of which tournament. Derived from the log.
CREATE TABLE entrants (
    player_id     uuid REFERENCES players,
    tournament_id uuid REFERENCES tournaments,
    PRIMARY KEY (player_id, tournament_id)
);

ALTER TABLE matches
    ADD tournament_id uuid,
    -- In a tournament: whether other tables have its deal.
    ADD shared        boolean,
    -- Whether they may still be playing it. Derived from the log.
    ADD sealed        boolean NOT NULL DEFAULT false;
CREATE INDEX matches_sealed ON matches (id) WHERE sealed;
