package dev.upkeep.testkit;

import java.util.List;

/** A database's objects and who may use them, as lines to compare. A default ACL reads like its explicit form. */
public final class CatalogPicture {
    private CatalogPicture() {}

    public static List<String> of(TestDatabase database) {
        return database.rows("""
                with own as (select oid from pg_namespace where nspname !~ '^(pg_|information_schema)')
                select concat_ws(' ', 'schema', nspname, coalesce(nspacl, acldefault('n', nspowner)))
                from pg_namespace where oid in (table own)
                union all
                select concat_ws(' ', 'relation', oid::regclass, relreplident, coalesce(relacl, acldefault('r', relowner)))
                from pg_class where relnamespace in (table own)
                union all
                select concat_ws(' ', 'column', attrelid::regclass, attname, atttypid::regtype, attacl)
                from pg_attribute join pg_class c on c.oid = attrelid where relnamespace in (table own)
                union all
                select concat_ws(' ', 'function', oid::regprocedure, md5(prosrc), proacl) from pg_proc where pronamespace in (table own)
                union all
                select concat_ws(' ', 'trigger', tgrelid::regclass, tgname, tgenabled) from pg_trigger
                union all
                select concat_ws(' ', 'default', defaclobjtype, defaclacl) from pg_default_acl
                order by 1
                """);
    }
}
