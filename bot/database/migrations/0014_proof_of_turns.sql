-- JSON: what each player is known to have been shown of their turn, and their use of any reserve.
ALTER TABLE games ADD COLUMN turns TEXT;

-- The real seconds for which the play clock itself stood still.
ALTER TABLE stoppages ADD COLUMN downtime REAL NOT NULL DEFAULT 0;

-- No game in play has that proof yet, so each is shown again and its clock runs from then.
UPDATE games SET delivered = 0 WHERE status = 'live';
