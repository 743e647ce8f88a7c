-- One row while a warehouse is connected. The password is never stored.
create table upkeep.warehouse (
  only_row boolean primary key default true check (only_row),
  endpoint text not null,
  login text not null,
  database text not null,
  cluster text not null,
  -- Whether a model has changed since the reports were published.
  reports_stale boolean not null default true,
  -- The last build of the reports, if the next may add to it, and the sizes of the tables that it left.
  built_version bigint,
  built_sizes text not null default ''
);

-- A model has a row from the start of its load.
create table upkeep.warehouse_models (
  model text primary key,
  -- What it was loaded from and into. When that changes, it is loaded again.
  basis text not null,
  loaded boolean not null default false,
  -- The upper bound of the last slice that was loaded.
  loaded_to text,
  -- Invoices up to this key have been sent or are queued. It never passes the lifetime-value cursor.
  position timestamptz,
  -- About how many rows in ClickHouse have been replaced by a later version since the last merge.
  replaced bigint not null default 0,
  -- Rows with a value that ClickHouse cannot hold, and some of them in words.
  misfits bigint not null default 0,
  misfit_examples text[] not null default '{}'
);

-- Keys to look at again. Writers only append, so they never wait for each other. A null key means every row.
create table upkeep.warehouse_queue (
  model text not null,
  id bigint generated always as identity,
  key text,
  day date,
  primary key (model, id)
);
create index warehouse_queue_all on upkeep.warehouse_queue (model) where key is null;

-- Invoices beyond the position that have been queued once, so that a future date is not sent by every sync.
create table upkeep.warehouse_ahead (
  key text primary key,
  at timestamptz not null
);

create sequence upkeep.warehouse_version;

-- Corrections are passed on as a snapshot consumes them, which costs the application nothing.
create function upkeep.warehouse_follow_invoices() returns trigger
language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
begin
  if exists (select from upkeep.warehouse) then
    insert into upkeep.warehouse_queue (model, key)
    select distinct 'invoices', row_id from went where op = 'change' and row_id is not null;
  end if;
  return null;
end $$;
create trigger warehouse_follow after delete on upkeep.invoice_changes referencing old table as went
  for each statement execute function upkeep.warehouse_follow_invoices();

-- The search index always reads user changes, so its copy is complete even for a transaction with an old snapshot.
create function upkeep.warehouse_follow_users() returns trigger
language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
begin
  insert into upkeep.warehouse_queue (model, key) select 'users', user_id::text from came where reader = 'index';
  return null;
end $$;
create trigger warehouse_follow after insert on upkeep.user_changes referencing new table as came
  for each statement execute function upkeep.warehouse_follow_users();

-- Each of the calendar's two tables is a model of the same name.
create function upkeep.warehouse_follow_contributions() returns trigger
language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
begin
  if tg_op = 'TRUNCATE' then
    insert into upkeep.warehouse_queue (model) values (tg_table_name);
  else
    insert into upkeep.warehouse_queue (model, key, day) select tg_table_name, user_id::text, day from changed;
  end if;
  return null;
end $$;
create trigger warehouse_follow_insert after insert on upkeep.contributions referencing new table as changed
  for each statement execute function upkeep.warehouse_follow_contributions();
create trigger warehouse_follow_update after update on upkeep.contributions referencing new table as changed
  for each statement execute function upkeep.warehouse_follow_contributions();
create trigger warehouse_follow_delete after delete on upkeep.contributions referencing old table as changed
  for each statement execute function upkeep.warehouse_follow_contributions();
create trigger warehouse_follow_truncate after truncate on upkeep.contributions
  for each statement execute function upkeep.warehouse_follow_contributions();
create trigger warehouse_follow_insert after insert on upkeep.recorded_contributions referencing new table as changed
  for each statement execute function upkeep.warehouse_follow_contributions();
create trigger warehouse_follow_update after update on upkeep.recorded_contributions referencing new table as changed
  for each statement execute function upkeep.warehouse_follow_contributions();
create trigger warehouse_follow_delete after delete on upkeep.recorded_contributions referencing old table as changed
  for each statement execute function upkeep.warehouse_follow_contributions();
create trigger warehouse_follow_truncate after truncate on upkeep.recorded_contributions
  for each statement execute function upkeep.warehouse_follow_contributions();

-- The triggers on users' changes and on the calendar are off unless needed. Turning one on waits for the
-- table's open writers, so no change falls between it and the load that follows.
create function upkeep.warehouse_follow(target regclass, wanted boolean) returns void
language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  switched name;
begin
  for switched in select tgname from pg_trigger
    where tgrelid = target and tgname like 'warehouse\_follow%' and (tgenabled <> 'D') <> wanted
  loop
    execute format('alter table %s %s trigger %I', target, case when wanted then 'enable always' else 'disable' end, switched);
  end loop;
end $$;
select upkeep.warehouse_follow('upkeep.user_changes', false);
select upkeep.warehouse_follow('upkeep.contributions', false);
select upkeep.warehouse_follow('upkeep.recorded_contributions', false);

-- An admin does not own the tables, so the switch is thrown for them. Counted contributions are followed only from
-- their load on, which keeps the calendar's own first build out of the queue.
create function upkeep.warehouse_switch() returns trigger
language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
begin
  perform upkeep.warehouse_follow('upkeep.user_changes', exists (select from upkeep.warehouse));
  perform upkeep.warehouse_follow('upkeep.recorded_contributions', exists (select from upkeep.warehouse));
  perform upkeep.warehouse_follow('upkeep.contributions',
    exists (select from upkeep.warehouse_models where model = 'contributions'));
  return null;
end $$;
create trigger switch_capture after insert or delete on upkeep.warehouse
  for each statement execute function upkeep.warehouse_switch();
create trigger switch_capture after insert or delete on upkeep.warehouse_models
  for each statement execute function upkeep.warehouse_switch();

revoke all on routine upkeep.warehouse_follow_invoices, upkeep.warehouse_follow_users,
  upkeep.warehouse_follow_contributions, upkeep.warehouse_follow, upkeep.warehouse_switch from public;

-- The published reports. A user without a tenant, and an invoice without a user, have the empty tenant.
create table upkeep.report_state (
  only_row boolean primary key default true check (only_row),
  -- The reports count everything that was committed before this.
  as_of timestamptz not null
);

create table upkeep.report_revenue (
  tenant text not null,
  -- Null for invoices without a usable date.
  month date,
  currency text not null,
  total numeric not null,
  invoices bigint not null
);
create index on upkeep.report_revenue (tenant);

-- How many users of a cohort were active in a month. The row with a null month holds the size of the cohort.
create table upkeep.report_activity (
  tenant text not null,
  cohort date not null,
  month date,
  users bigint not null
);
create index on upkeep.report_activity (tenant);

-- Neither has a key, and a publication for all tables would refuse their deletes.
alter table upkeep.report_revenue replica identity full;
alter table upkeep.report_activity replica identity full;

-- Roles are recorded as in `granted_roles`: by number, or by name once a dump has been restored.
create table upkeep.reporter_tenants (
  role_name text not null,
  role_oid bigint not null,
  recorded_in bigint not null,
  tenant text not null,
  primary key (role_name, role_oid, tenant)
);

-- Whoever may connect a warehouse sees every tenant. Any other role sees those granted to it or to a role it inherits.
alter table upkeep.reporter_tenants enable row level security;
create policy own_grants on upkeep.reporter_tenants for select using (
  (select has_table_privilege('upkeep.warehouse', 'insert'))
  or case when recorded_in = 'upkeep.reporter_tenants'::regclass::oid::bigint
    then role_oid in (select oid::bigint from pg_catalog.pg_roles where pg_has_role(oid, 'usage'))
    else role_name in (select rolname from pg_catalog.pg_roles where pg_has_role(oid, 'usage')) end);

alter table upkeep.report_revenue enable row level security;
create policy admins on upkeep.report_revenue using ((select has_table_privilege('upkeep.warehouse', 'insert')));
create policy reporters on upkeep.report_revenue for select using (tenant in (select tenant from upkeep.reporter_tenants));

alter table upkeep.report_activity enable row level security;
create policy admins on upkeep.report_activity using ((select has_table_privilege('upkeep.warehouse', 'insert')));
create policy reporters on upkeep.report_activity for select using (tenant in (select tenant from upkeep.reporter_tenants));
