export default `
create table installation (
  id uuid primary key default gen_random_uuid(),
  uses_bucket boolean not null default false,
  public_url text
);
create unique index on installation ((true));
insert into installation default values;

alter table job add column write_count integer not null default 0;
`;
