-- A review and its mistakes name their player, and a review that is still to be worked out is a
-- row that is waiting.
ALTER TABLE reviews ADD COLUMN user_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE reviews ADD COLUMN waiting INTEGER NOT NULL DEFAULT 0;
ALTER TABLE mistakes ADD COLUMN user_id INTEGER NOT NULL DEFAULT 0;

UPDATE reviews SET user_id = seats.user_id FROM seats
WHERE seats.game_id = reviews.game_id AND seats.seat = reviews.seat;
UPDATE mistakes SET user_id = seats.user_id FROM seats
WHERE seats.game_id = mistakes.game_id AND seats.seat = mistakes.seat;

INSERT OR IGNORE INTO reviews (game_id, seat, user_id, hinted, waiting)
SELECT game_id, seat, user_id, CASE WHEN json_valid(facts) THEN json_extract(facts, '$.hinted') END, 1
FROM unreviewed JOIN seats USING (game_id) JOIN games ON id = game_id WHERE user_id > 0;
DROP TABLE unreviewed;

CREATE INDEX reviews_by_person ON reviews (user_id);
CREATE INDEX reviews_waiting ON reviews (game_id) WHERE waiting;
CREATE INDEX mistakes_by_person ON mistakes (user_id);

-- An origin now has a form's number and every term, where it had only those that were unusual.
UPDATE games SET facts = json_set(facts, '$.origin', json_patch(
    '{"form":1,"notes":{},"rated":true,"hints":"against nova","level_fixed":false,"rematch":true,
      "resigning_loses_all":false,"forfeits":false,"grace":0,"closes_at":null}',
    coalesce(json_extract(facts, '$.origin'), '{}')
))
WHERE json_valid(facts);

-- Its notes now have names, where they had places in a list.
UPDATE games SET facts = json_set(facts, '$.origin.notes', json_object(
    'best_of', json_extract(facts, '$.origin.notes[0]'),
    'skunks', json_extract(facts, '$.origin.notes[1]'),
    'first_wins', json_extract(facts, '$.origin.notes[2]'),
    'second_wins', json_extract(facts, '$.origin.notes[3]')
))
WHERE origin_kind = 'match' AND json_valid(facts);

UPDATE games SET facts = json_set(facts, '$.origin.notes', json_object(
    'round', json_extract(facts, '$.origin.notes[0]'),
    'rounds', json_extract(facts, '$.origin.notes[1]'),
    'best_of', json_extract(facts, '$.origin.notes[2]'),
    'first_wins', json_extract(facts, '$.origin.notes[3]'),
    'second_wins', json_extract(facts, '$.origin.notes[4]')
))
WHERE origin_kind = 'event' AND json_valid(facts);

-- Has a row from when a backup is first opened as the database until it has been made safe.
CREATE TABLE restored (pending INTEGER PRIMARY KEY);

-- Each trouble that the application's owner has been told of, and that has not yet ended.
CREATE TABLE owner_told (ailment TEXT PRIMARY KEY) WITHOUT ROWID;

-- A club's seasons, once its organiser has set a line or a season has ended. Until then it is in
-- the same season as the server's other boards.
CREATE TABLE club_seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    line INTEGER NOT NULL, -- the game points in nine games that a night must reach
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;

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

-- A weekly night keeps its own time zone, so that changing the server's does not move it.
-- events/stored_form.py upgrades the rest of an event as it is read.
UPDATE events SET state = json_set(
    state, '$.zone', coalesce((SELECT zone FROM time_zones WHERE guild_id = events.guild_id), 'UTC')
)
WHERE CASE WHEN json_valid(state) THEN json_extract(state, '$.weekly') IS NOT NULL END;

-- JSON: what each player is known to have been shown of their turn, and their use of any reserve.
ALTER TABLE games ADD COLUMN turns TEXT;

-- The real seconds for which the play clock itself stood still.
ALTER TABLE stoppages ADD COLUMN downtime REAL NOT NULL DEFAULT 0;

-- No game in play has that proof yet, so each is shown again and its clock runs from then.
UPDATE games SET delivered = 0 WHERE status = 'live';

-- Whether a person's hand stops at each deal's show.
ALTER TABLE preferences ADD COLUMN shows INTEGER NOT NULL DEFAULT 1;
