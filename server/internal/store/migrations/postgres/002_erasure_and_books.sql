-- +goose Up
-- Earliest and latest bound a time that is an estimate. They are 0 in what the first release stored.
ALTER TABLE takings ADD COLUMN earliest BIGINT NOT NULL DEFAULT 0;
ALTER TABLE takings ADD COLUMN latest BIGINT NOT NULL DEFAULT 0;
CREATE INDEX estimated_takings ON takings (venue, made) WHERE earliest < latest;

-- A continue has a row of takings, but is no play. A verified run has the continues that its replay showed.
ALTER TABLE takings ADD COLUMN continues INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN continues INTEGER NOT NULL DEFAULT 0;

-- Credits that an owner added at a cabinet, and its free play going on or off. They are no takings.
CREATE TABLE adjustments (
    id        TEXT PRIMARY KEY,
    venue     TEXT NOT NULL,
    cabinet   TEXT NOT NULL,
    credits   INTEGER NOT NULL,
    free_play TEXT NOT NULL, -- 'on', 'off' or ''
    made      BIGINT NOT NULL,
    earliest  BIGINT NOT NULL,
    latest    BIGINT NOT NULL
);
CREATE INDEX adjustments_by_time ON adjustments (venue, made);

ALTER TABLE cabinets ADD COLUMN moved BOOLEAN NOT NULL DEFAULT FALSE; -- it now stands in another venue
ALTER TABLE cabinets ADD COLUMN ruled BIGINT NOT NULL DEFAULT 0;      -- the last ruling that it has obeyed
ALTER TABLE cabinets ADD COLUMN dated BIGINT NOT NULL DEFAULT 0;      -- a time that its outbox has certainly reached

ALTER TABLE rulings ADD COLUMN through TEXT NOT NULL DEFAULT 'null';  -- wire.Ruling.Through

-- An erased score is never stored again, in any venue.
CREATE TABLE erased_scores (share TEXT PRIMARY KEY, venue TEXT NOT NULL);

-- Erasures whose names may still stand in unused parts of the files, and when those are to be written afresh.
CREATE TABLE scrubs (id TEXT PRIMARY KEY, due BIGINT NOT NULL);
INSERT INTO scrubs (id, due) SELECT id, made FROM rulings WHERE action = 'erase' LIMIT 1;
