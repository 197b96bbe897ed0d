export default `
alter table organisation add app_retention_days integer, add record_retention_days integer;

alter table scan
  add app_pruned_time timestamptz,
  add pruned_hash text,
  add records_pruned_time timestamptz,
  add is_pruning boolean not null default false;
create index on scan (pruned_hash) where pruned_hash is not null;
create index on scan (organisation_id) where is_pruning;

-- Deleting a file looks for the jobs that name it.
create index on job (result_file_id) where result_file_id is not null;
`;
