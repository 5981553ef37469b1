-- The language of a player's mail and pushes. It is kept out of `chosen`, in which an older node
-- would refuse a field that it does not know.
ALTER TABLE preferences ADD language text;
