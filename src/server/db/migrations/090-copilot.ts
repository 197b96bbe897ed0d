export default `
create table conversation (
  id integer generated always as identity primary key,
  organisation_id integer not null,
  user_id integer not null,
  title text not null,
  created_time timestamptz not null default now(),
  updated_time timestamptz not null default now(),
  unique (organisation_id, id),
  foreign key (organisation_id, user_id) references membership on delete cascade
);
create index on conversation (organisation_id, user_id, updated_time);

create table message (
  id integer generated always as identity primary key,
  organisation_id integer not null,
  conversation_id integer not null,
  role text not null,
  context jsonb not null,
  components jsonb not null,
  created_time timestamptz not null default now(),
  foreign key (organisation_id, conversation_id) references conversation (organisation_id, id) on delete cascade
);
create index on message (conversation_id, id);
`;
