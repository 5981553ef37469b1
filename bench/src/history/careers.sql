-- Stores $4 rated matches of the player $1 over a year, without logs. A third are against $2, and the
-- rest against 2,000 others. One in seven is private, and one in four is in the club $3.
WITH drawn AS MATERIALIZED (
    SELECT n, at, random() < 0.6 AS won, CASE WHEN n % 5 = 0 THEN 'baseball' ELSE 'combat' END AS game,
           (lpad(to_hex((extract(epoch FROM at) * 1000)::bigint), 12, '0') || '7'
               || right(md5(random()::text), 19))::uuid AS id,
           CASE WHEN n % 3 = 0 THEN $2::uuid ELSE md5((n % 2000)::text)::uuid END AS other
    FROM generate_series(1, $4) AS n,
         LATERAL (SELECT now() - interval '1 hour' - interval '365 days' * (1 - n / $4::float) AS at) AS time
), made AS (
    INSERT INTO matches (id, code, game, rules, seats, options, settings, secret, created_at, status,
                         players, public_at, started_at, ended_at, club_id, members_see)
    SELECT id, id, game, 1, 2, '{}', '{}', '', at, 'finished', ARRAY[$1::uuid, other],
           CASE WHEN n % 7 > 0 THEN 'epoch'::timestamptz END, at, at,
           CASE WHEN n % 4 = 0 THEN $3::uuid END, CASE WHEN n % 4 = 0 THEN n % 7 > 0 END
    FROM drawn
), seated AS (
    INSERT INTO match_players (match_id, player_id, game, status, result, rank, rating, rating_change, rated_number)
    SELECT id, player, game, 'finished', CASE WHEN wins THEN 'win' ELSE 'loss' END, 2 - wins::integer,
           1500, CASE WHEN wins THEN 10 ELSE -10 END, n
    FROM drawn, LATERAL (VALUES ($1::uuid, won), (other, NOT won)) AS seat (player, wins)
)
INSERT INTO meetings SELECT $1::uuid, other, id FROM drawn UNION ALL SELECT other, $1::uuid, id FROM drawn
