-- +goose Up
-- A chunk with a state hash ends where the player of a Rush was out. The run up to there is a score, whatever becomes of the rest.
ALTER TABLE chunks ADD COLUMN state_hash TEXT NOT NULL DEFAULT '';
ALTER TABLE chunks ADD COLUMN progress INTEGER NOT NULL DEFAULT 0;

-- A line for a continue is no play. Its id is its run's, a plus sign and more.
ALTER TABLE books ADD COLUMN continued INTEGER NOT NULL DEFAULT 0;
