export default `
create table test_credential (
  id integer generated always as identity primary key,
  organisation_id integer not null references organisation,
  name text not null,
  folded_name text not null,
  kind text not null,
  summary text not null,
  hosts text[] not null,
  encrypted text not null,
  created_time timestamptz not null default now(),
  modified_time timestamptz not null default now(),
  unique (organisation_id, folded_name)
);
`;
