export default `
create table notification (
  id integer generated always as identity primary key,
  organisation_id integer not null,
  user_id integer not null,
  level text not null,
  message text not null,
  path text,
  created_time timestamptz not null default now(),
  acknowledged_time timestamptz,
  foreign key (organisation_id, user_id) references membership on delete cascade
);
create index on notification (organisation_id, user_id, id) where acknowledged_time is null;
`;
