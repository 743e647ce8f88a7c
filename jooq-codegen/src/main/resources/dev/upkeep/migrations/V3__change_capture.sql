-- One row per rolled-up table. Times are keys: the stored value read as UTC.
create table upkeep.cursors (
  section text primary key,
  -- Every row at or behind it is counted. Null before the first step.
  position timestamptz,
  -- The highest fence raised, and the transactions that were writing when it rose.
  fence timestamptz,
  fence_writers text[] not null default '{}',
  -- The highest fence whose writers have all ended. The position never passes it.
  safe_fence timestamptz,
  -- What the counts were derived from. The epoch rises each time that is found to have changed.
  generation bigint not null default 0,
  storage text[] not null default '{}',
  epoch bigint not null default 0,
  -- When the last complete snapshot began.
  complete_as_of timestamptz
);
insert into upkeep.cursors (section) values ('invoices'), ('events');

-- Microseconds since 1970. A sequence shows its value to every open transaction at once.
create sequence upkeep.invoices_fence minvalue -9223372036854775808;
create sequence upkeep.events_fence minvalue -9223372036854775808;
-- Trails the committed position: deleting an event at or behind it needs no log row.
create sequence upkeep.events_settled minvalue -9223372036854775808;

-- The correction logs have no index, so that the application's writes stay cheap. `op` is one of:
--   change  a row came (+1) or went (-1); it counts if the cursor has passed it, or it has no finite time
--   kept    a deleted row that must still count once, if the cursor has not passed it
--   loan    a row ahead of the cursor that was counted early, and is taken back when the cursor moves
--   lost    the trigger could not read the row, so the counts must be derived again
create table upkeep.invoice_changes (
  op text not null,
  sign smallint not null,
  at timestamptz,
  user_id ${user_id_type},
  row_id text,
  amount numeric,
  currency text,
  status text
);

create table upkeep.event_changes (
  op text not null,
  sign smallint not null,
  at timestamptz,
  user_id ${user_id_type},
  kind text
);

-- Each reader gets its own copy of every change to a user, while its section is mapped.
create table upkeep.user_change_readers (
  reader text primary key,
  section text not null default 'users'
);

-- A null user means that any user may have changed.
create table upkeep.user_changes (
  reader text not null,
  id bigint generated always as identity,
  user_id ${user_id_type},
  primary key (reader, id)
);
create index user_changes_all on upkeep.user_changes (reader) where user_id is null;

create function upkeep.cursor_key(value timestamptz) returns timestamptz
  language sql immutable parallel safe return case when isfinite(value) then value end;
create function upkeep.cursor_key(value timestamp) returns timestamptz
  language sql immutable parallel safe return case when isfinite(value) then value at time zone 'UTC' end;
create function upkeep.cursor_key(value date) returns timestamptz
  language sql immutable parallel safe return upkeep.cursor_key(value::timestamp);

create function upkeep.key_micros(value timestamptz) returns numeric
  language sql stable return extract(epoch from value) * 1000000;

-- What the attached columns are called now. After a dump and restore the numbers mean nothing, and the names stand.
create function upkeep.current_names(fired_on oid, attached oid, numbers integer[], names text[]) returns text[]
  language sql stable
  return case when fired_on = attached or attached in (select relid from pg_partition_ancestors(fired_on))
    then array(select attname::text from unnest(numbers) with ordinality as wanted (number, place)
               join pg_attribute on attrelid = attached and attnum = number order by place)
    else names end;
