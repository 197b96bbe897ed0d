export default `
create table agent_prefix (
  organisation_id integer primary key references organisation,
  prefix text not null unique
);

create table agent (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation,
  prefix text not null,
  name text not null,
  is_listed boolean not null default false,
  git jsonb,
  git_token text,
  unique (organisation_id, id),
  unique (organisation_id, name),
  unique (prefix, name)
);

create table agent_version (
  id integer generated always as identity primary key,
  organisation_id integer not null,
  agent_id integer not null,
  version text not null,
  rank integer[] not null,
  definition jsonb not null,
  check_count integer not null,
  checks jsonb not null,
  skipped jsonb not null,
  readme text not null,
  search_text text not null,
  file_id integer not null,
  created_time timestamptz not null default now(),
  unique (agent_id, id),
  unique (agent_id, rank),
  foreign key (organisation_id, agent_id) references agent (organisation_id, id) on delete cascade,
  foreign key (organisation_id, file_id) references file (organisation_id, id)
);

create table agent_build (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation,
  agent_id integer,
  user_id integer references account,
  status text not null default 'NOT_STARTED',
  git jsonb,
  git_token text,
  commit text,
  upload_name text,
  file_id integer,
  name text,
  version text,
  error text,
  log jsonb not null default '[]',
  cases jsonb not null default '[]',
  skipped jsonb not null default '[]',
  created_time timestamptz not null default now(),
  end_time timestamptz,
  foreign key (organisation_id, agent_id) references agent (organisation_id, id) on delete cascade,
  foreign key (organisation_id, file_id) references file (organisation_id, id)
);
create index on agent_build (organisation_id, agent_id, id);

-- The one place where an organisation refers to a row of another.
create table agent_use (
  organisation_id integer not null references organisation,
  agent_id integer not null references agent on delete cascade,
  version_id integer,
  arguments jsonb not null,
  primary key (organisation_id, agent_id),
  foreign key (agent_id, version_id) references agent_version (agent_id, id) on delete cascade
);
create index on agent_use (agent_id);

alter table scan add agents jsonb;
alter table monitor add agent_keys text[];
`;
