-- Roles, tables and columns are recorded by number and by name. Numbers follow a rename, but mean nothing in a
-- restored dump, which shows in `recorded_in`: the oid that this table had when the row was written.
create table upkeep.granted_roles (
  role_name text primary key,
  role_oid bigint not null,
  recorded_in bigint not null,
  level text not null
);

-- What a role was given on the application's objects and did not hold before. An empty table name stands for the
-- schema, and an empty column name for the whole table.
create table upkeep.lent_privileges (
  role_name text not null references upkeep.granted_roles on delete cascade,
  action text not null,
  object_oid bigint not null,
  schema_name text not null,
  table_name text not null,
  column_number integer not null,
  column_name text not null,
  primary key (role_name, action, object_oid, column_number)
);

-- Upkeep's objects that have been stripped of default privileges. What is granted on them later is left alone.
create table upkeep.sealed_objects (
  identity text primary key
);

-- The indexes that `doctor` built on the application's tables.
create table upkeep.built_indexes (
  index_name text primary key
);

-- Under a publication for all tables, PostgreSQL refuses to delete from a table that has no replica identity.
alter table upkeep.invoice_changes replica identity full;
alter table upkeep.event_changes replica identity full;
