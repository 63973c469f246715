-- Migrations only add, so that a rolled-back release still opens the data.
-- For the same reason, every statement names its columns.
-- Times are Unix milliseconds. A row with boot and uptime has its time
-- corrected when the clock is set.

-- +goose Up
CREATE TABLE boots (
    id       TEXT PRIMARY KEY,
    started  INTEGER NOT NULL,
    earliest INTEGER NOT NULL, -- certainly not started before
    trusted  INTEGER NOT NULL,
    uptime   INTEGER NOT NULL  -- lasted at least
);

CREATE TABLE kept (key TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE runs (
    slot       INTEGER PRIMARY KEY AUTOINCREMENT,
    id         TEXT NOT NULL,
    state      TEXT NOT NULL,
    game       TEXT NOT NULL,
    mode       TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    board      TEXT NOT NULL,
    names      TEXT NOT NULL,
    ranked     INTEGER NOT NULL,
    cause      TEXT NOT NULL DEFAULT ''
);
CREATE UNIQUE INDEX runs_in_play ON runs (id) WHERE state = 'playing';

-- A game in play adds a chunk each second. It carries the run's standing, and the
-- table has no other index, so that the commit changes a single page of the card.
CREATE TABLE chunks (
    slot   INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    seq    INTEGER NOT NULL, -- 0 is the run's header
    points INTEGER NOT NULL,
    ticks  INTEGER NOT NULL,
    time   INTEGER NOT NULL,
    data   BLOB NOT NULL,
    PRIMARY KEY (slot, seq)
) WITHOUT ROWID;

CREATE TABLE scores (
    seq        INTEGER PRIMARY KEY AUTOINCREMENT,
    id         TEXT NOT NULL UNIQUE,
    game       TEXT NOT NULL,
    mode       TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    board      TEXT NOT NULL,
    ranked     INTEGER NOT NULL,
    player     TEXT NOT NULL,
    digest     TEXT NOT NULL,
    named      INTEGER NOT NULL DEFAULT 0,
    hidden     INTEGER NOT NULL DEFAULT 0,
    points     INTEGER NOT NULL,
    ticks      INTEGER NOT NULL,
    state_hash TEXT NOT NULL,
    won        INTEGER NOT NULL,
    progress   INTEGER NOT NULL,
    boot       TEXT NOT NULL,
    uptime     INTEGER NOT NULL,
    time       INTEGER NOT NULL
);
CREATE INDEX scores_of_player ON scores (digest, board, points DESC);
CREATE INDEX scores_of_game ON scores (game);
CREATE INDEX scores_by_time ON scores (board, time);
CREATE INDEX scores_unnamed ON scores (seq) WHERE NOT named;

CREATE TABLE films (
    score INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE,
    data  BLOB NOT NULL
);

CREATE TABLE players (digest TEXT PRIMARY KEY, name TEXT NOT NULL, latest INTEGER NOT NULL);
CREATE INDEX players_by_latest ON players (latest);
CREATE TABLE bans (digest TEXT PRIMARY KEY);

-- Each player's best score on a board, and how many of them each bucket holds.
CREATE TABLE bests (
    board  TEXT NOT NULL,
    digest TEXT NOT NULL,
    points INTEGER NOT NULL,
    bucket INTEGER NOT NULL,
    score  INTEGER NOT NULL,
    PRIMARY KEY (digest, board)
) WITHOUT ROWID;
CREATE INDEX bests_in_order ON bests (board, points DESC, score);

CREATE TABLE buckets (
    board   TEXT NOT NULL,
    bucket  INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, bucket)
) WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER best_added AFTER INSERT ON bests BEGIN
    INSERT INTO buckets (board, bucket, players) VALUES (new.board, new.bucket, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER best_removed AFTER DELETE ON bests BEGIN
    UPDATE buckets SET players = players - 1 WHERE board = old.board AND bucket = old.bucket;
END;
-- +goose StatementEnd

-- One row for each game started and each coin pulse train.
CREATE TABLE books (
    id      TEXT PRIMARY KEY,
    game    TEXT NOT NULL DEFAULT '',
    credits INTEGER NOT NULL DEFAULT 0,
    coins   INTEGER NOT NULL DEFAULT 0,
    ticks   INTEGER NOT NULL DEFAULT 0,
    boot    TEXT NOT NULL,
    uptime  INTEGER NOT NULL,
    time    INTEGER NOT NULL
);
CREATE INDEX books_by_time ON books (time);

-- Records stay after they are sent, to refill a server that has lost them.
CREATE TABLE outbox (
    seq    INTEGER PRIMARY KEY,
    id     TEXT NOT NULL UNIQUE,
    body   TEXT,  -- NULL for a score, which is read from its own table
    boot   TEXT NOT NULL,
    uptime INTEGER NOT NULL
);
