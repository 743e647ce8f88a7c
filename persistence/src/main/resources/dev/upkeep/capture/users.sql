create or replace function upkeep.capture_users() returns trigger
language plpgsql security definer set search_path = pg_catalog, pg_temp as $upkeep_capture$
declare
  was upkeep.user_changes.user_id%type;
  now upkeep.user_changes.user_id%type;
begin
  if tg_level = 'ROW' then
    -- This block only reads, so its subtransaction takes no transaction id.
    begin
      if tg_op = 'UPDATE' and ${unchanged} then
        return null;
      end if;
      was := old.${id};
      now := new.${id};
    exception when others then
      was := null;
    end;
  end if;
  -- The readers are also spelled out, for a transaction whose snapshot is older than their table.
  insert into upkeep.user_changes (reader, user_id)
  select distinct r.reader, coalesce(changed.id, was, now)
  from (select unnest(${readers}) as reader
        union select reader from upkeep.user_change_readers where section = 'users') r,
       (values (was), (now)) changed (id)
  where coalesce(was, now) is not null
     or tg_level = 'STATEMENT'
     or not exists (select from upkeep.user_changes c where c.reader = r.reader and c.user_id is null);
  return null;
end $upkeep_capture$
