-- Each node's heartbeat.
CREATE TABLE nodes (
    id      uuid PRIMARY KEY,
    seen_at timestamptz NOT NULL
);

-- The gaps in which no node's heart beat, which are never charged to a clock.
CREATE TABLE outages (
    began timestamptz PRIMARY KEY,
    ended timestamptz NOT NULL
);
CREATE INDEX outages_ended ON outages (ended);

-- Who watches a match on each node. It is kept only while there are several.
CREATE TABLE presence (
    match_id   uuid,
    node_id    uuid,
    online     uuid[] NOT NULL,
    spectators integer NOT NULL,
    PRIMARY KEY (match_id, node_id)
);
