-- Every large state here spills to disk. A user's active months are gathered as bits, 64 months to a word, so that
-- the largest one has a fixed size per user.
WITH
  words AS (
    SELECT assumeNotNull(user_id) AS id, bitShiftRight(assumeNotNull(month), 6) AS word,
      groupBitOr(bitShiftLeft(toUInt64(1), bitAnd(assumeNotNull(month), 63))) AS bits
    FROM (${actions})
    WHERE user_id IS NOT NULL AND month IS NOT NULL
    GROUP BY id, word
  ),
  histories AS (
    SELECT id, groupArrayArray(arrayMap(bit -> toInt32(word * 64 + bit), bitPositionsToArray(bits))) AS seen
    FROM words
    GROUP BY id
  ),
  people AS (SELECT id, true AS known, tenant, month AS signed_up FROM ${users}),
  present AS (SELECT id, seen, known, tenant, signed_up FROM histories FULL JOIN people USING (id)),
  past AS (SELECT id, tenant AS old_tenant, cohort AS old_cohort, months AS old_months FROM ${upkeep_members})
SELECT id, tenant, if(known, coalesce(signed_up, arrayMin(active)), 0),
  arrayConcat(seen, if(${is_recounted}, [], arrayFilter(old -> NOT has(seen, old), old_months))) AS active,
  old_tenant, old_cohort, old_months, ${version}
FROM present FULL JOIN past USING (id)
