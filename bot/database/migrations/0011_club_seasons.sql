-- A club's seasons, once its organiser has set a line or a season has ended. Until then it is in
-- the same season as the server's other boards.
CREATE TABLE club_seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    line INTEGER NOT NULL, -- the game points in nine games that a night must reach
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
