-- Work that follows a commit. A job that is done is deleted.
CREATE TABLE jobs (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind       text NOT NULL,
    key        text,
    payload    jsonb NOT NULL,
    -- Null once it has been given up.
    run_at     timestamptz DEFAULT now(),
    -- The runs begun since it was last enqueued. So 0 while it is held means "run it again".
    attempts   integer NOT NULL DEFAULT 0,
    -- The worker that runs it, which puts `held_until` later for as long as it lives.
    holder     uuid,
    held_until timestamptz NOT NULL DEFAULT '-infinity',
    last_error text
);
CREATE UNIQUE INDEX jobs_key ON jobs (key, kind) WHERE key IS NOT NULL;
CREATE INDEX jobs_due ON jobs (kind, run_at);

-- How each kind stands. It hops along the index from kind to kind, however long the queue is.
CREATE VIEW job_kinds AS
WITH RECURSIVE kinds (kind) AS (
    SELECT min(kind) FROM jobs
    UNION ALL
    SELECT (SELECT min(kind) FROM jobs WHERE kind > kinds.kind) FROM kinds WHERE kind IS NOT NULL
)
SELECT kind,
       (SELECT run_at FROM jobs WHERE kind = kinds.kind AND run_at IS NOT NULL AND held_until <= now()
        ORDER BY run_at LIMIT 1) AS next_at,
       (SELECT count(*) FROM jobs WHERE kind = kinds.kind AND run_at IS NULL) AS given_up
FROM kinds WHERE kind IS NOT NULL;
