export default `
create table contact_message (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation,
  user_id integer not null references account,
  subject text not null,
  message text not null,
  created_time timestamptz not null default now()
);
`;
