-- Has a row from when a backup is first opened as the database until it has been made safe.
CREATE TABLE restored (pending INTEGER PRIMARY KEY);
