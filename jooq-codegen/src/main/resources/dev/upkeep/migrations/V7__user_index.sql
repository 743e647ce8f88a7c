-- Each word of a name or e-mail address once, in lower case, with the forms that are costly to derive.
create table upkeep.words (
  id integer generated always as identity primary key,
  word text collate "C" not null unique,
  folded text collate "C" not null,
  stem text collate "C" not null,
  sounds text[] not null
);

-- One row per user: the words of their name and address, and the search keys made of those words' forms.
create table upkeep.user_entries (
  user_id ${user_id_type} primary key,
  word_ids integer[] not null,
  folded_email text collate "C" not null,
  keys tsvector not null
);

-- One row. A pass over all users is kept here and not in its run, so that cancelling the run loses nothing.
create table upkeep.user_index (
  only_row boolean primary key default true check (only_row),
  generation bigint not null default 0,
  phase text not null default 'READING' check (phase in ('READING', 'SWEEPING', 'FOLLOWING')),
  -- The last user that the pass has handled.
  user_id ${user_id_type},
  complete_as_of timestamptz
);

insert into upkeep.user_index default values;

-- Only the owner may do these things, and an admin who runs the job is not the owner. The first pass fills the table
-- without the index, which is built twice as fast in one go; the lock timeout outlasts the second that autovacuum takes
-- to give way. A long pending list lets a later pass merge several steps at once, and every run leaves it empty, because
-- each search reads all of it. A search picks its plan by how common its keys are.
create function upkeep.settle_user_entries(with_statistics boolean) returns void
language plpgsql security definer set search_path = pg_catalog, pg_temp
set maintenance_work_mem = '128MB' set lock_timeout = '10s' as $$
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
