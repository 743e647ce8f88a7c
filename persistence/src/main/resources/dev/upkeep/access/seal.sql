-- Takes away what default privileges gave to others on Upkeep's new objects.
do $$
declare
  fresh record;
  holder text;
begin
  for fresh in
    select * from (
      select format('table upkeep.%I', relname) as identity, relowner as owner, relacl as acl
      from pg_class where relnamespace = 'upkeep'::regnamespace and relkind in ('r', 'p', 'v', 'm', 'S')
      union all
      select 'routine ' || (pg_identify_object(tableoid, oid, 0)).identity, proowner,
        coalesce(proacl, acldefault('f', proowner))
      from pg_proc where pronamespace = 'upkeep'::regnamespace
      union all
      select 'schema upkeep', nspowner, nspacl from pg_namespace
      where nspname = 'upkeep' and exists (select from upkeep.migrations where type = 'SCHEMA')) objects
    where identity not in (select identity from upkeep.sealed_objects)
  loop
    for holder in
      select distinct case grantee when 0 then 'public' else grantee::regrole::text end
      from aclexplode(fresh.acl) where grantee <> fresh.owner
    loop
      execute format('revoke all on %s from %s cascade', fresh.identity, holder);
    end loop;
    insert into upkeep.sealed_objects values (fresh.identity);
  end loop;
  -- A new partition gets a copy of its parent's trigger, for which its creator must be allowed the function.
  for fresh in
    select p.oid::regprocedure as function, c.relowner::regrole as owner
    from pg_proc p join pg_trigger t on t.tgfoid = p.oid join pg_class c on c.oid = t.tgrelid
    where p.pronamespace = 'upkeep'::regnamespace and c.relkind = 'p' and c.relowner <> p.proowner
  loop
    execute format('grant execute on function %s to %s', fresh.function, fresh.owner);
  end loop;
end $$
