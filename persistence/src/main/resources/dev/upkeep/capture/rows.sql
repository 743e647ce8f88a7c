create or replace function upkeep.capture_${section}() returns trigger
language plpgsql security definer set search_path = pg_catalog, pg_temp as $upkeep_capture$
declare
  was upkeep.${log};
  now upkeep.${log};
  reading text;
begin
  -- This block only reads, so its subtransaction takes no transaction id.
  begin
    if tg_op = 'INSERT' then
      if upkeep.key_micros(upkeep.cursor_key(new.${time})) > pg_sequence_last_value('upkeep.${section}_fence') then
        return null;
      end if;
    else
      ${read_old}
    end if;
    if tg_op <> 'DELETE' then
      ${read_new}
    end if;
  exception when others then
    -- A migration has renamed or retyped a column. The application's write must go through.
    begin
      reading := format(${reading}, variadic ${current_names});
      if tg_op <> 'INSERT' then execute reading into ${was_fields} using old; end if;
      if tg_op <> 'DELETE' then execute reading into ${now_fields} using new; end if;
    exception when others then
      reading := 'lost';
    end;
  end;
  if reading = 'lost' then
    insert into upkeep.${log} (op, sign) values ('lost', 0);
    return null;
  elsif tg_op = 'UPDATE' and was is not distinct from now then
    return null;
  end if;
  was.op := 'change'; was.sign := -1;
  now.op := 'change'; now.sign := 1;
  ${on_delete}
  if tg_op <> 'INSERT' then insert into upkeep.${log} values (was.*); end if;
  if tg_op <> 'DELETE' then insert into upkeep.${log} values (now.*); end if;
  return null;
end $upkeep_capture$
