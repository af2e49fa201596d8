-- Version 1. Ids are bytes, and times are milliseconds since 1970.

CREATE TABLE tables (
  id BLOB PRIMARY KEY,
  -- Only a gift has one.
  owner BLOB,
  expires INTEGER NOT NULL,
  log_entries INTEGER NOT NULL DEFAULT 0,
  log_bytes INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

CREATE INDEX tables_by_expiry ON tables (expires);

-- Apart, so that a visit or a move does not write the picture again.
CREATE TABLE covers (
  table_id BLOB PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
  sealed BLOB NOT NULL
) STRICT;

CREATE TABLE entries (
  table_id BLOB REFERENCES tables ON DELETE CASCADE,
  number INTEGER,
  id BLOB NOT NULL,
  sealed BLOB NOT NULL,
  PRIMARY KEY (table_id, number),
  UNIQUE (table_id, id)
) STRICT, WITHOUT ROWID;

PRAGMA user_version = 1;
