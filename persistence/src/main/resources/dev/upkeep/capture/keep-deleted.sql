if tg_op = 'DELETE' then
    -- An update that moves a row to another partition arrives as a delete and an insert.
    declare
      moved boolean := current_setting('upkeep.open_event_updates', true) not in ('', '0');
    begin
      if moved and current_setting('upkeep.open_event_deletes', true) not in ('', '0') then
        begin
          execute format('select exists (select from %s where %I = ($1).%2$I)', pg_partition_root(tg_relid), (${id_name})[1])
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
