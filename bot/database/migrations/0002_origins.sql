-- A game's origin names the feature that opened it. Its terms are in `facts`, under "origin".
ALTER TABLE games RENAME COLUMN day TO origin_key;
ALTER TABLE games ADD COLUMN origin_kind TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN embargoed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN tenure TEXT NOT NULL DEFAULT 'holds';
ALTER TABLE games ADD COLUMN play_time REAL NOT NULL DEFAULT 0;  -- updated_at, on the play clock
INSERT OR IGNORE INTO meta VALUES ('downtime', 0);

UPDATE games SET play_time = updated_at - (SELECT value FROM meta WHERE key = 'downtime')
WHERE status IN ('lobby', 'live');

UPDATE games SET origin_kind = 'match', facts = json_set(facts, '$.origin', json_object(
    'notes', json_array(
        json_extract(facts, '$.games'), json_extract(facts, '$.skunks'),
        json_extract(facts, '$.games_won[0]'), json_extract(facts, '$.games_won[1]')
    )
))
WHERE CASE WHEN json_valid(facts) THEN json_extract(facts, '$.games') > 1 END;

UPDATE games SET origin_kind = 'daily', embargoed = 1, due_at = CASE WHEN status = 'live' THEN 0 END,
    facts = json_set(
    replace(facts, '"day over"', '"time up"'), '$.origin', json_object(
        'hints', 'never', 'level_fixed', json('true'), 'rematch', json('false'),
        'resigning_loses_all', json('true'),
        'closes_at', strftime('%s', origin_key, '+1 day')
            - (SELECT value FROM meta WHERE key = 'downtime')
    )
)
WHERE origin_key IS NOT NULL AND json_valid(facts);

-- A challenge no longer keeps its channel.
DROP INDEX games_one_a_channel;
CREATE UNIQUE INDEX games_one_a_channel ON games (channel_id)
    WHERE status = 'live' AND tenure = 'holds' AND channel_id != 0;
CREATE INDEX games_open_by_channel ON games (channel_id) WHERE status IN ('lobby', 'live');
CREATE INDEX games_embargoed ON games (origin_kind, origin_key) WHERE embargoed;

-- Spans of the play clock that do not count for a shard, a server, a channel or a person.
CREATE TABLE stoppages (
    scope TEXT NOT NULL,
    began REAL NOT NULL,
    ends REAL,                            -- NULL until it is known
    reason TEXT NOT NULL,
    PRIMARY KEY (scope, began)
) WITHOUT ROWID;
INSERT OR IGNORE INTO stoppages
SELECT 'channel:' || channel_id, json_extract(facts, '$.asked_at'), NULL, 'locked' FROM games
WHERE status = 'live' AND CASE WHEN json_valid(facts) THEN json_extract(facts, '$.paused') END;

-- Where the lasting messages of any owner are.
CREATE TABLE messages (
    owner TEXT NOT NULL,
    slot TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,          -- 0 while there is none
    tag TEXT NOT NULL,
    unfinished TEXT,                      -- JSON: a post or a deletion that may not have happened
    PRIMARY KEY (owner, slot)
) WITHOUT ROWID;
INSERT INTO messages SELECT 'game:' || game_id, slot, channel_id, message_id, tag, NULL FROM posts;
DROP TABLE posts;

ALTER TABLE seats ADD COLUMN username TEXT NOT NULL DEFAULT '';
ALTER TABLE members ADD COLUMN username TEXT NOT NULL DEFAULT '';
ALTER TABLE preferences ADD COLUMN text INTEGER NOT NULL DEFAULT 0;
ALTER TABLE preferences ADD COLUMN tips INTEGER NOT NULL DEFAULT 1;
