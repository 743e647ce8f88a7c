-- `stored` is the sum of the amounts as they are stored, which a later build can add to exactly.
CREATE TABLE IF NOT EXISTS revenue ${on_cluster} (
  month Nullable(Int32),
  tenant String,
  currency String,
  total Decimal(76, 18),
  invoices Int64,
  stored Decimal(76, 18)
) ENGINE = ${replicated}MergeTree ORDER BY (tenant, currency);

-- How many users of a cohort were active in a month. The month 0 holds the size of the cohort.
CREATE TABLE IF NOT EXISTS activity ${on_cluster} (
  tenant String,
  cohort Int32,
  month Int32,
  users Int64
) ENGINE = ${replicated}MergeTree ORDER BY (tenant, cohort, month);

-- What the reports count for a user since the build of that version, and what they counted before it.
-- The cohort is 0 for a user who is missing, or has neither a date of signing up nor an active month.
CREATE TABLE IF NOT EXISTS upkeep_members ${on_cluster} (
  id ${user_id_type},
  tenant LowCardinality(String),
  cohort Int32,
  months Array(Int32),
  old_tenant LowCardinality(String),
  old_cohort Int32,
  old_months Array(Int32),
  version UInt64
) ENGINE = ${replicated}ReplacingMergeTree(version) ORDER BY id;

-- The models as the last build saw them. They are hard links to the models' files, and never merged.
CREATE TABLE IF NOT EXISTS upkeep_counted_invoices ${on_cluster} AS invoices
ENGINE = ${replicated}ReplacingMergeTree(version, deleted) ORDER BY id
SETTINGS max_bytes_to_merge_at_max_space_in_pool = 0;

CREATE TABLE IF NOT EXISTS upkeep_counted_contributions ${on_cluster} AS contributions
ENGINE = ${replicated}ReplacingMergeTree(version, deleted) ORDER BY (user_id, day)
SETTINGS max_bytes_to_merge_at_max_space_in_pool = 0;

CREATE TABLE IF NOT EXISTS upkeep_counted_recorded_contributions ${on_cluster} AS recorded_contributions
ENGINE = ${replicated}ReplacingMergeTree(version, deleted) ORDER BY (user_id, day)
SETTINGS max_bytes_to_merge_at_max_space_in_pool = 0;
