-- An update that moves a row to another partition arrives as a delete and an insert.
  if tg_op = 'DELETE' and current_setting('upkeep.moving_events', true) is distinct from 'on' then
    if was.at is null or upkeep.key_micros(was.at) <= pg_sequence_last_value('upkeep.events_settled') then
      return null;
    end if;
    was.op := 'kept'; was.sign := 1;
  end if;
