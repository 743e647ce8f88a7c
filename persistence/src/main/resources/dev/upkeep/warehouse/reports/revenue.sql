-- The keys are cheaper to join and to group by without their nulls.
SELECT month, tenant, currency, sum(stored) / ${units_in_one}, sum(invoices) AS remaining, sum(stored)
FROM (
  SELECT month, tenant, currency, stored, invoices FROM ${old_report}
  UNION ALL
  SELECT nullIf(dated, 0), if(owned, if(sign > 0, tenant, old_tenant), ''), currency,
    sign * coalesce(sum(toDecimal256(amount, 18)), 0), sign * toInt64(count())
  FROM (
    SELECT sign, user_id IS NOT NULL AS owned, assumeNotNull(user_id) AS id, ifNull(month, 0) AS dated, currency, amount
    FROM (${actions}) WHERE invoiced
  ) AS billed
  LEFT JOIN (SELECT id, tenant, old_tenant FROM upkeep_members WHERE version = ${version}) AS owners USING (id)
  GROUP BY sign, owned, dated, tenant, old_tenant, currency
)
GROUP BY month, tenant, currency
HAVING remaining != 0
