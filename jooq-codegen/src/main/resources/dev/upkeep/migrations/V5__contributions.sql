-- The calendar is the sum of two tables with one row per user and day. Only the rollup writes the first and only
-- applications write the second, so neither ever waits for the other.
create table upkeep.contributions (
  user_id ${user_id_type} not null,
  day date not null,
  counted bigint not null
);
create unique index contributions_key on upkeep.contributions (user_id, day);
alter table upkeep.contributions replica identity full;
-- Rows arrive in the order of time, so this costs the rollup next to nothing.
create index contributions_by_day on upkeep.contributions using brin (day) with (autosummarize = on);

-- The first rollup fills `contributions` without its key, which is twice as fast. What it adds to a day that it has
-- already written waits here until the key is back.
create table upkeep.contribution_additions (
  user_id ${user_id_type} not null,
  day date not null,
  counted bigint not null
);
alter table upkeep.contribution_additions replica identity full;

create table upkeep.recorded_contributions (
  user_id ${user_id_type} not null,
  day date not null,
  recorded bigint not null,
  primary key (user_id, day)
) with (fillfactor = 90);

-- All users together. Every day in `contributions` has a row here.
create table upkeep.contribution_days (
  day date primary key,
  counted bigint not null
);

-- Each server process adds to a row of its own, so users never queue for a day's total. The rollup gathers the
-- rows under backend 0.
create table upkeep.recorded_days (
  day date not null,
  backend integer not null,
  recorded bigint not null,
  primary key (day, backend)
) with (fillfactor = 50);

-- One row: the rule by which `contributions` was counted, which is null before the first rollup.
create table upkeep.calendar_state (
  singleton boolean primary key default true check (singleton),
  time_zone text,
  stored_time_zone text,
  kind_column text not null default '',
  counted_kinds text[] not null default '{}',
  repair_due boolean not null default false,
  keyed boolean not null default true
);
insert into upkeep.calendar_state default values;

-- Does for an admin what only the table's owner may.
create function upkeep.key_contributions(wanted boolean) returns void
language plpgsql security definer set search_path = pg_catalog, pg_temp set maintenance_work_mem = '256MB' as $$
begin
  if wanted then
    create unique index contributions_key on upkeep.contributions (user_id, day);
    analyze upkeep.contributions;
  else
    drop index upkeep.contributions_key;
  end if;
  update upkeep.calendar_state set keyed = wanted;
end $$;

-- The id may have any type. It is read by concat(), since a cast could run the caller's own code with our rights,
-- and typed by the table's row type, so that open sessions follow a change of the column's type.
create function upkeep.record_contribution(who anycompatible, at timestamptz default now(), count bigint default 1)
  returns void language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
begin
  if who is null then
    raise invalid_parameter_value using message = 'A contribution needs a user';
  elsif (at between '0001-01-02 00:00Z' and '9999-12-31 00:00Z') is not true then
    raise invalid_parameter_value using message = 'The time of a contribution must lie in the years 1 to 9999';
  elsif (count between 1 and 1000000000) is not true then
    raise invalid_parameter_value using message = 'The count must be from 1 to 1,000,000,000';
  end if;
  with own as (
    insert into upkeep.recorded_contributions as was (user_id, day, recorded)
    select typed.user_id, (at at time zone (select value[1] from upkeep.mapping where key = 'time_zone'))::date, count
    from jsonb_populate_record(null::upkeep.recorded_contributions, jsonb_build_object('user_id', concat(who))) typed
    on conflict (user_id, day) do update set recorded = was.recorded + excluded.recorded
    returning day)
  insert into upkeep.recorded_days as was (day, backend, recorded)
  select day, pg_backend_pid(), count from own
  on conflict (day, backend) do update set recorded = was.recorded + excluded.recorded;
end $$;
revoke all on function upkeep.record_contribution from public;

-- One row: for how long events are kept. Zero is for ever.
create table upkeep.event_retention (
  singleton boolean primary key default true check (singleton),
  days integer not null default 0,
  all_kinds boolean not null default false
);
insert into upkeep.event_retention default values;
