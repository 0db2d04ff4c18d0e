-- When each puzzle was answered, in Unix time. Earlier answers are put at noon UTC.
ALTER TABLE puzzle_answers ADD COLUMN answered_at REAL NOT NULL DEFAULT 0;
UPDATE puzzle_answers SET answered_at = strftime('%s', day, '+12 hours');

-- A position that someone posted with "What would you throw?". Its id is that of their tap.
CREATE TABLE polls (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    deal INTEGER NOT NULL,
    step INTEGER NOT NULL                 -- 0 is the throw, and 1 the deal's first card
);
CREATE INDEX polls_by_game ON polls (game_id);

CREATE TABLE poll_answers (
    poll_id INTEGER NOT NULL REFERENCES polls ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    cards TEXT NOT NULL,
    PRIMARY KEY (poll_id, user_id)
) WITHOUT ROWID;
CREATE INDEX poll_answers_by_person ON poll_answers (user_id);
