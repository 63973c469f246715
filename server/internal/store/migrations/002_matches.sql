-- First come, first served: so a queue holds at most one player, who waits on one replica.
CREATE TABLE queues (
    name     TEXT PRIMARY KEY,
    match_id TEXT NOT NULL,
    replica  TEXT NOT NULL,
    cabinet  TEXT NOT NULL, -- empty for a TCP client
    hello    TEXT NOT NULL,
    since    BIGINT NOT NULL,
    seen     BIGINT NOT NULL
);

-- Messages from one replica to another, deleted as they are read. A move must not wait for the disk.
CREATE UNLOGGED TABLE mail (
    seq     BIGSERIAL PRIMARY KEY,
    replica TEXT NOT NULL,
    sent    BIGINT NOT NULL,
    body    TEXT NOT NULL
);
CREATE INDEX mail_for_replica ON mail (replica);

-- Matches in which at least one cabinet played.
CREATE TABLE matches (
    id         TEXT PRIMARY KEY,
    replica    TEXT NOT NULL,
    game       TEXT NOT NULL,
    mode       TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    started    BIGINT NOT NULL,
    result     TEXT NOT NULL DEFAULT 'null'
);

CREATE TABLE match_seats (
    match_id TEXT NOT NULL REFERENCES matches,
    seat     INTEGER NOT NULL,
    venue    TEXT NOT NULL, -- empty for a TCP client
    cabinet  TEXT NOT NULL,
    player   TEXT NOT NULL, -- empty once erased
    digest   TEXT NOT NULL,
    started  BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX match_seats_of_venue ON match_seats (venue, started);
