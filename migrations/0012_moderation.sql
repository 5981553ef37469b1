-- A line that a moderator has removed keeps its text, so that the removal can be undone.
ALTER TABLE chat ADD hidden boolean NOT NULL DEFAULT false;

-- Neither of these tables has a foreign key to `players`, since both outlast an account.
CREATE TABLE reports (
    -- A version 7 UUID, so the order of ids is the order of time.
    id          uuid PRIMARY KEY,
    at          timestamptz NOT NULL DEFAULT now(),
    subject     text NOT NULL,
    reporter_id uuid,
    player_id   uuid NOT NULL,
    match_id    uuid,
    line        integer,
    reason      text NOT NULL,
    -- The player, and the chat, as they then were.
    player      jsonb NOT NULL,
    evidence    jsonb NOT NULL,
    closed_by   uuid
);
CREATE INDEX reports_queue ON reports ((closed_by IS NULL), id);
CREATE INDEX reports_age ON reports (at);
CREATE INDEX reports_player ON reports (player_id);
CREATE INDEX reports_reporter ON reports (reporter_id);

-- The moderators' log. An act is in force until it is undone or its time is up.
CREATE TABLE acts (
    id            uuid PRIMARY KEY,
    at            timestamptz NOT NULL DEFAULT now(),
    kind          text NOT NULL,
    -- Null for the operator.
    moderator_id  uuid,
    reason        text NOT NULL,
    player_id     uuid NOT NULL,
    until         timestamptz,
    match_id      uuid,
    line          integer,
    -- The removed line's text, or the name that was replaced.
    former        text,
    report_id     uuid,
    undone_at     timestamptz,
    undone_by     uuid,
    undone_reason text
);
CREATE INDEX acts_player ON acts (player_id, id);

-- The bans there are, each under a version 7 UUID of its time.
INSERT INTO acts (id, at, kind, reason, player_id)
SELECT (lpad(to_hex((extract(epoch FROM banned_at) * 1000)::bigint), 12, '0') || '7'
        || right(replace(gen_random_uuid()::text, '-', ''), 19))::uuid,
       banned_at, 'ban', '', id
FROM players WHERE banned_at IS NOT NULL;
