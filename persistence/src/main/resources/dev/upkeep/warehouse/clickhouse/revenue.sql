SELECT i.month, u.tenant, i.currency, coalesce(sum(toDecimal256(i.amount, 18)), 0) / ${units_in_one}, count()
FROM (SELECT user_id, month, currency, amount FROM invoices FINAL WHERE counted) AS i
LEFT JOIN (SELECT id, tenant FROM users FINAL) AS u ON i.user_id = u.id
GROUP BY i.month, u.tenant, i.currency
