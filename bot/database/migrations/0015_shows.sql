-- Whether a person's hand stops at each deal's show.
ALTER TABLE preferences ADD COLUMN shows INTEGER NOT NULL DEFAULT 1;
