-- Finished two-player games that the coach has yet to go over.
CREATE TABLE unreviewed (game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE);
INSERT INTO unreviewed SELECT id FROM games
WHERE status = 'over' AND (SELECT count(*) FROM seats WHERE game_id = id) = 2;

-- Accuracies from 0 to 100, or NULL where there was no choice to make.
CREATE TABLE reviews (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    accuracy REAL,
    throwing REAL,
    pegging REAL,
    hinted INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;

CREATE TABLE mistakes (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    deal INTEGER NOT NULL,
    step INTEGER NOT NULL,                -- 0 is the throw, and 1 the deal's first card
    habit TEXT NOT NULL,
    cost REAL NOT NULL,                   -- the chance of winning given up
    tries INTEGER NOT NULL DEFAULT 0,     -- in practice
    solved INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, seat, deal, step)
) WITHOUT ROWID;

CREATE TABLE puzzles (day TEXT PRIMARY KEY, position TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE puzzle_answers (
    user_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    guild_id INTEGER NOT NULL,            -- where it was answered; 0 in a DM
    throw TEXT NOT NULL,
    was_right INTEGER NOT NULL,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;
CREATE INDEX puzzle_answers_by_day ON puzzle_answers (day, guild_id);
