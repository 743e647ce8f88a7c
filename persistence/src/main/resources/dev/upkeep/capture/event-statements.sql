create or replace function upkeep.capture_events_statement() returns trigger
language plpgsql security definer set search_path = pg_catalog, pg_temp as $upkeep_capture$
declare
  counter text := 'upkeep.open_event_' || lower(tg_op) || 's';
begin
  if tg_op <> 'TRUNCATE' then
    perform set_config(counter,
      (coalesce(nullif(current_setting(counter, true), ''), '0')::int + case tg_when when 'BEFORE' then 1 else -1 end)::text, true);
    return null;
  end if;
  -- Keeps the events that are not counted yet. A partition with a trigger of its own keeps its own.
  execute format(${keeping}, variadic ${current_names} || tg_relid::regclass::text)
    using tg_relid, pg_sequence_last_value('upkeep.events_settled');
  return null;
exception when others then
  insert into upkeep.event_changes (op, sign) values ('lost', 0);
  return null;
end $upkeep_capture$
