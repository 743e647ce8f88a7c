-- Each member is counted as it is now and taken out as it was. The month 0 stands for being in the cohort.
WITH
  states AS (
    SELECT 1 AS sign, tenant, cohort, months FROM upkeep_members WHERE version = ${version}
    UNION ALL
    SELECT -1, old_tenant, old_cohort, old_months FROM upkeep_members WHERE version = ${version}
  ),
  cohorts AS (
    SELECT tenant, cohort, sumMap(arrayPushFront(months, 0) AS marks, arrayMap(mark -> sign, marks)) AS tally
    FROM states WHERE cohort > 0
    GROUP BY tenant, cohort
  )
SELECT tenant, cohort, month, sum(users) AS remaining
FROM (
  SELECT tenant, cohort, month, users FROM ${old_report}
  UNION ALL
  SELECT tenant, cohort, month, users FROM cohorts ARRAY JOIN tally.1 AS month, tally.2 AS users
)
GROUP BY tenant, cohort, month
HAVING remaining != 0
