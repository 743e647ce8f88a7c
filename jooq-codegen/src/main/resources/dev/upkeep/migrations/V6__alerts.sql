-- What each batch of a prune did, or why it did not run.
create table upkeep.prune_batches (
  run_id bigint not null references upkeep.runs on delete cascade,
  number integer not null,
  at timestamptz not null default clock_timestamp(),
  phase text not null,
  outcome text not null,
  throttle text not null,
  size integer not null,
  row_count integer not null,
  user_count integer not null,
  skipped integer not null,
  oldest timestamptz,
  newest timestamptz,
  millis integer not null,
  delay_millis integer not null,
  primary key (run_id, number)
);

-- One row. Zero turns a retention or a limit off.
create table upkeep.alert_settings (
  only_row boolean primary key default true check (only_row),
  viewed_days integer not null default 0,
  unviewed_days integer not null default 0,
  batch_millis integer not null default 100,
  rows_per_second integer not null default 0,
  replica_lag_seconds integer not null default 30,
  budget_seconds integer not null default 0,
  archive_folder text not null default '',
  -- The moment as of which all users were last counted, and the generation of the table that was counted.
  counted_at timestamptz,
  counted_generation bigint
);
insert into upkeep.alert_settings default values;

-- Users with no unviewed alert have no row.
create table upkeep.alert_totals (
  user_id ${user_id_type} primary key,
  unviewed bigint not null
);

-- Users who wait for a recount. A batch appends one row for all its users, which costs no index probe per user
-- and cannot conflict with another writer. A row without users stands for everyone.
create table upkeep.alert_recounts (
  id bigint generated always as identity primary key,
  users text[],
  user_count integer not null,
  -- A count of everyone leaves, for each user who is wrong, the right total and the version of the user's row.
  unviewed bigint[],
  versions text[],
  counted_at timestamptz
);
alter table upkeep.alert_recounts
  alter users set storage external, alter unviewed set storage external, alter versions set storage external;
