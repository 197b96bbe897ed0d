export default `
create table pairing_code (
  hash text primary key,
  challenge text not null,
  label text not null,
  organisation_id integer not null references organisation on delete cascade,
  user_id integer not null references account on delete cascade,
  expiry_time timestamptz not null
);
`;
