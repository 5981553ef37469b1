CREATE TABLE clubs (
    id         uuid PRIMARY KEY,
    -- Null once it has been disbanded. Its row stays for its matches and tournaments.
    code       text UNIQUE,
    name       text NOT NULL,
    closed     boolean NOT NULL,
    chat       boolean NOT NULL DEFAULT true,
    created_at timestamptz NOT NULL DEFAULT date_trunc('milliseconds', now())
);
CREATE INDEX clubs_open ON clubs (id) WHERE NOT closed;

CREATE TABLE club_members (
    club_id   uuid REFERENCES clubs,
    player_id uuid REFERENCES players,
    -- One who has left keeps a row, so that leaving neither lifts nor dodges a silence or a removal.
    role      text NOT NULL CHECK (role IN ('organiser', 'member', 'removed', 'left')),
    belongs   boolean NOT NULL GENERATED ALWAYS AS (role IN ('organiser', 'member')) STORED,
    silenced  boolean NOT NULL DEFAULT false,
    -- Whether the club made their account, and so can reset its password.
    managed   boolean NOT NULL DEFAULT false,
    PRIMARY KEY (club_id, player_id)
);
CREATE INDEX club_members_player ON club_members (player_id);

ALTER TABLE matches
    ADD club_id     uuid,
    -- In a club: false if its host has made it private, as against the club's being closed.
    ADD members_see boolean;
CREATE INDEX matches_club ON matches (club_id, id) WHERE club_id IS NOT NULL;
CREATE INDEX matches_club_lobbies ON matches (club_id, id) WHERE club_id IS NOT NULL AND status = 'waiting';
