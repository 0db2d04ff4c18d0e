-- The tips that each person has read, as the bits of `Tip`.
CREATE TABLE tips_seen (user_id INTEGER PRIMARY KEY, tips INTEGER NOT NULL);

-- Whoever has sat down to three games has met the game's own words (the first sixteen tips).
INSERT INTO tips_seen
SELECT user_id, 65535 FROM seats WHERE user_id > 0 GROUP BY user_id HAVING count(*) >= 3;

-- The servers in which the bot has said hello, or was at home before it ever did.
CREATE TABLE greeted (guild_id INTEGER PRIMARY KEY);
INSERT INTO greeted SELECT guild_id FROM guilds;
