-- Copies the matches in `originals` until there are `bench.matches`, spread evenly over a year.

-- The copies are consistent by construction, so checking their foreign keys would only take time.
SET session_replication_role = replica;
SET work_mem = '256MB';
SELECT setseed(0);

INSERT INTO players (id, name)
SELECT lpad(to_hex(n), 32, '0')::uuid, 'Player ' || n FROM generate_series(1, 1000) AS n;

CREATE TEMPORARY TABLE copies AS
WITH drawn AS MATERIALIZED (
    SELECT n, floor(random() * 100) AS slot, random() AS who,
           now() - interval '365 days' * (1 - n / current_setting('bench.matches')::float) AS at
    FROM generate_series(1, current_setting('bench.matches')::integer) AS n
)
SELECT (lpad(to_hex((extract(epoch FROM at) * 1000)::bigint), 12, '0') || '7000' || '8'
           || lpad(to_hex(n), 15, '0'))::uuid AS id,
       'Z' || upper(lpad(to_hex(n), 7, '0')) AS code, at, originals.id AS original,
       players[1] AS old_first, players[2] AS old_second,
       lpad(to_hex(CASE WHEN who < 0.2 THEN 1 ELSE 3 + n % 499 END), 32, '0')::uuid AS first,
       lpad(to_hex(CASE WHEN who < 0.2 / 3 THEN 2 ELSE 502 + n % 491 END), 32, '0')::uuid AS second
FROM drawn JOIN originals USING (slot) JOIN matches USING (id)
ORDER BY n;
ANALYZE copies;

INSERT INTO match_log (match_id, seq, at, seat, move, other)
SELECT id, seq, entry.at, seat, move,
       CASE (other #>> '{occupant,person}')::uuid
           WHEN old_first THEN jsonb_set(other, '{occupant,person}', to_jsonb(first))
           WHEN old_second THEN jsonb_set(other, '{occupant,person}', to_jsonb(second))
           ELSE other END
FROM copies JOIN match_log AS entry ON match_id = original ORDER BY id, seq;

INSERT INTO match_players (match_id, player_id, game, status, result, rank, score, count_at)
SELECT id, CASE player_id WHEN old_first THEN first ELSE second END, game, status, result, rank, score,
       CASE WHEN rank IS NULL THEN count_at END
FROM copies JOIN match_players ON match_id = original ORDER BY id;

-- The server counts them as it does after an upgrade, which is the quickest way.
INSERT INTO tallies (player_id, game, owed)
SELECT player_id, game, count(*) FROM match_players WHERE rank IS NOT NULL AND count_at IS NULL
GROUP BY player_id, game ON CONFLICT DO NOTHING;

INSERT INTO meetings SELECT first, second, id FROM copies UNION ALL SELECT second, first, id FROM copies;

INSERT INTO matches (id, code, game, rules, seats, options, settings, secret, created_at, seq,
                     status, players, public_at, started_at, ended_at)
SELECT copies.id, copies.code, game, rules, seats, options, settings, secret, at, seq,
       status, ARRAY[first, second], public_at, started_at, ended_at
FROM copies JOIN matches ON matches.id = original ORDER BY copies.id;
