-- A job without a row has its default schedule.
create table upkeep.schedules (
  job text primary key,
  enabled boolean not null,
  -- "every 1h", or five cron fields in the mapping's time zone.
  recurrence text not null,
  -- When a slot was last served or the schedule last changed. The next slot is the first one after it.
  counted_from timestamptz,
  -- Why a run could not even be queued, until one can.
  refusal text not null default '',
  refused_at timestamptz
);

-- The heartbeat of each process that runs schedules.
create table upkeep.workers (
  id uuid primary key,
  process text not null,
  role text not null default session_user,
  started_at timestamptz not null default clock_timestamp(),
  seen_at timestamptz not null default clock_timestamp(),
  stopped boolean not null default false
);
