export default `
create table ui_rule (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation,
  name text not null,
  folded_name text not null,
  description text not null,
  platform text not null,
  purpose text not null,
  steps jsonb not null,
  args jsonb not null,
  credential_ids integer[] not null,
  created_time timestamptz not null default now(),
  modified_time timestamptz not null default now(),
  unique (organisation_id, folded_name),
  unique (organisation_id, id)
);

create table ui_trial (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation,
  rule_id integer not null,
  user_id integer,
  job_id uuid not null,
  target text not null,
  setup jsonb not null,
  steps text[] not null,
  state text not null default 'waiting',
  message text,
  created_time timestamptz not null default now(),
  foreign key (organisation_id, rule_id) references ui_rule (organisation_id, id) on delete cascade,
  unique (organisation_id, id)
);
create index on ui_trial (rule_id, id);

create table ui_trial_step (
  organisation_id integer not null,
  trial_id integer not null,
  position integer not null,
  outcome text not null,
  detail text,
  place text,
  screenshot text,
  primary key (trial_id, position),
  foreign key (organisation_id, trial_id) references ui_trial (organisation_id, id) on delete cascade
);

alter table monitor add column ui_rules jsonb not null default '[]';
`;
