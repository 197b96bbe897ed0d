export default `
create table potential_node (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation,
  owner_id integer,
  asset_id integer,
  score integer not null default 0,
  created_time timestamptz not null default now(),
  last_seen_time timestamptz not null default now(),
  state text collate "C" not null default 'PENDING',
  type text collate "C" not null,
  key text collate "C" not null,
  identity text collate "C" not null,
  name text collate "C" not null,
  alias text collate "C",
  source text collate "C" not null,
  reason text not null,
  third_party text,
  ancestors text[] collate "C" not null default '{}',
  parents text[] collate "C" not null default '{}',
  attributes jsonb not null default '[]',
  lead jsonb,
  records jsonb,
  records_time timestamptz,
  unique (organisation_id, identity),
  foreign key (organisation_id, owner_id) references owner (organisation_id, id) on delete set null (owner_id),
  foreign key (organisation_id, asset_id) references asset (organisation_id, id) on delete cascade
);
create index on potential_node (organisation_id, state, score, id);
create index on potential_node (organisation_id, key);
create index on potential_node (owner_id) where owner_id is not null;
create index on potential_node (asset_id) where asset_id is not null;

create table discovery_setting (
  organisation_id integer primary key references organisation,
  exclusions text[] not null default '{}',
  sources text[],
  words text[] not null default '{}',
  interval_hours integer,
  scan_afterwards boolean not null default false,
  author_id integer references account,
  next_time timestamptz,
  prompt text
);

create table discovery_run (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation,
  user_id integer references account,
  job_id uuid not null,
  trigger text not null,
  seed_count integer not null default 0,
  found_count integer not null default 0,
  new_count integer not null default 0,
  sources jsonb not null default '[]',
  notes text[] not null default '{}',
  scan_ids integer[] not null default '{}',
  error text,
  start_time timestamptz not null default now(),
  end_time timestamptz
);
create index on discovery_run (organisation_id, id);

create table asset_lookup (
  organisation_id integer not null,
  asset_id integer primary key,
  records jsonb not null,
  foreign key (organisation_id, asset_id) references asset (organisation_id, id) on delete cascade
);
`;
