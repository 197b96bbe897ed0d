export default `
create table rule (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation,
  author_id integer not null references account,
  name text not null,
  context text not null,
  query text not null,
  actions jsonb not null,
  active boolean not null,
  shared_with_organisation boolean not null,
  one_off boolean not null default false,
  told_time timestamptz,
  created_time timestamptz not null default now(),
  unique (organisation_id, id)
);

create table rule_match (
  organisation_id integer not null,
  rule_id integer not null,
  record_id integer not null,
  primary key (rule_id, record_id),
  foreign key (organisation_id, rule_id) references rule (organisation_id, id) on delete cascade
);

create table rule_run (
  id integer generated always as identity primary key,
  organisation_id integer not null,
  rule_id integer not null,
  trigger text not null,
  record_count integer not null default 0,
  sample jsonb not null default '[]',
  outcomes jsonb not null default '[]',
  last_record_id integer not null default 0,
  untold_count integer not null default 0,
  start_time timestamptz not null default now(),
  end_time timestamptz,
  unique (organisation_id, id),
  foreign key (organisation_id, rule_id) references rule (organisation_id, id) on delete cascade
);
create index on rule_run (rule_id, id);
create index on rule_run (rule_id) where untold_count > 0;

create table webhook_delivery (
  id uuid primary key default gen_random_uuid(),
  organisation_id integer not null,
  run_id integer not null,
  body text not null,
  state text not null default 'PENDING',
  attempts integer not null default 0,
  answer text,
  created_time timestamptz not null default now(),
  foreign key (organisation_id, run_id) references rule_run (organisation_id, id) on delete cascade
);
create index on webhook_delivery (run_id);
`;
