CREATE TABLE IF NOT EXISTS revenue ${on_cluster} (
  month Nullable(Int32),
  tenant String,
  currency String,
  total Decimal(76, 18),
  invoices Int64
) ENGINE = ${replicated}MergeTree ORDER BY (tenant, currency);

-- How many users of a cohort were active in a month. The month 0 holds the size of the cohort.
CREATE TABLE IF NOT EXISTS activity ${on_cluster} (
  tenant String,
  cohort Int32,
  month Int32,
  users Int64
) ENGINE = ${replicated}MergeTree ORDER BY (tenant, cohort, month);
