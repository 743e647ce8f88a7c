-- Every large state here is an aggregation, which spills to disk. A user's active months are gathered as bits,
-- 64 months to a word, so that the largest one has a fixed size per user.
WITH
  words AS (
    SELECT assumeNotNull(user_id) AS id, bitShiftRight(assumeNotNull(month), 6) AS word,
      groupBitOr(bitShiftLeft(toUInt64(1), bitAnd(assumeNotNull(month), 63))) AS bits
    FROM (${actions})
    WHERE user_id IS NOT NULL AND month IS NOT NULL
    GROUP BY id, word
  ),
  facts AS (
    SELECT id, arrayMap(bit -> toInt32(word * 64 + bit), bitPositionsToArray(bits)) AS seen,
      false AS known, '' AS home, NULL AS signed_up, '' AS had_tenant, 0 AS had_cohort, [] AS had_months
    FROM words
    UNION ALL
    SELECT id, [], true, tenant::String, month, '', 0, [] FROM ${users}
    UNION ALL
    SELECT id, if(${is_recounted}, [], months), false, '', NULL, tenant::String, cohort, months FROM ${upkeep_members}
  )
SELECT id, max(home), if(max(known), coalesce(any(signed_up), arrayMin(active)), 0),
  arrayDistinct(groupArrayArray(seen)) AS active,
  max(had_tenant), max(had_cohort), groupArrayArray(had_months), ${version}
FROM facts
GROUP BY id
