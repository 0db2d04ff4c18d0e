-- Servers whose totals are being worked out again after a void. Until then, they stand still.
CREATE TABLE recounts (
    guild_id INTEGER PRIMARY KEY,
    version INTEGER NOT NULL DEFAULT 0    -- raised by whatever outdates a recount in progress
);

DROP INDEX results_reviewed;
