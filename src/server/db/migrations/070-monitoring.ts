export default `
create table monitor (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation,
  author_id integer not null references account,
  name text not null,
  interval_minutes integer,
  cron text,
  time_zone text not null,
  asset_ids integer[] not null,
  saved_search_id integer,
  recipient_ids integer[] not null,
  email boolean not null,
  paused boolean not null default false,
  next_run_time timestamptz not null,
  created_time timestamptz not null default now(),
  unique (organisation_id, id),
  foreign key (organisation_id, saved_search_id) references rule (organisation_id, id),
  check ((interval_minutes is null) <> (cron is null))
);
create index on monitor (next_run_time) where not paused;

create table monitor_run (
  id integer generated always as identity primary key,
  organisation_id integer not null,
  monitor_id integer not null,
  trigger text not null,
  problem text,
  start_time timestamptz not null default now(),
  end_time timestamptz,
  unique (organisation_id, id),
  foreign key (organisation_id, monitor_id) references monitor (organisation_id, id) on delete cascade
);
create index on monitor_run (monitor_id, id);
create unique index on monitor_run (monitor_id) where end_time is null;

create table monitor_target (
  organisation_id integer not null,
  run_id integer not null,
  asset_id integer not null,
  name text not null,
  state text not null,
  reason text,
  changes text[] not null default '{}',
  worse boolean not null default false,
  scan_id integer references scan on delete set null,
  primary key (run_id, asset_id),
  foreign key (organisation_id, run_id) references monitor_run (organisation_id, id) on delete cascade
);
create index on monitor_target (scan_id);
create index on monitor_target (asset_id, run_id);
`;
