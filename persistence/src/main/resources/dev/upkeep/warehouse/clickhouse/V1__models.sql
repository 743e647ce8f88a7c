-- A model is ordered by its key alone and has no partitions, so FINAL finds every version of a row
-- whichever month it moves to. Days count from 1970-01-01 and hold any date. Months are year * 12 + month.
CREATE TABLE IF NOT EXISTS users ${on_cluster} (
  id ${user_id_type},
  tenant LowCardinality(String),
  created_at Nullable(DateTime64(6, 'UTC')),
  day Nullable(Int32),
  misfit String,
  version UInt64,
  deleted UInt8,
  month Nullable(Int32) MATERIALIZED ${month_of_day},
  INDEX by_version version TYPE minmax GRANULARITY 16
) ENGINE = ${replicated}ReplacingMergeTree(version, deleted) ORDER BY id;

CREATE TABLE IF NOT EXISTS invoices ${on_cluster} (
  id ${invoice_id_type},
  user_id Nullable(${user_id_type}),
  amount Nullable(Decimal(38, 18)),
  currency LowCardinality(String),
  counted Bool,
  created_at Nullable(DateTime64(6, 'UTC')),
  day Nullable(Int32),
  misfit String,
  version UInt64,
  deleted UInt8,
  month Nullable(Int32) MATERIALIZED ${month_of_day},
  INDEX by_version version TYPE minmax GRANULARITY 16
) ENGINE = ${replicated}ReplacingMergeTree(version, deleted) ORDER BY id;

-- The calendar is the sum of these two: what was counted from events, and what applications recorded directly.
CREATE TABLE IF NOT EXISTS contributions ${on_cluster} (
  user_id ${user_id_type},
  day Int32,
  total Int64,
  misfit String,
  version UInt64,
  deleted UInt8,
  month Nullable(Int32) MATERIALIZED ${month_of_day},
  INDEX by_version version TYPE minmax GRANULARITY 16
) ENGINE = ${replicated}ReplacingMergeTree(version, deleted) ORDER BY (user_id, day);

CREATE TABLE IF NOT EXISTS recorded_contributions ${on_cluster} (
  user_id ${user_id_type},
  day Int32,
  total Int64,
  misfit String,
  version UInt64,
  deleted UInt8,
  month Nullable(Int32) MATERIALIZED ${month_of_day},
  INDEX by_version version TYPE minmax GRANULARITY 16
) ENGINE = ${replicated}ReplacingMergeTree(version, deleted) ORDER BY (user_id, day);
