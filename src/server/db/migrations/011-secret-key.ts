export default `
create table secret_key (
  single boolean primary key default true check (single),
  fingerprint text not null
);
`;
