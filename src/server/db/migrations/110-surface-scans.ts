export default `
alter table scan
  add networks text[] not null default '{}',
  add options jsonb not null default '{}',
  add proxy_secret text,
  add wait_time timestamptz,
  add notice text,
  add passive_hosts text[] not null default '{}',
  add dropped_exchanges integer not null default 0;

create index on scan (organisation_id) where progress in ('not_started', 'in_progress');

alter table monitor add scan_profile text not null default 'Fast Scan';

create table scan_stop (
  organisation_id integer primary key references organisation,
  user_id integer references account,
  reason text not null,
  created_time timestamptz not null default now()
);

create table asset_safety (
  organisation_id integer not null,
  asset_id integer primary key,
  passive_only boolean not null,
  time_zone text not null,
  windows jsonb not null,
  foreign key (organisation_id, asset_id) references asset (organisation_id, id) on delete cascade
);
create index on asset_safety (organisation_id);

create table exchange_batch (
  organisation_id integer not null,
  scan_id integer not null,
  first_number integer not null,
  packed bytea not null,
  primary key (scan_id, first_number),
  foreign key (organisation_id, scan_id) references scan (organisation_id, id) on delete cascade
);

alter table exchange_batch alter packed set storage external;

create table exchange (
  organisation_id integer not null,
  scan_id integer not null,
  number integer not null,
  first_number integer not null,
  milliseconds integer not null,
  status integer,
  size double precision,
  time timestamptz not null,
  purpose text not null,
  method text not null,
  url text not null,
  primary key (scan_id, number),
  foreign key (organisation_id, scan_id) references scan (organisation_id, id) on delete cascade
);
`;
