export default `
create table scanner (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation (id) on delete cascade,
  name text not null,
  zone text collate "C" not null,
  prefix text not null,
  hash text not null unique,
  version text,
  health jsonb,
  seen_time timestamptz,
  awaited_time timestamptz not null default now(),
  is_missed boolean not null default false,
  revoked_time timestamptz,
  created_time timestamptz not null default now(),
  unique (organisation_id, id)
);

create table scanner_attempt (
  scan_id integer not null,
  attempt integer not null,
  organisation_id integer not null,
  scanner_id integer not null,
  files text[] not null,
  batch_count integer not null default 0,
  setback text,
  claim_time timestamptz not null default now(),
  heard_time timestamptz default now(),
  primary key (scan_id, attempt),
  foreign key (organisation_id, scan_id) references scan (organisation_id, id) on delete cascade,
  foreign key (organisation_id, scanner_id) references scanner (organisation_id, id) on delete cascade
);
create index on scanner_attempt (scanner_id, claim_time);

create table scanner_batch (
  scan_id integer not null,
  attempt integer not null,
  number integer not null,
  organisation_id integer not null,
  packed bytea not null,
  primary key (scan_id, attempt, number),
  foreign key (scan_id, attempt) references scanner_attempt (scan_id, attempt) on delete cascade,
  foreign key (organisation_id, scan_id) references scan (organisation_id, id) on delete cascade
);

create index on scan (organisation_id, id) where progress in ('not_started', 'in_progress') and options ? 'zone';

alter table monitor add column zone text, add column scanner_id integer,
  add foreign key (organisation_id, scanner_id) references scanner (organisation_id, id);
`;
