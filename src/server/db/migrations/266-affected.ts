export default `
create table cve_check (
  id text primary key,
  check_time timestamptz not null,
  is_asked boolean not null,
  problem text
);

create table affected_rescan (
  id integer generated always as identity primary key,
  organisation_id integer not null,
  asset_id integer not null,
  build_id integer,
  scan_id integer,
  job_id uuid,
  question text not null,
  problem text,
  foreign key (organisation_id, asset_id) references asset (organisation_id, id) on delete cascade,
  foreign key (organisation_id, build_id) references build (organisation_id, id) on delete cascade,
  foreign key (organisation_id, scan_id) references scan (organisation_id, id) on delete cascade,
  foreign key (organisation_id, job_id) references job (organisation_id, id) on delete set null (job_id)
    deferrable initially deferred
);
create unique index on affected_rescan (asset_id, question, coalesce(build_id, 0));
create index on affected_rescan (job_id, id);
create index on affected_rescan (scan_id) where scan_id is not null;
create index on affected_rescan (build_id) where build_id is not null;

create table affected_ticket (
  organisation_id integer not null,
  asset_id integer not null,
  ticket_id integer not null,
  is_of_owner boolean not null,
  question text not null,
  primary key (asset_id, question),
  foreign key (organisation_id, asset_id) references asset (organisation_id, id) on delete cascade,
  foreign key (organisation_id, ticket_id) references ticket (organisation_id, id) on delete cascade
);
create index on affected_ticket (ticket_id);
create index on affected_ticket (organisation_id, question);
`;
