SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA upkeep;
CREATE FUNCTION upkeep.capture_events() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $_$
declare
  was upkeep.event_changes;
  now upkeep.event_changes;
  reading text;
begin
  -- This block only reads, so its subtransaction takes no transaction id.
  begin
    if tg_op = 'INSERT' then
      if upkeep.key_micros(upkeep.cursor_key(new."happened_at")) > pg_sequence_last_value('upkeep.events_fence') then
        return null;
      end if;
    else
      was.at := upkeep.cursor_key(old."happened_at");
      was.user_id := old."customer"::bigint;
    end if;
    if tg_op <> 'DELETE' then
      now.at := upkeep.cursor_key(new."happened_at");
      now.user_id := new."customer"::bigint;
    end if;
  exception when others then
    -- A migration has renamed or retyped a column. The application's write must go through.
    begin
      reading := format('select upkeep.cursor_key(($1).%I), ($1).%I::bigint', variadic upkeep.current_names(tg_relid, 254676::oid, array[3, 2], array['happened_at', 'customer']));
      if tg_op <> 'INSERT' then execute reading into was.at, was.user_id using old; end if;
      if tg_op <> 'DELETE' then execute reading into now.at, now.user_id using new; end if;
    exception when others then
      reading := 'lost';
    end;
  end;
  if reading = 'lost' then
    insert into upkeep.event_changes (op, sign) values ('lost', 0);
    return null;
  elsif tg_op = 'UPDATE' and was is not distinct from now then
    return null;
  end if;
  was.op := 'change'; was.sign := -1;
  now.op := 'change'; now.sign := 1;
  if tg_op = 'DELETE' then
    -- An update that moves a row to another partition arrives as a delete and an insert.
    declare
      moved boolean := current_setting('upkeep.open_event_updates', true) not in ('', '0');
    begin
      if moved and current_setting('upkeep.open_event_deletes', true) not in ('', '0') then
        begin
          execute format('select exists (select from %s where %I = ($1).%2$I)', pg_partition_root(tg_relid), (upkeep.current_names(tg_relid, 254676::oid, array[1], array['id']))[1])
            into moved using old;
        exception when others then
          insert into upkeep.event_changes (op, sign) values ('lost', 0);
          return null;
        end;
      end if;
      if moved is not true then
        if was.at is null or upkeep.key_micros(was.at) <= pg_sequence_last_value('upkeep.events_settled') then
          return null;
        end if;
        was.op := 'kept'; was.sign := 1;
      end if;
    end;
  end if;
  if tg_op <> 'INSERT' then insert into upkeep.event_changes values (was.*); end if;
  if tg_op <> 'DELETE' then insert into upkeep.event_changes values (now.*); end if;
  return null;
end $_$;
CREATE FUNCTION upkeep.capture_events_statement() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $_$
declare
  counter text := 'upkeep.open_event_' || lower(tg_op) || 's';
begin
  if tg_op <> 'TRUNCATE' then
    perform set_config(counter,
      (coalesce(nullif(current_setting(counter, true), ''), '0')::int + case tg_when when 'BEFORE' then 1 else -1 end)::text, true);
    return null;
  end if;
  -- Keeps the events that are not counted yet. A partition with a trigger of its own keeps its own.
  execute format('insert into upkeep.event_changes (op, sign, at, user_id) select ''kept'', 1, upkeep.cursor_key(e.%I), e.%I::bigint from %s e where upkeep.key_micros(upkeep.cursor_key(e.%1$I)) > coalesce($2, ''-Infinity''::numeric) and (e.tableoid = $1 or e.tableoid not in (select tgrelid from pg_trigger where tgname = ''upkeep_truncate''))', variadic upkeep.current_names(tg_relid, 254676::oid, array[3, 2], array['happened_at', 'customer']) || tg_relid::regclass::text)
    using tg_relid, pg_sequence_last_value('upkeep.events_settled');
  return null;
exception when others then
  insert into upkeep.event_changes (op, sign) values ('lost', 0);
  return null;
end $_$;
CREATE FUNCTION upkeep.capture_invoices() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $_$
declare
  was upkeep.invoice_changes;
  now upkeep.invoice_changes;
  reading text;
begin
  -- This block only reads, so its subtransaction takes no transaction id.
  begin
    if tg_op = 'INSERT' then
      if upkeep.key_micros(upkeep.cursor_key(new."placed_at")) > pg_sequence_last_value('upkeep.invoices_fence') then
        return null;
      end if;
    else
      was.at := upkeep.cursor_key(old."placed_at");
      was.user_id := old."customer"::bigint;
      was.row_id := old."id"::text;
      was.amount := old."amount"::numeric;
      was.currency := old."currency"::text;
    end if;
    if tg_op <> 'DELETE' then
      now.at := upkeep.cursor_key(new."placed_at");
      now.user_id := new."customer"::bigint;
      now.row_id := new."id"::text;
      now.amount := new."amount"::numeric;
      now.currency := new."currency"::text;
    end if;
  exception when others then
    -- A migration has renamed or retyped a column. The application's write must go through.
    begin
      reading := format('select upkeep.cursor_key(($1).%I), ($1).%I::bigint, ($1).%I::text, ($1).%I::numeric, ($1).%I::text', variadic upkeep.current_names(tg_relid, 254669::oid, array[5, 2, 1, 3, 4], array['placed_at', 'customer', 'id', 'amount', 'currency']));
      if tg_op <> 'INSERT' then execute reading into was.at, was.user_id, was.row_id, was.amount, was.currency using old; end if;
      if tg_op <> 'DELETE' then execute reading into now.at, now.user_id, now.row_id, now.amount, now.currency using new; end if;
    exception when others then
      reading := 'lost';
    end;
  end;
  if reading = 'lost' then
    insert into upkeep.invoice_changes (op, sign) values ('lost', 0);
    return null;
  elsif tg_op = 'UPDATE' and was is not distinct from now then
    return null;
  end if;
  was.op := 'change'; was.sign := -1;
  now.op := 'change'; now.sign := 1;
  if tg_op <> 'INSERT' then insert into upkeep.invoice_changes values (was.*); end if;
  if tg_op <> 'DELETE' then insert into upkeep.invoice_changes values (now.*); end if;
  return null;
end $_$;
CREATE FUNCTION upkeep.capture_users() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
declare
  was upkeep.user_changes.user_id%type;
  now upkeep.user_changes.user_id%type;
begin
  if tg_level = 'ROW' then
    -- This block only reads, so its subtransaction takes no transaction id.
    begin
      if tg_op = 'UPDATE' and old."id"::text is not distinct from new."id"::text
          and old."name"::text is not distinct from new."name"::text
          and old."email"::text is not distinct from new."email"::text then
        return null;
      end if;
      was := old."id";
      now := new."id";
    exception when others then
      was := null;
    end;
  end if;
  -- The readers are also spelled out, for a transaction whose snapshot is older than their table.
  insert into upkeep.user_changes (reader, user_id)
  select distinct r.reader, coalesce(changed.id, was, now)
  from (select unnest(array['index', 'ltv']::text[]) as reader
        union select reader from upkeep.user_change_readers where section = 'users') r,
       (values (was), (now)) changed (id)
  where coalesce(was, now) is not null
     or tg_level = 'STATEMENT'
     or not exists (select from upkeep.user_changes c where c.reader = r.reader and c.user_id is null);
  return null;
end $$;
CREATE FUNCTION upkeep.current_names(fired_on oid, attached oid, numbers integer[], names text[]) RETURNS text[]
    LANGUAGE sql STABLE
    RETURN CASE WHEN ((fired_on = attached) OR (attached IN (SELECT pg_partition_ancestors.relid FROM pg_partition_ancestors((current_names.fired_on)::regclass) pg_partition_ancestors(relid)))) THEN ARRAY(SELECT (pg_attribute.attname)::text AS attname FROM (unnest(current_names.numbers) WITH ORDINALITY wanted(number, place) JOIN pg_attribute ON (((pg_attribute.attrelid = current_names.attached) AND (pg_attribute.attnum = wanted.number)))) ORDER BY wanted.place) ELSE names END;
CREATE FUNCTION upkeep.cursor_key(value timestamp without time zone) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN isfinite(value) THEN (value AT TIME ZONE 'UTC'::text) ELSE NULL::timestamp with time zone END;
CREATE FUNCTION upkeep.cursor_key(value date) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN upkeep.cursor_key((value)::timestamp without time zone);
CREATE FUNCTION upkeep.cursor_key(value timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN isfinite(value) THEN value ELSE NULL::timestamp with time zone END;
CREATE FUNCTION upkeep.key_contributions(wanted boolean) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET maintenance_work_mem TO '256MB'
    AS $$
begin
  if wanted then
    create unique index contributions_key on upkeep.contributions (user_id, day);
    analyze upkeep.contributions;
  else
    drop index upkeep.contributions_key;
  end if;
  update upkeep.calendar_state set keyed = wanted;
end $$;
CREATE FUNCTION upkeep.key_micros(value timestamp with time zone) RETURNS numeric
    LANGUAGE sql STABLE
    RETURN (EXTRACT(epoch FROM value) * (1000000)::numeric);
CREATE FUNCTION upkeep.ltv_bucket(total numeric) RETURNS numeric
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN (total >= 0.001) THEN trunc(total, (3 - width_bucket(total, '{10,100,1000,10000,100000,1000000,10000000,100000000,1000000000,10000000000,100000000000,1000000000000}'::numeric[]))) WHEN (total >= (0)::numeric) THEN total ELSE (trunc(total, (5 - length((trunc((total - (1)::numeric)))::text))) - ((10)::numeric ^ ((length((trunc((total - (1)::numeric)))::text) - 5))::numeric)) END;
CREATE FUNCTION upkeep.ltv_build_index() RETURNS integer
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET maintenance_work_mem TO '256MB'
    AS $_$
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
end $_$;
CREATE FUNCTION upkeep.ltv_count_buckets() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET enable_hashagg TO 'on'
    AS $$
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
CREATE FUNCTION upkeep.ltv_empty_totals() RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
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
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE upkeep.ltv_staged (
    user_id bigint NOT NULL,
    invoices bigint NOT NULL,
    last_key timestamp with time zone,
    currency text,
    amount numeric
);
ALTER TABLE ONLY upkeep.ltv_staged REPLICA IDENTITY FULL;
CREATE FUNCTION upkeep.ltv_sum_in_parallel(query text) RETURNS SETOF upkeep.ltv_staged
    LANGUAGE plpgsql STABLE
    SET enable_hashagg TO 'off'
    SET enable_indexscan TO 'off'
    SET work_mem TO '64MB'
    AS $$
begin
  return query execute query;
end $$;
CREATE FUNCTION upkeep.record_contribution(who anycompatible, at timestamp with time zone DEFAULT now(), count bigint DEFAULT 1) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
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
CREATE FUNCTION upkeep.settle_user_entries(with_statistics boolean) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET maintenance_work_mem TO '128MB'
    SET lock_timeout TO '10s'
    AS $$
begin
  if to_regclass('upkeep.user_entries_by_key') is null then
    create index user_entries_by_key on upkeep.user_entries using gin (keys) with (gin_pending_list_limit = 32768);
  else
    perform gin_clean_pending_list(to_regclass('upkeep.user_entries_by_key'));
  end if;
  if with_statistics then
    analyze (skip_locked) upkeep.user_entries, upkeep.words;
  end if;
end $$;
CREATE FUNCTION upkeep.warehouse_follow(target regclass, wanted boolean) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
declare
  switched name;
begin
  for switched in select tgname from pg_trigger
    where tgrelid = target and tgname like 'warehouse\_follow%' and (tgenabled <> 'D') <> wanted
  loop
    execute format('alter table %s %s trigger %I', target, case when wanted then 'enable always' else 'disable' end, switched);
  end loop;
end $$;
CREATE FUNCTION upkeep.warehouse_follow_contributions() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
begin
  if tg_op = 'TRUNCATE' then
    insert into upkeep.warehouse_queue (model) values (tg_table_name);
  else
    insert into upkeep.warehouse_queue (model, key, day) select tg_table_name, user_id::text, day from changed;
  end if;
  return null;
end $$;
CREATE FUNCTION upkeep.warehouse_follow_invoices() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
begin
  if exists (select from upkeep.warehouse) then
    insert into upkeep.warehouse_queue (model, key)
    select distinct 'invoices', row_id from went where op = 'change' and row_id is not null;
  end if;
  return null;
end $$;
CREATE FUNCTION upkeep.warehouse_follow_users() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
begin
  insert into upkeep.warehouse_queue (model, key) select 'users', user_id::text from came where reader = 'index';
  return null;
end $$;
CREATE FUNCTION upkeep.warehouse_switch() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
begin
  perform upkeep.warehouse_follow('upkeep.user_changes', exists (select from upkeep.warehouse));
  perform upkeep.warehouse_follow('upkeep.recorded_contributions', exists (select from upkeep.warehouse));
  perform upkeep.warehouse_follow('upkeep.contributions',
    exists (select from upkeep.warehouse_models where model = 'contributions'));
  return null;
end $$;
CREATE TABLE public.activity (
    id bigint NOT NULL,
    customer bigint,
    happened_at timestamp with time zone
);
CREATE TABLE public.customers (
    id bigint NOT NULL,
    name text,
    email text,
    unread integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.messages (
    id bigint NOT NULL,
    customer bigint,
    sent_at timestamp with time zone,
    read_at timestamp with time zone
);
CREATE TABLE public.orders (
    id bigint NOT NULL,
    customer bigint,
    amount numeric(14,2),
    currency text,
    placed_at timestamp with time zone
);
CREATE TABLE upkeep.alert_recounts (
    id bigint NOT NULL,
    users text[],
    user_count integer NOT NULL,
    unviewed bigint[],
    versions text[],
    counted_at timestamp with time zone
);
ALTER TABLE ONLY upkeep.alert_recounts ALTER COLUMN users SET STORAGE EXTERNAL;
ALTER TABLE ONLY upkeep.alert_recounts ALTER COLUMN unviewed SET STORAGE EXTERNAL;
ALTER TABLE ONLY upkeep.alert_recounts ALTER COLUMN versions SET STORAGE EXTERNAL;
ALTER TABLE upkeep.alert_recounts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME upkeep.alert_recounts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE upkeep.alert_settings (
    only_row boolean DEFAULT true NOT NULL,
    viewed_days integer DEFAULT 0 NOT NULL,
    unviewed_days integer DEFAULT 0 NOT NULL,
    batch_millis integer DEFAULT 100 NOT NULL,
    rows_per_second integer DEFAULT 0 NOT NULL,
    replica_lag_seconds integer DEFAULT 30 NOT NULL,
    budget_seconds integer DEFAULT 0 NOT NULL,
    archive_folder text DEFAULT ''::text NOT NULL,
    counted_at timestamp with time zone,
    counted_generation bigint,
    CONSTRAINT alert_settings_only_row_check CHECK (only_row)
);
CREATE TABLE upkeep.alert_totals (
    user_id bigint NOT NULL,
    unviewed bigint NOT NULL
);
CREATE TABLE upkeep.audit_log (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    role text DEFAULT SESSION_USER NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    detail text DEFAULT ''::text NOT NULL
);
ALTER TABLE upkeep.audit_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME upkeep.audit_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE upkeep.built_indexes (
    index_name text NOT NULL
);
CREATE TABLE upkeep.calendar_state (
    singleton boolean DEFAULT true NOT NULL,
    time_zone text,
    stored_time_zone text,
    kind_column text DEFAULT ''::text NOT NULL,
    counted_kinds text[] DEFAULT '{}'::text[] NOT NULL,
    repair_due boolean DEFAULT false NOT NULL,
    keyed boolean DEFAULT true NOT NULL,
    CONSTRAINT calendar_state_singleton_check CHECK (singleton)
);
CREATE TABLE upkeep.contribution_additions (
    user_id bigint NOT NULL,
    day date NOT NULL,
    counted bigint NOT NULL
);
ALTER TABLE ONLY upkeep.contribution_additions REPLICA IDENTITY FULL;
CREATE TABLE upkeep.contribution_days (
    day date NOT NULL,
    counted bigint NOT NULL
);
CREATE TABLE upkeep.contributions (
    user_id bigint NOT NULL,
    day date NOT NULL,
    counted bigint NOT NULL
);
ALTER TABLE ONLY upkeep.contributions REPLICA IDENTITY FULL;
CREATE TABLE upkeep.cursors (
    section text NOT NULL,
    "position" timestamp with time zone,
    fence timestamp with time zone,
    fence_writers text[] DEFAULT '{}'::text[] NOT NULL,
    safe_fence timestamp with time zone,
    generation bigint DEFAULT 0 NOT NULL,
    storage text[] DEFAULT '{}'::text[] NOT NULL,
    epoch bigint DEFAULT 0 NOT NULL,
    complete_as_of timestamp with time zone
);
CREATE TABLE upkeep.event_changes (
    op text NOT NULL,
    sign smallint NOT NULL,
    at timestamp with time zone,
    user_id bigint,
    kind text
);
ALTER TABLE ONLY upkeep.event_changes REPLICA IDENTITY FULL;
CREATE TABLE upkeep.event_retention (
    singleton boolean DEFAULT true NOT NULL,
    days integer DEFAULT 0 NOT NULL,
    all_kinds boolean DEFAULT false NOT NULL,
    CONSTRAINT event_retention_singleton_check CHECK (singleton)
);
CREATE SEQUENCE upkeep.events_fence
    START WITH -9223372036854775808
    INCREMENT BY 1
    MINVALUE -9223372036854775808
    NO MAXVALUE
    CACHE 1;
CREATE SEQUENCE upkeep.events_settled
    START WITH -9223372036854775808
    INCREMENT BY 1
    MINVALUE -9223372036854775808
    NO MAXVALUE
    CACHE 1;
CREATE TABLE upkeep.granted_roles (
    role_name text NOT NULL,
    role_oid bigint NOT NULL,
    recorded_in bigint NOT NULL,
    level text NOT NULL
);
CREATE TABLE upkeep.invoice_changes (
    op text NOT NULL,
    sign smallint NOT NULL,
    at timestamp with time zone,
    user_id bigint,
    row_id text,
    amount numeric,
    currency text,
    status text
);
ALTER TABLE ONLY upkeep.invoice_changes REPLICA IDENTITY FULL;
CREATE SEQUENCE upkeep.invoices_fence
    START WITH -9223372036854775808
    INCREMENT BY 1
    MINVALUE -9223372036854775808
    NO MAXVALUE
    CACHE 1;
CREATE TABLE upkeep.lent_privileges (
    role_name text NOT NULL,
    action text NOT NULL,
    object_oid bigint NOT NULL,
    schema_name text NOT NULL,
    table_name text NOT NULL,
    column_number integer NOT NULL,
    column_name text NOT NULL
);
CREATE TABLE upkeep.ltv_buckets (
    currency text NOT NULL COLLATE pg_catalog."C",
    lowest numeric NOT NULL,
    customers bigint NOT NULL,
    total numeric NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE upkeep.ltv_reviews (
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    lost_last_invoice boolean NOT NULL
);
ALTER TABLE upkeep.ltv_reviews ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME upkeep.ltv_reviews_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE upkeep.ltv_state (
    only_row boolean DEFAULT true NOT NULL,
    stage text DEFAULT 'staging'::text NOT NULL,
    main_currency text DEFAULT ''::text NOT NULL,
    users_generation bigint DEFAULT 0 NOT NULL,
    version uuid DEFAULT gen_random_uuid() NOT NULL,
    CONSTRAINT ltv_state_only_row_check CHECK (only_row),
    CONSTRAINT ltv_state_stage_check CHECK ((stage = ANY (ARRAY['staging'::text, 'indexing'::text, 'ready'::text])))
);
CREATE TABLE upkeep.ltv_totals (
    user_id bigint NOT NULL,
    invoices bigint NOT NULL,
    last_invoice_at timestamp with time zone NOT NULL,
    currency text NOT NULL COLLATE pg_catalog."C",
    total numeric NOT NULL,
    average numeric GENERATED ALWAYS AS (round((total / (GREATEST(invoices, (1)::bigint))::numeric), 4)) STORED NOT NULL,
    name text
);
ALTER TABLE ONLY upkeep.ltv_totals REPLICA IDENTITY FULL;
CREATE TABLE upkeep.mapped_columns (
    section text NOT NULL,
    column_name text NOT NULL,
    column_number integer NOT NULL,
    declared_type text NOT NULL,
    base_type text NOT NULL
);
CREATE TABLE upkeep.mapped_tables (
    section text NOT NULL,
    schema_name text NOT NULL,
    table_name text NOT NULL,
    table_oid bigint NOT NULL,
    generation bigint NOT NULL
);
ALTER TABLE upkeep.mapped_tables ALTER COLUMN generation ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME upkeep.mapped_tables_generation_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE upkeep.mapping (
    key text NOT NULL,
    value text[] NOT NULL
);
CREATE TABLE upkeep.migrations (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE upkeep.prune_batches (
    run_id bigint NOT NULL,
    number integer NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    phase text NOT NULL,
    outcome text NOT NULL,
    throttle text NOT NULL,
    size integer NOT NULL,
    row_count integer NOT NULL,
    user_count integer NOT NULL,
    skipped integer NOT NULL,
    oldest timestamp with time zone,
    newest timestamp with time zone,
    millis integer NOT NULL,
    delay_millis integer NOT NULL
);
CREATE TABLE upkeep.recorded_contributions (
    user_id bigint NOT NULL,
    day date NOT NULL,
    recorded bigint NOT NULL
)
WITH (fillfactor='90');
CREATE TABLE upkeep.recorded_days (
    day date NOT NULL,
    backend integer NOT NULL,
    recorded bigint NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE upkeep.report_activity (
    tenant text NOT NULL,
    cohort date NOT NULL,
    month date,
    users bigint NOT NULL
);
ALTER TABLE ONLY upkeep.report_activity REPLICA IDENTITY FULL;
CREATE TABLE upkeep.report_revenue (
    tenant text NOT NULL,
    month date,
    currency text NOT NULL,
    total numeric NOT NULL,
    invoices bigint NOT NULL
);
ALTER TABLE ONLY upkeep.report_revenue REPLICA IDENTITY FULL;
CREATE TABLE upkeep.report_state (
    only_row boolean DEFAULT true NOT NULL,
    as_of timestamp with time zone NOT NULL,
    CONSTRAINT report_state_only_row_check CHECK (only_row)
);
CREATE TABLE upkeep.reporter_tenants (
    role_name text NOT NULL,
    role_oid bigint NOT NULL,
    recorded_in bigint NOT NULL,
    tenant text NOT NULL
);
CREATE TABLE upkeep.runs (
    id bigint NOT NULL,
    job text NOT NULL,
    state text DEFAULT 'queued'::text NOT NULL,
    checkpoint jsonb NOT NULL,
    phase text DEFAULT ''::text NOT NULL,
    done bigint DEFAULT 0 NOT NULL,
    total bigint DEFAULT 0 NOT NULL,
    message text DEFAULT ''::text NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    scheduled boolean DEFAULT false NOT NULL,
    started_by text DEFAULT SESSION_USER NOT NULL,
    owner text DEFAULT ''::text NOT NULL,
    owner_backend integer,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    started_at timestamp with time zone,
    updated_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    finished_at timestamp with time zone,
    CONSTRAINT runs_state_check CHECK ((state = ANY (ARRAY['queued'::text, 'running'::text, 'pausing'::text, 'paused'::text, 'stopped'::text, 'cancelling'::text, 'succeeded'::text, 'failed'::text, 'cancelled'::text])))
);
ALTER TABLE upkeep.runs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME upkeep.runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE upkeep.schedules (
    job text NOT NULL,
    enabled boolean NOT NULL,
    recurrence text NOT NULL,
    counted_from timestamp with time zone,
    refusal text DEFAULT ''::text NOT NULL,
    refused_at timestamp with time zone
);
CREATE TABLE upkeep.sealed_objects (
    identity text NOT NULL
);
CREATE TABLE upkeep.user_change_readers (
    reader text NOT NULL,
    section text DEFAULT 'users'::text NOT NULL
);
CREATE TABLE upkeep.user_changes (
    reader text NOT NULL,
    id bigint NOT NULL,
    user_id bigint
);
ALTER TABLE upkeep.user_changes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME upkeep.user_changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE upkeep.user_entries (
    user_id bigint NOT NULL,
    word_ids integer[] NOT NULL,
    folded_email text NOT NULL COLLATE pg_catalog."C",
    keys tsvector NOT NULL
);
CREATE TABLE upkeep.user_index (
    only_row boolean DEFAULT true NOT NULL,
    generation bigint DEFAULT 0 NOT NULL,
    phase text DEFAULT 'READING'::text NOT NULL,
    user_id bigint,
    complete_as_of timestamp with time zone,
    CONSTRAINT user_index_only_row_check CHECK (only_row),
    CONSTRAINT user_index_phase_check CHECK ((phase = ANY (ARRAY['READING'::text, 'SWEEPING'::text, 'FOLLOWING'::text])))
);
CREATE TABLE upkeep.warehouse (
    only_row boolean DEFAULT true NOT NULL,
    endpoint text NOT NULL,
    login text NOT NULL,
    database text NOT NULL,
    cluster text NOT NULL,
    reports_stale boolean DEFAULT true NOT NULL,
    built_version bigint,
    built_sizes text DEFAULT ''::text NOT NULL,
    CONSTRAINT warehouse_only_row_check CHECK (only_row)
);
CREATE TABLE upkeep.warehouse_ahead (
    key text NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE TABLE upkeep.warehouse_models (
    model text NOT NULL,
    basis text NOT NULL,
    loaded boolean DEFAULT false NOT NULL,
    loaded_to text,
    "position" timestamp with time zone,
    replaced bigint DEFAULT 0 NOT NULL,
    misfits bigint DEFAULT 0 NOT NULL,
    misfit_examples text[] DEFAULT '{}'::text[] NOT NULL
);
CREATE TABLE upkeep.warehouse_queue (
    model text NOT NULL,
    id bigint NOT NULL,
    key text,
    day date
);
ALTER TABLE upkeep.warehouse_queue ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME upkeep.warehouse_queue_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE SEQUENCE upkeep.warehouse_version
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE upkeep.words (
    id integer NOT NULL,
    word text NOT NULL COLLATE pg_catalog."C",
    folded text NOT NULL COLLATE pg_catalog."C",
    stem text NOT NULL COLLATE pg_catalog."C",
    sounds text[] NOT NULL
);
ALTER TABLE upkeep.words ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME upkeep.words_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE upkeep.workers (
    id uuid NOT NULL,
    process text NOT NULL,
    role text DEFAULT SESSION_USER NOT NULL,
    started_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    seen_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    stopped boolean DEFAULT false NOT NULL
);
INSERT INTO public.activity VALUES (4, 2, '2027-01-02 11:57:31.389932+00');
INSERT INTO public.activity VALUES (5, 1, '2020-03-29 11:00:00+00');
INSERT INTO public.customers VALUES (2, 'Ivan Petrov', NULL, 1);
INSERT INTO public.customers VALUES (3, 'Never Bought', NULL, 0);
INSERT INTO public.customers VALUES (1, 'Zoë Müller', 'zoe@example.org', 0);
INSERT INTO public.messages VALUES (3, 2, '2027-01-02 11:58:31.390318+00', NULL);
INSERT INTO public.orders VALUES (2, 2, 30.00, 'eur', '2024-02-01 00:00:00+00');
INSERT INTO public.orders VALUES (3, 1, 500.00, 'JPY', '2024-03-01 00:00:00+00');
INSERT INTO public.orders VALUES (1, 1, 12.00, 'EUR', '2024-01-01 00:00:00+00');
INSERT INTO upkeep.alert_settings VALUES (true, 14, 30, 100, 0, 30, 0, '', '2027-01-02 11:58:48.683198+00', 4);
INSERT INTO upkeep.alert_totals VALUES (2, 1);
INSERT INTO upkeep.audit_log OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-02 11:58:34.143886+00', 'postgres', 'attached', 'mapping', 'time_zone = "Europe/Paris"
[users]
table = "customers"
id = "id"
name = "name"
email = "email"
unviewed_alerts = "unread"
[invoices]
table = "orders"
id = "id"
user_id = "customer"
amount = "amount"
created_at = "placed_at"
currency = "currency"
[events]
table = "activity"
id = "id"
user_id = "customer"
created_at = "happened_at"
[alerts]
table = "messages"
id = "id"
user_id = "customer"
created_at = "sent_at"
viewed_at = "read_at"
');
INSERT INTO upkeep.audit_log OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-02 11:58:36.540613+00', 'postgres', 'started', 'ltv-snapshot', 'run 1');
INSERT INTO upkeep.audit_log OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-02 11:58:39.749029+00', 'postgres', 'started', 'calendar-rollup', 'run 2');
INSERT INTO upkeep.audit_log OVERRIDING SYSTEM VALUE VALUES (4, '2027-01-02 11:58:42.678234+00', 'postgres', 'started', 'calendar-rollup', 'run 3');
INSERT INTO upkeep.audit_log OVERRIDING SYSTEM VALUE VALUES (5, '2027-01-02 11:58:43.228748+00', 'postgres', 'configured', 'events', 'keep for 365 days');
INSERT INTO upkeep.audit_log OVERRIDING SYSTEM VALUE VALUES (6, '2027-01-02 11:58:43.266025+00', 'postgres', 'started', 'calendar-prune-events', 'run 4');
INSERT INTO upkeep.audit_log OVERRIDING SYSTEM VALUE VALUES (7, '2027-01-02 11:58:47.469573+00', 'postgres', 'started', 'users-index', 'run 5');
INSERT INTO upkeep.audit_log OVERRIDING SYSTEM VALUE VALUES (8, '2027-01-02 11:58:48.738288+00', 'postgres', 'configured', 'alerts', 'keep viewed alerts for 14 days, unviewed alerts for 30 days');
INSERT INTO upkeep.audit_log OVERRIDING SYSTEM VALUE VALUES (9, '2027-01-02 11:58:48.879575+00', 'postgres', 'started', 'alerts-prune', 'run 6');
INSERT INTO upkeep.audit_log OVERRIDING SYSTEM VALUE VALUES (10, '2027-01-02 11:58:50.417097+00', 'postgres', 'scheduled', 'ltv-snapshot', '30 3 * * *');
INSERT INTO upkeep.calendar_state VALUES (true, 'Europe/Paris', 'UTC', '', '{}', false, true);
INSERT INTO upkeep.contribution_days VALUES ('2020-03-29', 1);
INSERT INTO upkeep.contribution_days VALUES ('2020-03-30', 1);
INSERT INTO upkeep.contribution_days VALUES ('2021-07-02', 1);
INSERT INTO upkeep.contribution_days VALUES ('2027-01-02', 1);
INSERT INTO upkeep.contributions VALUES (1, '2020-03-29', 1);
INSERT INTO upkeep.contributions VALUES (1, '2020-03-30', 1);
INSERT INTO upkeep.contributions VALUES (2, '2021-07-02', 1);
INSERT INTO upkeep.contributions VALUES (2, '2027-01-02', 1);
INSERT INTO upkeep.cursors VALUES ('invoices', '2024-03-01 00:00:00+00', '2024-03-01 00:00:00+00', '{}', '2024-03-01 00:00:00+00', 2, '{254669:254669}', 1, '2027-01-02 11:58:36.817686+00');
INSERT INTO upkeep.cursors VALUES ('events', '2027-01-02 11:57:31.389932+00', '2027-01-02 11:57:31.389932+00', '{}', '2027-01-02 11:57:31.389932+00', 3, '{254676:254676}', 1, '2027-01-02 11:58:42.893453+00');
INSERT INTO upkeep.event_changes VALUES ('change', 1, '2020-03-29 11:00:00+00', 1, NULL);
INSERT INTO upkeep.event_retention VALUES (true, 365, false);
INSERT INTO upkeep.invoice_changes VALUES ('change', -1, '2024-01-01 00:00:00+00', 1, '1', 10.50, 'EUR', NULL);
INSERT INTO upkeep.invoice_changes VALUES ('change', 1, '2024-01-01 00:00:00+00', 1, '1', 12.00, 'EUR', NULL);
INSERT INTO upkeep.ltv_buckets VALUES ('EUR', 10.50, 1, 10.50);
INSERT INTO upkeep.ltv_buckets VALUES ('EUR', 30.00, 1, 30.00);
INSERT INTO upkeep.ltv_buckets VALUES ('JPY', 500.0, 1, 500.00);
INSERT INTO upkeep.ltv_buckets VALUES ('EUR', 0, 1, 0);
INSERT INTO upkeep.ltv_state VALUES (true, 'ready', 'EUR', 1, 'ef6d270e-fc21-43ea-9c72-df98dde9afa4');
INSERT INTO upkeep.ltv_totals VALUES (1, 1, '2024-03-01 00:00:00+00', 'JPY', 500.00, DEFAULT, 'Zoë Muller');
INSERT INTO upkeep.ltv_totals VALUES (1, 1, '2024-01-01 00:00:00+00', 'EUR', 10.50, DEFAULT, 'Zoë Muller');
INSERT INTO upkeep.ltv_totals VALUES (2, 1, '2024-02-01 00:00:00+00', 'EUR', 30.00, DEFAULT, 'Ivan Petrov');
INSERT INTO upkeep.ltv_totals VALUES (3, 0, '0001-01-01 00:00:00+00', 'EUR', 0, DEFAULT, 'Never Bought');
INSERT INTO upkeep.mapped_columns VALUES ('users', 'id', 1, 'bigint', 'int8');
INSERT INTO upkeep.mapped_columns VALUES ('users', 'name', 2, 'text', 'text');
INSERT INTO upkeep.mapped_columns VALUES ('users', 'email', 3, 'text', 'text');
INSERT INTO upkeep.mapped_columns VALUES ('users', 'unread', 4, 'integer', 'int4');
INSERT INTO upkeep.mapped_columns VALUES ('invoices', 'id', 1, 'bigint', 'int8');
INSERT INTO upkeep.mapped_columns VALUES ('invoices', 'customer', 2, 'bigint', 'int8');
INSERT INTO upkeep.mapped_columns VALUES ('invoices', 'amount', 3, 'numeric(14,2)', 'numeric');
INSERT INTO upkeep.mapped_columns VALUES ('invoices', 'placed_at', 5, 'timestamp with time zone', 'timestamptz');
INSERT INTO upkeep.mapped_columns VALUES ('invoices', 'currency', 4, 'text', 'text');
INSERT INTO upkeep.mapped_columns VALUES ('events', 'id', 1, 'bigint', 'int8');
INSERT INTO upkeep.mapped_columns VALUES ('events', 'customer', 2, 'bigint', 'int8');
INSERT INTO upkeep.mapped_columns VALUES ('events', 'happened_at', 3, 'timestamp with time zone', 'timestamptz');
INSERT INTO upkeep.mapped_columns VALUES ('alerts', 'id', 1, 'bigint', 'int8');
INSERT INTO upkeep.mapped_columns VALUES ('alerts', 'customer', 2, 'bigint', 'int8');
INSERT INTO upkeep.mapped_columns VALUES ('alerts', 'sent_at', 3, 'timestamp with time zone', 'timestamptz');
INSERT INTO upkeep.mapped_columns VALUES ('alerts', 'read_at', 4, 'timestamp with time zone', 'timestamptz');
INSERT INTO upkeep.mapped_tables VALUES ('users', 'public', 'customers', 254661, 1);
INSERT INTO upkeep.mapped_tables VALUES ('invoices', 'public', 'orders', 254669, 2);
INSERT INTO upkeep.mapped_tables VALUES ('events', 'public', 'activity', 254676, 3);
INSERT INTO upkeep.mapped_tables VALUES ('alerts', 'public', 'messages', 254681, 4);
INSERT INTO upkeep.mapping VALUES ('alerts.created_at', '{sent_at}');
INSERT INTO upkeep.mapping VALUES ('invoices.created_at', '{placed_at}');
INSERT INTO upkeep.mapping VALUES ('users.name', '{name}');
INSERT INTO upkeep.mapping VALUES ('users.unviewed_alerts', '{unread}');
INSERT INTO upkeep.mapping VALUES ('alerts.id', '{id}');
INSERT INTO upkeep.mapping VALUES ('alerts.table', '{messages}');
INSERT INTO upkeep.mapping VALUES ('events.created_at', '{happened_at}');
INSERT INTO upkeep.mapping VALUES ('time_zone', '{Europe/Paris}');
INSERT INTO upkeep.mapping VALUES ('invoices.table', '{orders}');
INSERT INTO upkeep.mapping VALUES ('invoices.amount', '{amount}');
INSERT INTO upkeep.mapping VALUES ('events.id', '{id}');
INSERT INTO upkeep.mapping VALUES ('events.user_id', '{customer}');
INSERT INTO upkeep.mapping VALUES ('users.id', '{id}');
INSERT INTO upkeep.mapping VALUES ('events.table', '{activity}');
INSERT INTO upkeep.mapping VALUES ('alerts.user_id', '{customer}');
INSERT INTO upkeep.mapping VALUES ('alerts.viewed_at', '{read_at}');
INSERT INTO upkeep.mapping VALUES ('invoices.currency', '{currency}');
INSERT INTO upkeep.mapping VALUES ('invoices.user_id', '{customer}');
INSERT INTO upkeep.mapping VALUES ('invoices.id', '{id}');
INSERT INTO upkeep.mapping VALUES ('users.table', '{customers}');
INSERT INTO upkeep.mapping VALUES ('users.email', '{email}');
INSERT INTO upkeep.migrations VALUES (0, NULL, '<< Flyway Schema Creation >>', 'SCHEMA', '"upkeep"', NULL, 'postgres', '2027-01-02 11:58:33.717269', 0, true);
INSERT INTO upkeep.migrations VALUES (1, '1', 'mapping', 'SQL', 'V1__mapping.sql', 1893654453, 'postgres', '2027-01-02 11:58:33.739734', 15, true);
INSERT INTO upkeep.migrations VALUES (2, '2', 'runs', 'SQL', 'V2__runs.sql', -853290214, 'postgres', '2027-01-02 11:58:33.739734', 5, true);
INSERT INTO upkeep.migrations VALUES (3, '3', 'change capture', 'SQL', 'V3__change_capture.sql', 1424321366, 'postgres', '2027-01-02 11:58:33.739734', 12, true);
INSERT INTO upkeep.migrations VALUES (4, '4', 'lifetime value', 'SQL', 'V4__lifetime_value.sql', -1541391975, 'postgres', '2027-01-02 11:58:33.739734', 11, true);
INSERT INTO upkeep.migrations VALUES (5, '5', 'contributions', 'SQL', 'V5__contributions.sql', 432517004, 'postgres', '2027-01-02 11:58:33.739734', 10, true);
INSERT INTO upkeep.migrations VALUES (6, '6', 'alerts', 'SQL', 'V6__alerts.sql', 497639644, 'postgres', '2027-01-02 11:58:33.739734', 6, true);
INSERT INTO upkeep.migrations VALUES (7, '7', 'user index', 'SQL', 'V7__user_index.sql', -2586518, 'postgres', '2027-01-02 11:58:33.739734', 5, true);
INSERT INTO upkeep.migrations VALUES (8, '8', 'grants', 'SQL', 'V8__grants.sql', 2016797990, 'postgres', '2027-01-02 11:58:33.739734', 6, true);
INSERT INTO upkeep.migrations VALUES (9, '9', 'schedules', 'SQL', 'V9__schedules.sql', -2016017744, 'postgres', '2027-01-02 11:58:33.739734', 3, true);
INSERT INTO upkeep.migrations VALUES (10, '10', 'warehouse', 'SQL', 'V10__warehouse.sql', 859573056, 'postgres', '2027-01-02 11:58:33.739734', 21, true);
INSERT INTO upkeep.prune_batches VALUES (4, 1, '2027-01-02 11:58:43.453767+00', 'Old events', 'COMMITTED', 'NONE', 1000, 3, 2, 0, '2020-03-29 10:00:00+00', '2021-07-02 10:00:00+00', 22, 0);
INSERT INTO upkeep.prune_batches VALUES (6, 1, '2027-01-02 11:58:49.147767+00', 'viewed', 'COMMITTED', 'NONE', 1000, 1, 1, 0, '2020-01-02 00:00:00+00', '2020-01-02 00:00:00+00', 32, 0);
INSERT INTO upkeep.prune_batches VALUES (6, 2, '2027-01-02 11:58:49.219429+00', 'unviewed', 'COMMITTED', 'NONE', 1000, 1, 1, 0, '2020-01-01 00:00:00+00', '2020-01-01 00:00:00+00', 11, 0);
INSERT INTO upkeep.prune_batches VALUES (6, 3, '2027-01-02 11:58:49.463443+00', 'recount', 'COMMITTED', 'NONE', 1000, 0, 2, 0, NULL, NULL, 27, 0);
INSERT INTO upkeep.recorded_contributions VALUES (3, '2022-05-05', 4);
INSERT INTO upkeep.recorded_days VALUES ('2022-05-05', 28412, 4);
INSERT INTO upkeep.runs OVERRIDING SYSTEM VALUE VALUES (2, 'calendar-rollup', 'succeeded', '{"to": "2027-01-02T11:57:31.389932Z", "from": null, "rows": 4, "began": "2027-01-02T11:58:39.958894Z", "phase": "SETTLE", "expected": 534, "waitedFor": "", "corrections": 0}', 'Done', 4, 4, 'Added 4 events and 0 corrections.', 0, false, 'postgres', '28294@vm', 28327, '2027-01-02 11:58:39.711363+00', '2027-01-02 11:58:39.858854+00', '2027-01-02 11:58:40.368931+00', '2027-01-02 11:58:40.368931+00');
INSERT INTO upkeep.runs OVERRIDING SYSTEM VALUE VALUES (4, 'calendar-prune-events', 'succeeded', '{"asOf": "2027-01-02T11:58:42.251362Z", "deleting": {"size": {"rows": 1000, "wary": 0, "strikes": 0}, "since": "2027-01-02T11:58:43.404930Z", "limits": {"batchMillis": 100, "budgetSeconds": 0, "rowsPerSecond": 0, "replicaLagSeconds": 30}, "rounds": [], "deleted": 3, "expected": 3, "waitingSince": null}, "retention": {"days": 365, "allKinds": false}, "generation": 3, "rollupQueued": false}', 'Old events', 3, 3, 'Deleted 3 rows.', 0, false, 'postgres', '28336@vm', 28378, '2027-01-02 11:58:43.262504+00', '2027-01-02 11:58:43.353199+00', '2027-01-02 11:58:43.561704+00', '2027-01-02 11:58:43.561704+00');
INSERT INTO upkeep.runs OVERRIDING SYSTEM VALUE VALUES (3, 'calendar-rollup', 'succeeded', '{"to": "2027-01-02T11:57:31.389932Z", "from": "2027-01-02T11:57:31.389932Z", "rows": 0, "began": "2027-01-02T11:58:42.893453Z", "phase": "SETTLE", "expected": 8, "waitedFor": "", "corrections": 0}', 'Done', 0, 0, 'Added 0 events and 0 corrections.', 0, false, 'postgres', '28336@vm', 28370, '2027-01-02 11:58:42.646447+00', '2027-01-02 11:58:42.770953+00', '2027-01-02 11:58:43.173397+00', '2027-01-02 11:58:43.173397+00');
INSERT INTO upkeep.runs OVERRIDING SYSTEM VALUE VALUES (5, 'users-index', 'succeeded', '{"indexed": 3, "removed": 0, "newWords": 9, "collisions": 0}', 'Up to date', 3, 3, 'Indexed 3 users.', 0, false, 'postgres', '28416@vm', 28452, '2027-01-02 11:58:47.438786+00', '2027-01-02 11:58:47.537799+00', '2027-01-02 11:58:47.825795+00', '2027-01-02 11:58:47.825795+00');
INSERT INTO upkeep.runs OVERRIDING SYSTEM VALUE VALUES (1, 'ltv-snapshot', 'succeeded', '{"to": "2024-03-01T00:00:00Z", "from": null, "rows": 3, "began": "2027-01-02T11:58:36.817686Z", "phase": "SETTLE", "expected": 272, "waitedFor": "", "corrections": 0}', 'Done', 3, 3, 'Added 3 invoices and 0 corrections.', 0, false, 'postgres', '28237@vm', 28285, '2027-01-02 11:58:36.490115+00', '2027-01-02 11:58:36.658913+00', '2027-01-02 11:58:37.423477+00', '2027-01-02 11:58:37.423477+00');
INSERT INTO upkeep.runs OVERRIDING SYSTEM VALUE VALUES (6, 'alerts-prune', 'succeeded', '{"asOf": "2027-01-02T11:58:48.683198Z", "deleting": {"size": {"rows": 1000, "wary": 0, "strikes": 0}, "since": "2027-01-02T11:58:49.086373Z", "limits": {"batchMillis": 100, "budgetSeconds": 0, "rowsPerSecond": 0, "replicaLagSeconds": 30}, "rounds": [], "deleted": 2, "expected": 455, "waitingSince": null}, "settings": {"limits": {"batchMillis": 100, "budgetSeconds": 0, "rowsPerSecond": 0, "replicaLagSeconds": 30}, "retention": {"viewedDays": 14, "unviewedDays": 30}, "archiveFolder": ""}, "generation": 4, "leftLocked": "", "recounting": {"done": 2, "size": {"rows": 1000, "wary": 0, "strikes": 0}, "total": 2, "stuckSince": null}}', 'recount', 2, 2, 'Deleted 2 alerts and corrected the totals of 2 users.', 0, false, 'postgres', '28461@vm', 28495, '2027-01-02 11:58:48.863467+00', '2027-01-02 11:58:49.023278+00', '2027-01-02 11:58:49.495087+00', '2027-01-02 11:58:49.495087+00');
INSERT INTO upkeep.schedules VALUES ('ltv-snapshot', true, '30 3 * * *', '2027-01-02 11:58:50.408339+00', '', NULL);
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.calendar_state');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.event_retention');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.runs');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.prune_batches');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.alert_settings');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.alert_totals');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.alert_recounts_id_seq');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.alert_recounts');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.words_id_seq');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.migrations');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.words');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.user_entries');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.user_index');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.mapping');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.mapped_tables_generation_seq');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.mapped_tables');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.mapped_columns');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.audit_log_id_seq');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.audit_log');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.runs_id_seq');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.cursors');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.invoices_fence');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.events_fence');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.events_settled');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.user_change_readers');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.user_changes_id_seq');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.ltv_state');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.ltv_staged');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.ltv_reviews_id_seq');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.ltv_reviews');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.ltv_buckets');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.ltv_totals');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.contribution_additions');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.contribution_days');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.recorded_days');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.granted_roles');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.lent_privileges');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.sealed_objects');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.built_indexes');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.event_changes');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.schedules');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.workers');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.warehouse_queue_id_seq');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.warehouse_queue');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.warehouse_ahead');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.warehouse_version');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.invoice_changes');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.user_changes');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.contributions');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.recorded_contributions');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.warehouse');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.warehouse_models');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.report_state');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.reporter_tenants');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.report_revenue');
INSERT INTO upkeep.sealed_objects VALUES ('table upkeep.report_activity');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.warehouse_follow(pg_catalog.regclass,boolean)');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.warehouse_switch()');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.cursor_key(timestamp with time zone)');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.cursor_key(timestamp without time zone)');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.cursor_key(pg_catalog.date)');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.key_micros(timestamp with time zone)');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.current_names(pg_catalog.oid,pg_catalog.oid,integer[],pg_catalog.text[])');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.ltv_sum_in_parallel(pg_catalog.text)');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.ltv_bucket(numeric)');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.ltv_count_buckets()');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.ltv_empty_totals()');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.ltv_build_index()');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.key_contributions(boolean)');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.warehouse_follow_contributions()');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.record_contribution(pg_catalog.anycompatible,timestamp with time zone,bigint)');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.settle_user_entries(boolean)');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.warehouse_follow_invoices()');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.warehouse_follow_users()');
INSERT INTO upkeep.sealed_objects VALUES ('schema upkeep');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.capture_users()');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.capture_invoices()');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.capture_events()');
INSERT INTO upkeep.sealed_objects VALUES ('routine upkeep.capture_events_statement()');
INSERT INTO upkeep.user_changes OVERRIDING SYSTEM VALUE VALUES ('index', 1, 1);
INSERT INTO upkeep.user_changes OVERRIDING SYSTEM VALUE VALUES ('ltv', 2, 1);
INSERT INTO upkeep.user_entries VALUES (1, '{9,4,8,2,6}', 'zoe@example.org', '''aeo'' ''bm'' ''bmu'' ''bmul'' ''bmull'' ''bmulle'' ''bmuller'' ''bz'' ''bzo'' ''bzoe'' ''eexample'' ''eorg'' ''ezoe'' ''l2'' ''nmuller'' ''nzoe'' ''sMLR'' ''sS'' ''xample'' ''xmple'' ''xple'' ''xxample''');
INSERT INTO upkeep.user_entries VALUES (2, '{3,7}', '', '''bi'' ''biv'' ''biva'' ''bivan'' ''bp'' ''bpe'' ''bpet'' ''bpetr'' ''bpetro'' ''bpetrov'' ''l2'' ''nivan'' ''npetrov'' ''sAFN'' ''sPTRF''');
INSERT INTO upkeep.user_entries VALUES (3, '{5,1}', '', '''bb'' ''bbo'' ''bbou'' ''bboug'' ''bbough'' ''bbought'' ''bn'' ''bne'' ''bnev'' ''bneve'' ''bnever'' ''l2'' ''nbought'' ''nnever'' ''sNFR'' ''sPT''');
INSERT INTO upkeep.user_index VALUES (true, 1, 'FOLLOWING', NULL, '2027-01-02 11:58:47.808419+00');
INSERT INTO upkeep.words OVERRIDING SYSTEM VALUE VALUES (1, 'bought', 'bought', 'bought', '{PT}');
INSERT INTO upkeep.words OVERRIDING SYSTEM VALUE VALUES (2, 'example', 'example', 'exampl', '{AKSMPL}');
INSERT INTO upkeep.words OVERRIDING SYSTEM VALUE VALUES (3, 'ivan', 'ivan', 'ivan', '{AFN}');
INSERT INTO upkeep.words OVERRIDING SYSTEM VALUE VALUES (4, 'muller', 'muller', 'muller', '{MLR}');
INSERT INTO upkeep.words OVERRIDING SYSTEM VALUE VALUES (5, 'never', 'never', 'never', '{NFR}');
INSERT INTO upkeep.words OVERRIDING SYSTEM VALUE VALUES (6, 'org', 'org', 'org', '{ARK}');
INSERT INTO upkeep.words OVERRIDING SYSTEM VALUE VALUES (7, 'petrov', 'petrov', 'petrov', '{PTRF}');
INSERT INTO upkeep.words OVERRIDING SYSTEM VALUE VALUES (8, 'zoe', 'zoe', 'zoe', '{S}');
INSERT INTO upkeep.words OVERRIDING SYSTEM VALUE VALUES (9, 'zoë', 'zoe', 'zoe', '{S}');
SELECT pg_catalog.setval('upkeep.alert_recounts_id_seq', 5, true);
SELECT pg_catalog.setval('upkeep.audit_log_id_seq', 10, true);
SELECT pg_catalog.setval('upkeep.events_fence', 1798891051389932, true);
SELECT pg_catalog.setval('upkeep.events_settled', 1798891051389932, true);
SELECT pg_catalog.setval('upkeep.invoices_fence', 1709251200000000, true);
SELECT pg_catalog.setval('upkeep.ltv_reviews_id_seq', 1, false);
SELECT pg_catalog.setval('upkeep.mapped_tables_generation_seq', 4, true);
SELECT pg_catalog.setval('upkeep.runs_id_seq', 6, true);
SELECT pg_catalog.setval('upkeep.user_changes_id_seq', 2, true);
SELECT pg_catalog.setval('upkeep.warehouse_queue_id_seq', 1, false);
SELECT pg_catalog.setval('upkeep.warehouse_version', 1, false);
SELECT pg_catalog.setval('upkeep.words_id_seq', 9, true);
ALTER TABLE ONLY public.activity
    ADD CONSTRAINT activity_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.customers
    ADD CONSTRAINT customers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY upkeep.alert_recounts
    ADD CONSTRAINT alert_recounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY upkeep.alert_settings
    ADD CONSTRAINT alert_settings_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY upkeep.alert_totals
    ADD CONSTRAINT alert_totals_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY upkeep.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY upkeep.built_indexes
    ADD CONSTRAINT built_indexes_pkey PRIMARY KEY (index_name);
ALTER TABLE ONLY upkeep.calendar_state
    ADD CONSTRAINT calendar_state_pkey PRIMARY KEY (singleton);
ALTER TABLE ONLY upkeep.contribution_days
    ADD CONSTRAINT contribution_days_pkey PRIMARY KEY (day);
ALTER TABLE ONLY upkeep.cursors
    ADD CONSTRAINT cursors_pkey PRIMARY KEY (section);
ALTER TABLE ONLY upkeep.event_retention
    ADD CONSTRAINT event_retention_pkey PRIMARY KEY (singleton);
ALTER TABLE ONLY upkeep.granted_roles
    ADD CONSTRAINT granted_roles_pkey PRIMARY KEY (role_name);
ALTER TABLE ONLY upkeep.lent_privileges
    ADD CONSTRAINT lent_privileges_pkey PRIMARY KEY (role_name, action, object_oid, column_number);
ALTER TABLE ONLY upkeep.ltv_buckets
    ADD CONSTRAINT ltv_buckets_pkey PRIMARY KEY (currency, lowest);
ALTER TABLE ONLY upkeep.ltv_reviews
    ADD CONSTRAINT ltv_reviews_pkey PRIMARY KEY (id);
ALTER TABLE ONLY upkeep.ltv_state
    ADD CONSTRAINT ltv_state_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY upkeep.mapped_columns
    ADD CONSTRAINT mapped_columns_pkey PRIMARY KEY (section, column_name);
ALTER TABLE ONLY upkeep.mapped_tables
    ADD CONSTRAINT mapped_tables_pkey PRIMARY KEY (section);
ALTER TABLE ONLY upkeep.mapping
    ADD CONSTRAINT mapping_pkey PRIMARY KEY (key);
ALTER TABLE ONLY upkeep.migrations
    ADD CONSTRAINT migrations_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY upkeep.prune_batches
    ADD CONSTRAINT prune_batches_pkey PRIMARY KEY (run_id, number);
ALTER TABLE ONLY upkeep.recorded_contributions
    ADD CONSTRAINT recorded_contributions_pkey PRIMARY KEY (user_id, day);
ALTER TABLE ONLY upkeep.recorded_days
    ADD CONSTRAINT recorded_days_pkey PRIMARY KEY (day, backend);
ALTER TABLE ONLY upkeep.report_state
    ADD CONSTRAINT report_state_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY upkeep.reporter_tenants
    ADD CONSTRAINT reporter_tenants_pkey PRIMARY KEY (role_name, role_oid, tenant);
ALTER TABLE ONLY upkeep.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY upkeep.schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (job);
ALTER TABLE ONLY upkeep.sealed_objects
    ADD CONSTRAINT sealed_objects_pkey PRIMARY KEY (identity);
ALTER TABLE ONLY upkeep.user_change_readers
    ADD CONSTRAINT user_change_readers_pkey PRIMARY KEY (reader);
ALTER TABLE ONLY upkeep.user_changes
    ADD CONSTRAINT user_changes_pkey PRIMARY KEY (reader, id);
ALTER TABLE ONLY upkeep.user_entries
    ADD CONSTRAINT user_entries_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY upkeep.user_index
    ADD CONSTRAINT user_index_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY upkeep.warehouse_ahead
    ADD CONSTRAINT warehouse_ahead_pkey PRIMARY KEY (key);
ALTER TABLE ONLY upkeep.warehouse_models
    ADD CONSTRAINT warehouse_models_pkey PRIMARY KEY (model);
ALTER TABLE ONLY upkeep.warehouse
    ADD CONSTRAINT warehouse_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY upkeep.warehouse_queue
    ADD CONSTRAINT warehouse_queue_pkey PRIMARY KEY (model, id);
ALTER TABLE ONLY upkeep.words
    ADD CONSTRAINT words_pkey PRIMARY KEY (id);
ALTER TABLE ONLY upkeep.words
    ADD CONSTRAINT words_word_key UNIQUE (word);
ALTER TABLE ONLY upkeep.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX contributions_by_day ON upkeep.contributions USING brin (day) WITH (autosummarize='on');
CREATE UNIQUE INDEX contributions_key ON upkeep.contributions USING btree (user_id, day);
CREATE INDEX ltv_by_average ON upkeep.ltv_totals USING btree (average, user_id) WHERE ((currency = 'EUR'::text) AND (name IS NOT NULL));
CREATE INDEX ltv_by_invoices ON upkeep.ltv_totals USING btree (invoices, user_id) WHERE ((currency = 'EUR'::text) AND (name IS NOT NULL));
CREATE INDEX ltv_by_last_invoice_at ON upkeep.ltv_totals USING btree (last_invoice_at, user_id) WHERE ((currency = 'EUR'::text) AND (name IS NOT NULL));
CREATE INDEX ltv_by_name ON upkeep.ltv_totals USING btree (name, user_id) WHERE ((currency = 'EUR'::text) AND (name IS NOT NULL));
CREATE INDEX ltv_by_total ON upkeep.ltv_totals USING btree (total, user_id) WHERE ((currency = 'EUR'::text) AND (name IS NOT NULL));
CREATE UNIQUE INDEX ltv_by_user_id ON upkeep.ltv_totals USING btree (user_id, currency);
CREATE INDEX ltv_others_by_average ON upkeep.ltv_totals USING btree (currency, average, user_id) WHERE ((currency <> 'EUR'::text) AND (name IS NOT NULL));
CREATE INDEX ltv_others_by_invoices ON upkeep.ltv_totals USING btree (currency, invoices, user_id) WHERE ((currency <> 'EUR'::text) AND (name IS NOT NULL));
CREATE INDEX ltv_others_by_last_invoice_at ON upkeep.ltv_totals USING btree (currency, last_invoice_at, user_id) WHERE ((currency <> 'EUR'::text) AND (name IS NOT NULL));
CREATE INDEX ltv_others_by_name ON upkeep.ltv_totals USING btree (currency, name, user_id) WHERE ((currency <> 'EUR'::text) AND (name IS NOT NULL));
CREATE INDEX ltv_others_by_total ON upkeep.ltv_totals USING btree (currency, total, user_id) WHERE ((currency <> 'EUR'::text) AND (name IS NOT NULL));
CREATE INDEX migrations_s_idx ON upkeep.migrations USING btree (success);
CREATE INDEX report_activity_tenant_idx ON upkeep.report_activity USING btree (tenant);
CREATE INDEX report_revenue_tenant_idx ON upkeep.report_revenue USING btree (tenant);
CREATE INDEX runs_by_job ON upkeep.runs USING btree (job, id);
CREATE UNIQUE INDEX runs_one_active ON upkeep.runs USING btree (job) WHERE (finished_at IS NULL);
CREATE INDEX user_changes_all ON upkeep.user_changes USING btree (reader) WHERE (user_id IS NULL);
CREATE INDEX user_entries_by_key ON upkeep.user_entries USING gin (keys) WITH (gin_pending_list_limit='32768');
CREATE INDEX warehouse_queue_all ON upkeep.warehouse_queue USING btree (model) WHERE (key IS NULL);
CREATE TRIGGER upkeep_events AFTER INSERT OR DELETE OR UPDATE ON public.activity FOR EACH ROW EXECUTE FUNCTION upkeep.capture_events();
CREATE TRIGGER upkeep_invoices AFTER INSERT OR DELETE OR UPDATE ON public.orders FOR EACH ROW EXECUTE FUNCTION upkeep.capture_invoices();
CREATE TRIGGER upkeep_truncate BEFORE TRUNCATE ON public.activity FOR EACH STATEMENT EXECUTE FUNCTION upkeep.capture_events_statement();
CREATE TRIGGER upkeep_truncate_users AFTER TRUNCATE ON public.customers FOR EACH STATEMENT EXECUTE FUNCTION upkeep.capture_users();
CREATE TRIGGER upkeep_users AFTER INSERT OR DELETE OR UPDATE ON public.customers FOR EACH ROW EXECUTE FUNCTION upkeep.capture_users();
CREATE TRIGGER deleted AFTER DELETE ON upkeep.ltv_totals REFERENCING OLD TABLE AS went FOR EACH STATEMENT EXECUTE FUNCTION upkeep.ltv_count_buckets();
CREATE TRIGGER inserted AFTER INSERT ON upkeep.ltv_totals REFERENCING NEW TABLE AS came FOR EACH STATEMENT EXECUTE FUNCTION upkeep.ltv_count_buckets();
CREATE TRIGGER switch_capture AFTER INSERT OR DELETE ON upkeep.warehouse FOR EACH STATEMENT EXECUTE FUNCTION upkeep.warehouse_switch();
CREATE TRIGGER switch_capture AFTER INSERT OR DELETE ON upkeep.warehouse_models FOR EACH STATEMENT EXECUTE FUNCTION upkeep.warehouse_switch();
CREATE TRIGGER updated AFTER UPDATE ON upkeep.ltv_totals REFERENCING OLD TABLE AS went NEW TABLE AS came FOR EACH STATEMENT EXECUTE FUNCTION upkeep.ltv_count_buckets();
CREATE TRIGGER warehouse_follow AFTER DELETE ON upkeep.invoice_changes REFERENCING OLD TABLE AS went FOR EACH STATEMENT EXECUTE FUNCTION upkeep.warehouse_follow_invoices();
CREATE TRIGGER warehouse_follow AFTER INSERT ON upkeep.user_changes REFERENCING NEW TABLE AS came FOR EACH STATEMENT EXECUTE FUNCTION upkeep.warehouse_follow_users();
ALTER TABLE upkeep.user_changes DISABLE TRIGGER warehouse_follow;
CREATE TRIGGER warehouse_follow_delete AFTER DELETE ON upkeep.contributions REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION upkeep.warehouse_follow_contributions();
ALTER TABLE upkeep.contributions DISABLE TRIGGER warehouse_follow_delete;
CREATE TRIGGER warehouse_follow_delete AFTER DELETE ON upkeep.recorded_contributions REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION upkeep.warehouse_follow_contributions();
ALTER TABLE upkeep.recorded_contributions DISABLE TRIGGER warehouse_follow_delete;
CREATE TRIGGER warehouse_follow_insert AFTER INSERT ON upkeep.contributions REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION upkeep.warehouse_follow_contributions();
ALTER TABLE upkeep.contributions DISABLE TRIGGER warehouse_follow_insert;
CREATE TRIGGER warehouse_follow_insert AFTER INSERT ON upkeep.recorded_contributions REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION upkeep.warehouse_follow_contributions();
ALTER TABLE upkeep.recorded_contributions DISABLE TRIGGER warehouse_follow_insert;
CREATE TRIGGER warehouse_follow_truncate AFTER TRUNCATE ON upkeep.contributions FOR EACH STATEMENT EXECUTE FUNCTION upkeep.warehouse_follow_contributions();
ALTER TABLE upkeep.contributions DISABLE TRIGGER warehouse_follow_truncate;
CREATE TRIGGER warehouse_follow_truncate AFTER TRUNCATE ON upkeep.recorded_contributions FOR EACH STATEMENT EXECUTE FUNCTION upkeep.warehouse_follow_contributions();
ALTER TABLE upkeep.recorded_contributions DISABLE TRIGGER warehouse_follow_truncate;
CREATE TRIGGER warehouse_follow_update AFTER UPDATE ON upkeep.contributions REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION upkeep.warehouse_follow_contributions();
ALTER TABLE upkeep.contributions DISABLE TRIGGER warehouse_follow_update;
CREATE TRIGGER warehouse_follow_update AFTER UPDATE ON upkeep.recorded_contributions REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION upkeep.warehouse_follow_contributions();
ALTER TABLE upkeep.recorded_contributions DISABLE TRIGGER warehouse_follow_update;
ALTER TABLE ONLY upkeep.lent_privileges
    ADD CONSTRAINT lent_privileges_role_name_fkey FOREIGN KEY (role_name) REFERENCES upkeep.granted_roles(role_name) ON DELETE CASCADE;
ALTER TABLE ONLY upkeep.mapped_columns
    ADD CONSTRAINT mapped_columns_section_fkey FOREIGN KEY (section) REFERENCES upkeep.mapped_tables(section) ON DELETE CASCADE;
ALTER TABLE ONLY upkeep.prune_batches
    ADD CONSTRAINT prune_batches_run_id_fkey FOREIGN KEY (run_id) REFERENCES upkeep.runs(id) ON DELETE CASCADE;
CREATE POLICY admins ON upkeep.report_activity USING (( SELECT has_table_privilege('upkeep.warehouse'::text, 'insert'::text) AS has_table_privilege));
CREATE POLICY admins ON upkeep.report_revenue USING (( SELECT has_table_privilege('upkeep.warehouse'::text, 'insert'::text) AS has_table_privilege));
CREATE POLICY own_grants ON upkeep.reporter_tenants FOR SELECT USING ((( SELECT has_table_privilege('upkeep.warehouse'::text, 'insert'::text) AS has_table_privilege) OR
CASE
    WHEN (recorded_in = (('upkeep.reporter_tenants'::regclass)::oid)::bigint) THEN (role_oid IN ( SELECT (pg_roles.oid)::bigint AS oid
       FROM pg_roles
      WHERE pg_has_role(pg_roles.oid, 'usage'::text)))
    ELSE (role_name IN ( SELECT pg_roles.rolname
       FROM pg_roles
      WHERE pg_has_role(pg_roles.oid, 'usage'::text)))
END));
ALTER TABLE upkeep.report_activity ENABLE ROW LEVEL SECURITY;
ALTER TABLE upkeep.report_revenue ENABLE ROW LEVEL SECURITY;
ALTER TABLE upkeep.reporter_tenants ENABLE ROW LEVEL SECURITY;
CREATE POLICY reporters ON upkeep.report_activity FOR SELECT USING ((tenant IN ( SELECT reporter_tenants.tenant
   FROM upkeep.reporter_tenants)));
CREATE POLICY reporters ON upkeep.report_revenue FOR SELECT USING ((tenant IN ( SELECT reporter_tenants.tenant
   FROM upkeep.reporter_tenants)));
REVOKE ALL ON FUNCTION upkeep.capture_events() FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.capture_events_statement() FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.capture_invoices() FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.capture_users() FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.current_names(fired_on oid, attached oid, numbers integer[], names text[]) FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.cursor_key(value timestamp without time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.cursor_key(value date) FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.cursor_key(value timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.key_contributions(wanted boolean) FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.key_micros(value timestamp with time zone) FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.ltv_bucket(total numeric) FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.ltv_build_index() FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.ltv_count_buckets() FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.ltv_empty_totals() FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.ltv_sum_in_parallel(query text) FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.record_contribution(who anycompatible, at timestamp with time zone, count bigint) FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.settle_user_entries(with_statistics boolean) FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.warehouse_follow(target regclass, wanted boolean) FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.warehouse_follow_contributions() FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.warehouse_follow_invoices() FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.warehouse_follow_users() FROM PUBLIC;
REVOKE ALL ON FUNCTION upkeep.warehouse_switch() FROM PUBLIC;
