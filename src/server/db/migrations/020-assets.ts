export default `
create table owner (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation,
  parent_id integer,
  name text not null,
  folded_name text collate "C" not null,
  ownership_type text not null,
  contact_email text,
  contact_user_id integer,
  created_time timestamptz not null default now(),
  modified_time timestamptz not null default now(),
  unique (organisation_id, id),
  unique (organisation_id, folded_name),
  foreign key (organisation_id, parent_id) references owner (organisation_id, id),
  foreign key (organisation_id, contact_user_id) references membership on delete set null (contact_user_id)
);
create index on owner (parent_id);

create table location (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation,
  parent_id integer,
  name text not null,
  folded_name text collate "C" not null,
  address text not null default '',
  latitude double precision,
  longitude double precision,
  created_time timestamptz not null default now(),
  modified_time timestamptz not null default now(),
  unique (organisation_id, id),
  unique (organisation_id, folded_name),
  foreign key (organisation_id, parent_id) references location (organisation_id, id)
);

create table tag (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation,
  name text not null,
  value text not null,
  folded_name text collate "C" not null,
  folded_value text collate "C" not null,
  description text not null default '',
  icon text,
  color text,
  unique (organisation_id, id),
  unique (organisation_id, folded_name, folded_value)
);

create table asset (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation,
  owner_id integer,
  location_id integer,
  history_id integer,
  listed boolean not null default true,
  live boolean,
  created_time timestamptz not null default now(),
  modified_time timestamptz not null default now(),
  observed_time timestamptz,
  kind text collate "C" not null,
  subtype text collate "C",
  name text collate "C" not null,
  alias text collate "C",
  key text collate "C" not null,
  zone text collate "C" not null,
  identity text collate "C" not null,
  confidentiality_requirement text,
  integrity_requirement text,
  availability_requirement text,
  custom_color text,
  note text,
  attributes jsonb,
  unique (organisation_id, id),
  unique (organisation_id, identity),
  foreign key (organisation_id, owner_id) references owner (organisation_id, id) on delete set null (owner_id),
  foreign key (organisation_id, location_id) references location (organisation_id, id) on delete set null (location_id)
);
create index on asset (organisation_id, name, id);
create index on asset (organisation_id, reverse(key)) where kind = 'domain';
create index on asset (owner_id) where owner_id is not null;
create index on asset (location_id) where location_id is not null;

create table asset_tag (
  organisation_id integer not null,
  asset_id integer not null,
  tag_id integer not null,
  primary key (asset_id, tag_id),
  foreign key (organisation_id, asset_id) references asset (organisation_id, id) on delete cascade,
  foreign key (organisation_id, tag_id) references tag (organisation_id, id) on delete cascade
);
create index on asset_tag (tag_id, asset_id);

create table asset_history (
  id integer generated always as identity primary key,
  organisation_id integer not null,
  asset_id integer not null,
  scan_id integer not null,
  live boolean not null,
  is_first boolean not null,
  observed_time timestamptz not null,
  app jsonb,
  records jsonb not null,
  unique (asset_id, scan_id),
  foreign key (organisation_id, asset_id) references asset (organisation_id, id) on delete cascade
);

create table asset_term (
  organisation_id integer not null,
  asset_id integer not null,
  time timestamptz,
  number integer,
  source text collate "C" not null,
  name text collate "C",
  value text collate "C",
  detail text collate "C",
  foreign key (organisation_id, asset_id) references asset (organisation_id, id) on delete cascade
);
create index on asset_term (asset_id);
create index on asset_term (organisation_id, source, name) include (asset_id, number, time);
create index on asset_term (organisation_id, source, value) include (asset_id, name) where value is not null;
create index on asset_term (organisation_id, number, asset_id) include (name) where source = 'service';
-- The columns go together, as nginx does with its versions. Taken singly, they promise far too few rows.
create statistics asset_term_facts (mcv) on source, name, value, number from asset_term;

create table asset_icon (
  organisation_id integer not null,
  asset_id integer primary key,
  image text,
  fetched_time timestamptz not null,
  foreign key (organisation_id, asset_id) references asset (organisation_id, id) on delete cascade
);

create table asset_import (
  organisation_id integer not null,
  job_id uuid primary key,
  last_line integer not null default 0,
  created integer not null default 0,
  updated integer not null default 0,
  skipped integer not null default 0,
  refused integer not null default 0,
  foreign key (organisation_id, job_id) references job (organisation_id, id) on delete cascade
);

create table asset_import_refusal (
  organisation_id integer not null,
  job_id uuid not null,
  line integer not null,
  asset text not null,
  reason text not null,
  cells jsonb not null,
  primary key (job_id, line),
  foreign key (organisation_id, job_id) references job (organisation_id, id) on delete cascade
);
`;
