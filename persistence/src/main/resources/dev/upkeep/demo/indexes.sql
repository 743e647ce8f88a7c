alter table customers add primary key (id);
alter table activities add primary key (id);
alter table invoices add primary key (id);
alter table notifications add primary key (id);

create index on customers (signed_up_at, id);
create index on activities (happened_at, id);
create index on activities (author_id, happened_at);
create index on invoices (issued_at, id);
create index on invoices (customer_id, issued_at);
create index on notifications (recipient_id);
create index on notifications (read_at) where read_at is not null;
create index on notifications (sent_at) where read_at is null;

analyze customers, activities, invoices, notifications;
