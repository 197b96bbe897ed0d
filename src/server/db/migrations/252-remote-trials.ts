// A scanner holds a trial as it holds a scan, by its number. So both take their numbers from one sequence.
export default `
alter table ui_trial alter column id drop identity;
alter table ui_trial alter column id set default nextval(pg_get_serial_sequence('scan', 'id'));

alter table scanner_batch drop constraint scanner_batch_organisation_id_scan_id_fkey,
  add foreign key (organisation_id) references organisation on delete cascade;

alter table scanner_attempt drop constraint scanner_attempt_organisation_id_scan_id_fkey,
  add column trial_id integer check (trial_id = scan_id),
  add foreign key (organisation_id, trial_id) references ui_trial (organisation_id, id) on delete cascade;
alter table scanner_attempt
  add column held_scan_id integer generated always as (case when trial_id is null then scan_id end) stored,
  add foreign key (organisation_id, held_scan_id) references scan (organisation_id, id) on delete cascade;
create index on scanner_attempt (held_scan_id);
`;
