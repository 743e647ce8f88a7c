-- Takes away what default privileges gave to others on Upkeep's new objects.
do $$
declare
  fresh record;
  holder text;
begin
  for fresh in
    select * from (
      select 'table ' || oid::regclass as identity, relowner as owner, relacl as acl
      from pg_class where relnamespace = 'upkeep'::regnamespace and relkind in ('r', 'p', 'v', 'm', 'S')
      union all
      select 'routine ' || oid::regprocedure, proowner, coalesce(proacl, acldefault('f', proowner))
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
end $$
