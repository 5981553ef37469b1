-- Stores $3 ended matches of every kind among the players $1 and in the club $2, by the seed that is set.
-- They end within the hour that begins $4 hours ago, some at the same moment. If $5, some deals
-- are still secret. They have no logs.
WITH drawn AS MATERIALIZED (
    SELECT md5(random()::text)::uuid AS id,
           CASE WHEN random() < 0.8 THEN 'combat' ELSE 'fantan' END AS game,
           date_trunc('minute', now()) - $4 * interval '1 hour' + floor(random() * 50) * interval '1 minute' AS at,
           ARRAY(SELECT player FROM unnest($1::uuid[]) AS player WHERE n > 0 ORDER BY random()
                 LIMIT 1 + (n % 5 > 0)::integer + (n % 5 > 3)::integer) AS players,
           CASE WHEN NOT $5 OR random() < 0.95 THEN CASE WHEN random() < 0.65 THEN 'public' ELSE 'private' END
                WHEN random() < 0.5 THEN 'daily' ELSE 'sealed' END AS kind,
           CASE WHEN random() < 0.5 THEN $2::uuid END AS club_id, random() < 0.5 AS members_see,
           random() AS oddity
    FROM generate_series(1, $3) AS n
), made AS (
    INSERT INTO matches (id, code, game, rules, seats, options, settings, secret, created_at, status,
                         players, public_at, sealed, started_at, ended_at, club_id, members_see)
    SELECT id, id, game, 1, 3, '{}', '{}', '', at, CASE WHEN oddity < 0.05 THEN 'aborted' ELSE 'finished' END,
           players, CASE kind WHEN 'public' THEN 'epoch' WHEN 'daily' THEN now() + interval '1 day' END,
           kind = 'sealed', at, at, club_id, CASE WHEN club_id IS NOT NULL THEN members_see END
    FROM drawn
), placed AS MATERIALIZED (
    -- The first player mostly wins, so that there are long runs.
    SELECT id, game, oddity, player,
           CASE WHEN random() < CASE WHEN player = ($1::uuid[])[1] THEN 0.8 ELSE 0.5 END THEN 1 ELSE 2 END AS rank
    FROM drawn, unnest(players) AS player
), seated AS (
    -- Some are aborted, and some are practices, which have ranks but no results.
    INSERT INTO match_players (match_id, player_id, game, status, rank, result)
    SELECT id, player, game, CASE WHEN oddity < 0.05 THEN 'aborted' ELSE 'finished' END,
           CASE WHEN oddity >= 0.05 THEN rank END,
           CASE WHEN oddity < 0.1 THEN NULL WHEN rank = 2 THEN 'loss' WHEN oddity < 0.15 THEN 'draw' ELSE 'win' END
    FROM placed
)
-- A tournament's match that is forfeited as it is made is no meeting.
INSERT INTO meetings SELECT a, b, id FROM drawn, unnest(players) AS a, unnest(players) AS b
WHERE a <> b AND oddity < 0.95
