-- Each trouble that the application's owner has been told of, and that has not yet ended.
CREATE TABLE owner_told (ailment TEXT PRIMARY KEY) WITHOUT ROWID;
