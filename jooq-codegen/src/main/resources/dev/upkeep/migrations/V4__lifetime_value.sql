create table upkeep.ltv_state (
  only_row boolean primary key default true check (only_row),
  -- staging: sums are gathered in ltv_staged; indexing: the totals are loaded; ready: they may be read.
  stage text not null default 'staging' check (stage in ('staging', 'indexing', 'ready')),
  -- Customers without any invoice are listed under it.
  main_currency text not null default '',
  users_generation bigint not null default 0,
  -- Changes whenever the buckets do, so that readers can keep them.
  version uuid not null default gen_random_uuid()
);
insert into upkeep.ltv_state default values;

-- A row without a name holds the invoices of a user who does not exist, and is not ranked.
create table upkeep.ltv_totals (
  user_id ${user_id_type} not null,
  invoices bigint not null,
  -- The first instant of year 1 when there is none, so that the column can be part of a keyset.
  last_invoice_at timestamptz not null,
  currency text collate "C" not null,
  total numeric not null,
  average numeric not null generated always as (round(total / greatest(invoices, 1), 4)) stored,
  name text
);

-- A publication for all tables refuses updates and deletes on a table without an identity.
alter table upkeep.ltv_totals replica identity full;

-- Partial sums of a first build, in stored units and currencies.
create table upkeep.ltv_staged (
  user_id ${user_id_type} not null,
  invoices bigint not null,
  last_key timestamptz,
  currency text,
  amount numeric
);

alter table upkeep.ltv_staged replica identity full;

-- A statement that writes gets no parallel workers, but a function that it calls does, and a stable one reads the
-- statement's own snapshot. Sorting keeps the memory bounded, as long as no index on the user supplies the order.
create function upkeep.ltv_sum_in_parallel(query text) returns setof upkeep.ltv_staged
language plpgsql stable set enable_hashagg = off set enable_indexscan = off set work_mem = '64MB' as $$
begin
  return query execute query;
end $$;

-- Customers whose listing, and perhaps whose last invoice, must be looked up again.
create table upkeep.ltv_reviews (
  id bigint generated always as identity primary key,
  user_id ${user_id_type} not null,
  lost_last_invoice boolean not null
);

-- Ranked customers by their total, rounded down to four digits. Ranks, cards and the chart come from here.
create table upkeep.ltv_buckets (
  currency text collate "C",
  lowest numeric,
  customers bigint not null,
  total numeric not null,
  primary key (currency, lowest)
) with (fillfactor = 50);

create function upkeep.ltv_bucket(total numeric) returns numeric language sql immutable
  return case
    when total >= 0.001 then trunc(total, 3 - width_bucket(total, '{1e1,1e2,1e3,1e4,1e5,1e6,1e7,1e8,1e9,1e10,1e11,1e12}'::numeric[]))
    when total >= 0 then total
    else trunc(total, 5 - length(trunc(total - 1)::text)) - 10::numeric ^ (length(trunc(total - 1)::text) - 5)
  end;

create function upkeep.ltv_count_buckets() returns trigger
language plpgsql security definer set search_path = pg_catalog, pg_temp set enable_hashagg = on as $$
declare
  touched bigint;
begin
  execute format(
    'insert into upkeep.ltv_buckets as b
     select currency, upkeep.ltv_bucket(total), sum(sign), sum(signed) from (%s) moved where name is not null
     group by 1, 2 having sum(sign) <> 0 or sum(signed) <> 0
     on conflict (currency, lowest) do update
       set customers = b.customers + excluded.customers, total = b.total + excluded.total',
    concat_ws(' union all ',
      case when tg_op <> 'DELETE' then 'select currency, total, name, 1 as sign, total as signed from came' end,
      case when tg_op <> 'INSERT' then 'select currency, total, name, -1 as sign, -total as signed from went' end));
  get diagnostics touched = row_count;
  if touched > 0 then
    update upkeep.ltv_state set version = gen_random_uuid();
  end if;
  return null;
end $$;

create trigger inserted after insert on upkeep.ltv_totals referencing new table as came
  for each statement execute function upkeep.ltv_count_buckets();
create trigger updated after update on upkeep.ltv_totals referencing old table as went new table as came
  for each statement execute function upkeep.ltv_count_buckets();
create trigger deleted after delete on upkeep.ltv_totals referencing old table as went
  for each statement execute function upkeep.ltv_count_buckets();

-- The next two do for an admin what only the tables' owner may: a bare table loads several times faster.
create function upkeep.ltv_empty_totals() returns void
language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
declare
  built regclass;
begin
  truncate upkeep.ltv_totals, upkeep.ltv_buckets, upkeep.ltv_reviews;
  for built in select indexrelid from pg_index where indrelid = 'upkeep.ltv_totals'::regclass loop
    execute format('drop index %s', built);
  end loop;
  analyze upkeep.ltv_staged;
  update upkeep.ltv_state set version = gen_random_uuid();
end $$;

-- Indexes one more column, and returns how many were missing. The main currency has indexes of its own, which start
-- with the sorted column: they are built in a third of the time.
create function upkeep.ltv_build_index() returns integer
language plpgsql security definer set search_path = pg_catalog, pg_temp set maintenance_work_mem = '256MB' as $$
declare
  missing text[] := array(
    select sort from unnest(array['user_id', 'total', 'invoices', 'average', 'last_invoice_at', 'name']) sort
    where to_regclass('upkeep.ltv_by_' || sort) is null);
begin
  if missing[1] = 'user_id' then
    truncate upkeep.ltv_staged;
    create unique index ltv_by_user_id on upkeep.ltv_totals (user_id, currency);
    analyze upkeep.ltv_totals;
  elsif missing[1] is not null then
    execute format(
      'create index ltv_by_%1$s on upkeep.ltv_totals (%1$I, user_id) where currency = %2$L and name is not null;
       create index ltv_others_by_%1$s on upkeep.ltv_totals (currency, %1$I, user_id) where currency <> %2$L and name is not null',
      missing[1], (select main_currency from upkeep.ltv_state));
  end if;
  return cardinality(missing);
end $$;
