export default `
create table scan (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation,
  user_id integer references account,
  title text not null,
  type text not null,
  profile text not null,
  target text not null,
  urls text[] not null default '{}',
  file_id integer,
  source text not null,
  branch text not null,
  job_id uuid,
  progress text not null default 'not_started',
  landing text,
  error text,
  risk text,
  created_time timestamptz not null default now(),
  observed_time timestamptz not null,
  start_time timestamptz,
  sealed_time timestamptz,
  end_time timestamptz,
  created_count integer not null default 0,
  verified_count integer not null default 0,
  reopened_count integer not null default 0,
  untouched_count integer not null default 0,
  import_notes jsonb,
  unique (organisation_id, id),
  foreign key (organisation_id, file_id) references file (organisation_id, id),
  foreign key (organisation_id, job_id) references job (organisation_id, id)
);
create index on scan (organisation_id) where landing is not null;

create table staged_batch (
  id integer generated always as identity (cycle),
  organisation_id integer not null,
  scan_id integer not null,
  packed bytea not null,
  primary key (scan_id, id),
  foreign key (organisation_id, scan_id) references scan (organisation_id, id) on delete cascade
);

alter table staged_batch alter packed set storage external;

create table staged_history (
  id integer generated always as identity (cycle),
  organisation_id integer not null,
  scan_id integer not null,
  entries jsonb not null,
  primary key (scan_id, id),
  foreign key (organisation_id, scan_id) references scan (organisation_id, id) on delete cascade
);

create table scan_asset (
  organisation_id integer not null,
  scan_id integer not null,
  asset_id integer not null,
  asset_identity text not null,
  observation jsonb not null,
  coverage jsonb not null,
  primary key (scan_id, asset_id),
  foreign key (organisation_id, scan_id) references scan (organisation_id, id) on delete cascade,
  foreign key (organisation_id, asset_id) references asset (organisation_id, id) on delete cascade
);
create index on scan_asset (asset_id, scan_id);

create table finding (
  id integer generated always as identity primary key,
  organisation_id integer not null,
  asset_id integer not null,
  source text not null,
  branch text not null,
  dna text not null,
  check_id text not null,
  place jsonb not null,
  area text not null,
  login text,
  title text not null,
  risk text not null,
  confidence text not null,
  cwe integer[] not null,
  message text not null,
  evidence jsonb not null,
  cvss text,
  cvss_score double precision,
  digest text,
  present boolean not null,
  judged_time timestamptz not null,
  judged_scan_id integer,
  first_seen_time timestamptz not null,
  last_seen_time timestamptz not null,
  dismissal text,
  dismissal_reason text,
  dismissal_end_time timestamptz,
  decision_id integer,
  custom_risk text,
  custom_cvss text,
  custom_cvss_score double precision,
  description text,
  recommendation text,
  unique (organisation_id, id),
  unique (asset_id, source, branch, dna),
  foreign key (organisation_id, asset_id) references asset (organisation_id, id) on delete cascade
) with (fillfactor = 50); -- A rescan updates every row. With room on its page, no index has to change.
create index on finding (dismissal_end_time) where dismissal_end_time is not null;
create index on finding (decision_id) where decision_id is not null;

create table sighting (
  organisation_id integer not null,
  scan_id integer not null,
  finding_id integer not null,
  risk text not null,
  confidence text not null,
  message text not null,
  evidence jsonb not null,
  primary key (scan_id, finding_id),
  foreign key (organisation_id, scan_id) references scan (organisation_id, id) on delete cascade,
  foreign key (organisation_id, finding_id) references finding (organisation_id, id) on delete cascade
);
create index on sighting (finding_id);
`;
