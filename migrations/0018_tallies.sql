-- With a long history this holds up play. It stops the heartbeats too, so clocks get the time back.
LOCK TABLE nodes IN EXCLUSIVE MODE;

-- When next to try to count this result into the tables below; null once it is in them. By its
-- default, a node that knows nothing of this column leaves its results to be counted as well.
ALTER TABLE match_players ADD count_at timestamptz;
ALTER TABLE match_players ALTER count_at SET DEFAULT 'epoch';
UPDATE match_players SET count_at = DEFAULT WHERE status IN ('waiting', 'playing');
CREATE INDEX match_players_uncounted ON match_players (player_id, game, count_at)
    WHERE count_at IS NOT NULL AND rank IS NOT NULL;

CREATE INDEX match_players_rated ON match_players (player_id, game, rated_number)
    WHERE rating_change IS NOT NULL;

-- A player's results and streaks in one game, as they and as strangers see them.
CREATE TABLE tallies (
    player_id uuid,
    game      text,
    -- The last match that has been counted.
    ended_at  timestamptz NOT NULL DEFAULT 'epoch',
    match_id  uuid NOT NULL DEFAULT '00000000-0000-0000-0000-000000000000',
    ledger    jsonb NOT NULL DEFAULT '{}',
    -- Above 0, nothing has been counted, whatever `count_at` says, and about so many results wait.
    owed      integer NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, game)
) WITH (fillfactor = 80);
INSERT INTO tallies (player_id, game, owed)
SELECT player_id, game, count(*) FROM match_players WHERE rank IS NOT NULL GROUP BY player_id, game;
CREATE INDEX tallies_owed ON tallies (owed) WHERE owed > 0;

-- The same, as seen by one who has shared a private match with the player.
CREATE TABLE private_tallies (
    player_id uuid,
    game      text,
    viewer_id uuid,
    -- Whether the player's next public result that is no win must be written here too.
    is_open   boolean NOT NULL,
    insight   jsonb NOT NULL,
    PRIMARY KEY (player_id, game, viewer_id)
);
CREATE INDEX private_tallies_open ON private_tallies (player_id, game) WHERE is_open;

-- How often a player placed above, below and level with an opponent, whose id is the greater.
CREATE TABLE pair_tallies (
    player_id   uuid,
    opponent_id uuid,
    -- The nil id for public matches. Private ones are under `player_id` for the two of them, and
    -- again under each other person who sat there.
    viewer_id   uuid,
    game        text,
    wins        integer NOT NULL,
    losses      integer NOT NULL,
    draws       integer NOT NULL,
    PRIMARY KEY (player_id, opponent_id, viewer_id, game)
) WITH (fillfactor = 80);

-- What a player's results add to a club's standings.
CREATE TABLE club_tallies (
    player_id uuid,
    club_id   uuid,
    game      text,
    -- Who sees them: 0 anyone, 1 members, 2 organisers.
    sight     smallint,
    wins      integer NOT NULL,
    losses    integer NOT NULL,
    draws     integer NOT NULL,
    PRIMARY KEY (player_id, club_id, game, sight)
);

CREATE INDEX tournaments_unfinished ON tournaments (organiser_id) WHERE status <> 'finished';
CREATE INDEX tournaments_club_unfinished ON tournaments (club_id) WHERE status <> 'finished';
