-- The same for SQLite and PostgreSQL. Times are in seconds since 1970.
CREATE TABLE game_tables (
  id TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  revision INTEGER NOT NULL,
  preset TEXT NOT NULL,
  config TEXT NOT NULL,
  allows_undo BOOLEAN NOT NULL,
  seed BIGINT NOT NULL,
  made_at BIGINT NOT NULL
);

CREATE TABLE people (
  table_id TEXT NOT NULL REFERENCES game_tables ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  token_hash TEXT NOT NULL,
  PRIMARY KEY (table_id, seat)
);

CREATE TABLE bots (
  table_id TEXT NOT NULL REFERENCES game_tables ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  bot TEXT NOT NULL,
  PRIMARY KEY (table_id, seat)
);

-- A table's accepted submissions, numbered from 1. Bots' moves follow from these, and are not stored.
CREATE TABLE moves (
  table_id TEXT NOT NULL REFERENCES game_tables ON DELETE CASCADE,
  number INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  command TEXT NOT NULL,
  step BIGINT NOT NULL,
  id TEXT NOT NULL,
  seed BIGINT NOT NULL,
  made_at BIGINT NOT NULL,
  PRIMARY KEY (table_id, number)
);
