-- Every large state here is an aggregation, which spills to disk. A user's active months are gathered as bits,
-- 64 months to a word, so that the largest one has a fixed size per user.
WITH
  actions AS (
    SELECT user_id, month FROM invoices FINAL WHERE counted
    UNION ALL
    SELECT user_id, month FROM contributions FINAL WHERE total > 0
    UNION ALL
    SELECT user_id, month FROM recorded_contributions FINAL WHERE total > 0
  ),
  words AS (
    SELECT assumeNotNull(user_id) AS id, intDiv(assumeNotNull(month), 64) AS word,
      groupBitOr(bitShiftLeft(toUInt64(1), assumeNotNull(month) % 64)) AS bits
    FROM actions
    WHERE user_id IS NOT NULL AND month IS NOT NULL
    GROUP BY id, word
  ),
  facts AS (
    SELECT id, 0 AS known, '' AS tenant, NULL AS signed_up,
      arrayMap(bit -> toInt32(word * 64 + bit), bitPositionsToArray(bits)) AS months
    FROM words
    UNION ALL
    SELECT id, 1, tenant::String, month, [] FROM users FINAL
  ),
  histories AS (
    SELECT anyIf(tenant, known) AS home, groupArrayArray(months) AS active,
      coalesce(any(signed_up), arrayMin(active)) AS cohort
    FROM facts
    GROUP BY id
    HAVING max(known) = 1 AND cohort > 0
  )
SELECT home, cohort, month, count()
FROM histories ARRAY JOIN arrayPushFront(active, 0) AS month
GROUP BY home, cohort, month
