-- These rows are written by the statement that writes their match's row, and no match is ever
-- deleted. Checking that again took four queries for each match.
ALTER TABLE match_players DROP CONSTRAINT match_players_match_id_fkey;
ALTER TABLE meetings DROP CONSTRAINT meetings_match_id_fkey;

-- With this a node seals the moves that it passes to the others.
ALTER TABLE nodes ADD key uuid NOT NULL DEFAULT gen_random_uuid();
