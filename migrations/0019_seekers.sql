-- Whether others can come upon the seek: it waits, and any hold is over before it would lapse.
-- Repeating an ask leaves this as it is, and so writes to no index.
ALTER TABLE seeks ADD listed boolean NOT NULL GENERATED ALWAYS AS (
    match_id IS NULL AND ended_by IS NULL AND held_until - seen_at < interval '5 seconds'
) STORED;

-- Each pool in the order of ratings, so that an ask reads only its neighbours.
CREATE INDEX seeks_listed ON seeks (jsonb_hash_extended(pool, 0), rating, since) WHERE listed;
-- Downward too, the longest waiting come first.
CREATE INDEX seeks_listed_down ON seeks (jsonb_hash_extended(pool, 0), rating DESC, since) WHERE listed;
DROP INDEX seeks_waiting;
