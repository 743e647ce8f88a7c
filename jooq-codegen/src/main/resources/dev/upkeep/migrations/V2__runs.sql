create table upkeep.runs (
  id bigint generated always as identity primary key,
  job text not null,
  state text not null default 'queued'
    check (state in ('queued', 'running', 'pausing', 'paused', 'stopped', 'cancelling',
                     'succeeded', 'failed', 'cancelled')),
  -- The job's own record of its parameters and position, committed with each step.
  checkpoint jsonb not null,
  phase text not null default '',
  done bigint not null default 0,
  total bigint not null default 0,
  message text not null default '',
  failures integer not null default 0,
  scheduled boolean not null default false,
  started_by text not null default session_user,
  owner text not null default '',
  owner_backend integer,
  created_at timestamptz not null default clock_timestamp(),
  started_at timestamptz,
  updated_at timestamptz not null default clock_timestamp(),
  finished_at timestamptz
);

create unique index runs_one_active on upkeep.runs (job) where finished_at is null;
create index runs_by_job on upkeep.runs (job, id);
