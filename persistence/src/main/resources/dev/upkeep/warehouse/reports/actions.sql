-- The rows that count. An action with the sign -1 is to be taken out of the reports.
SELECT toInt8(${sign}) AS sign, user_id, month, true AS invoiced, currency, amount FROM ${invoices} WHERE counted
UNION ALL
SELECT toInt8(${sign}), user_id, month, false, '', NULL FROM ${contributions} WHERE total > 0
UNION ALL
SELECT toInt8(${sign}), user_id, month, false, '', NULL FROM ${recorded_contributions} WHERE total > 0
