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
