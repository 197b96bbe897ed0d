export default `
create table remediation_policy (
  organisation_id integer primary key references organisation,
  settings jsonb not null
);

create table ticket_counter (
  organisation_id integer primary key references organisation,
  last_number integer not null
);

create table ticket (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation,
  owner_id integer,
  reporter_id integer references account,
  assignee_id integer references account,
  status_user_id integer references account,
  reopen_count integer not null default 0,
  priority_edited boolean not null default false,
  on_critical_asset boolean not null default false,
  created_time timestamptz not null default now(),
  modified_time timestamptz not null default now(),
  status_time timestamptz not null default now(),
  open_time timestamptz not null default now(),
  closed_time timestamptz,
  start_time timestamptz,
  end_time timestamptz,
  policy_due_date timestamptz,
  custom_due_date timestamptz,
  due_date timestamptz generated always as (coalesce(custom_due_date, policy_due_date)) stored,
  status text not null,
  priority text not null,
  risk text,
  key text not null,
  title text not null,
  search_text text generated always as (lower(key || ' ' || title)) stored,
  deadline_notice text,
  scan_profiles text[] not null default '{}',
  group_key text,
  description text not null,
  unique (organisation_id, id),
  unique (organisation_id, key),
  unique (organisation_id, group_key)
);
create index on ticket (organisation_id, status, priority, id desc);
create index on ticket (due_date)
  where closed_time is null and due_date is not null and deadline_notice is distinct from 'MISSED';

create table ticket_alias (
  organisation_id integer not null,
  key text not null,
  ticket_id integer not null,
  primary key (organisation_id, key),
  foreign key (organisation_id, ticket_id) references ticket (organisation_id, id) on delete cascade
);
create index on ticket_alias (ticket_id);

create table ticket_reopening (
  organisation_id integer not null,
  ticket_id integer not null,
  closed_time timestamptz not null,
  reopened_time timestamptz not null,
  foreign key (organisation_id, ticket_id) references ticket (organisation_id, id) on delete cascade
);
create index on ticket_reopening (ticket_id);
create index on ticket_reopening (organisation_id, reopened_time);

create table ticket_finding (
  organisation_id integer not null,
  finding_id integer primary key,
  ticket_id integer not null,
  foreign key (organisation_id, ticket_id) references ticket (organisation_id, id) on delete cascade,
  foreign key (organisation_id, finding_id) references finding (organisation_id, id) on delete cascade
);
create index on ticket_finding (ticket_id);

create table ticket_asset (
  organisation_id integer not null,
  ticket_id integer not null,
  asset_id integer,
  by_hand boolean not null default false,
  unique (ticket_id, asset_id),
  foreign key (organisation_id, ticket_id) references ticket (organisation_id, id) on delete cascade,
  foreign key (organisation_id, asset_id) references asset (organisation_id, id) on delete set null (asset_id)
);
create index on ticket_asset (asset_id, ticket_id);

create table ticket_tag (
  organisation_id integer not null,
  ticket_id integer not null,
  tag_id integer not null,
  primary key (ticket_id, tag_id),
  foreign key (organisation_id, tag_id) references tag (organisation_id, id) on delete cascade,
  foreign key (organisation_id, ticket_id) references ticket (organisation_id, id) on delete cascade
);
create index on ticket_tag (tag_id, ticket_id);

create table ticket_edit (
  id integer generated always as identity primary key,
  organisation_id integer not null,
  ticket_id integer not null,
  user_id integer references account,
  scan_id integer,
  edit_type text not null,
  value text,
  message text not null,
  previous_text text,
  rule_name text,
  created_time timestamptz not null default now(),
  modified_time timestamptz,
  foreign key (organisation_id, ticket_id) references ticket (organisation_id, id) on delete cascade,
  foreign key (organisation_id, scan_id) references scan (organisation_id, id) on delete set null (scan_id)
);
create index on ticket_edit (ticket_id);
create index on ticket_edit (scan_id) where scan_id is not null;

create table checklist (
  id integer generated always as identity primary key,
  organisation_id integer not null,
  ticket_id integer not null,
  title text not null,
  unique (organisation_id, id),
  foreign key (organisation_id, ticket_id) references ticket (organisation_id, id) on delete cascade
);
create index on checklist (ticket_id);

create table checklist_item (
  id integer generated always as identity primary key,
  organisation_id integer not null,
  checklist_id integer not null,
  value text not null,
  checked boolean not null,
  position integer not null,
  assignee_id integer references account,
  foreign key (organisation_id, checklist_id) references checklist (organisation_id, id) on delete cascade
);
create index on checklist_item (checklist_id);

create table ticket_attachment (
  organisation_id integer not null,
  file_id integer primary key,
  ticket_id integer not null,
  user_id integer references account,
  is_proof boolean not null,
  foreign key (organisation_id, ticket_id) references ticket (organisation_id, id) on delete cascade,
  foreign key (organisation_id, file_id) references file (organisation_id, id) on delete cascade
);
create index on ticket_attachment (ticket_id);

create table decision (
  id integer generated always as identity primary key,
  organisation_id integer not null,
  ticket_id integer not null,
  finding_ids integer[] not null,
  whole_ticket boolean not null,
  kind text not null,
  state text not null,
  risk text,
  reason text not null,
  end_time timestamptz,
  warned boolean not null default false,
  requester_id integer references account,
  reviewer_id integer references account,
  review_note text,
  review_time timestamptz,
  created_time timestamptz not null default now(),
  foreign key (organisation_id, ticket_id) references ticket (organisation_id, id) on delete cascade
);
create index on decision (ticket_id);
create index on decision (organisation_id, state, end_time);
`;
