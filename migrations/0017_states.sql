-- What replaying a log has led to, so that it need not be replayed again. It is only a cache: any row
-- may be deleted at any time. A long match has a state that trails its log, from which it is loaded,
-- and one that has ended has a final state, from which it is listed.
CREATE TABLE match_states (
    match_id uuid,
    is_final boolean,
    -- The entry after which it was saved.
    seq      integer NOT NULL,
    -- A node reads only the format that it writes.
    format   integer NOT NULL,
    state    bytea NOT NULL,
    -- The part that grows with the match. A final state has none.
    moves    bytea,
    PRIMARY KEY (match_id, is_final)
);
-- It is soon replaced, and compressing it would cost more than writing it.
ALTER TABLE match_states ALTER moves SET STORAGE EXTERNAL;
