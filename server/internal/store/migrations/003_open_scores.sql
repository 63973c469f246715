-- Scores that Pixeek's REST clients registered, with no run to prove them. Only each board's leaders are kept.
CREATE TABLE open_scores (
    board  TEXT NOT NULL,
    digest TEXT NOT NULL,
    player TEXT NOT NULL,
    points BIGINT NOT NULL,
    played BIGINT NOT NULL,
    PRIMARY KEY (board, digest)
);
