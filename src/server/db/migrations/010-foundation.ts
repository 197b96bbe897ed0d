export default `
create table organisation (
  id integer generated always as identity primary key,
  name text not null,
  prefix text not null,
  parent_id integer references organisation,
  created_time timestamptz not null default now()
);

create table account (
  id integer generated always as identity primary key,
  email text not null unique,
  password_hash text not null,
  first_name text not null default '',
  last_name text not null default '',
  is_staff boolean not null default false,
  chosen_organisation_id integer references organisation,
  created_time timestamptz not null default now()
);

create table membership (
  organisation_id integer not null references organisation,
  user_id integer not null references account,
  role text not null,
  owner_ids integer[],
  created_time timestamptz not null default now(),
  primary key (organisation_id, user_id)
);
create index on membership (user_id);

create table invitation (
  organisation_id integer not null references organisation,
  email text not null,
  role text not null,
  hash text not null unique,
  expiry_time timestamptz not null,
  primary key (organisation_id, email)
);

create table token (
  id integer generated always as identity primary key,
  user_id integer not null references account,
  hash text not null unique,
  kind text not null,
  label text not null default '',
  created_time timestamptz not null default now(),
  last_used_time timestamptz not null default now()
);
create index on token (user_id);

create table throttle (
  key text primary key,
  count integer not null,
  reset_time timestamptz not null
);

create table audit (
  id bigint generated always as identity primary key,
  organisation_id integer references organisation,
  user_id integer references account,
  action text not null,
  detail jsonb not null,
  created_time timestamptz not null default now()
);
create index on audit (organisation_id, id);

create table file (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation,
  hash text not null,
  name text not null,
  size double precision not null,
  created_time timestamptz not null default now(),
  unique (organisation_id, id)
);
create index on file (hash);

create table job (
  id uuid primary key default gen_random_uuid(),
  organisation_id integer not null references organisation,
  user_id integer references account,
  name text not null,
  data jsonb not null,
  access jsonb not null,
  cause jsonb not null,
  title text,
  path text,
  status text not null default 'NOT_STARTED',
  progress double precision not null default 0,
  step text,
  error text,
  result_file_id integer,
  attempt integer not null default 0,
  failures integer not null default 0,
  lease_time timestamptz,
  created_time timestamptz not null default now(),
  end_time timestamptz,
  unique (organisation_id, id),
  foreign key (organisation_id, result_file_id) references file (organisation_id, id)
);
create index on job (organisation_id, user_id, created_time) where title is not null;
create index on job (lease_time) where lease_time is not null;
`;
