export default `
alter table delivery add is_dismissed boolean not null default false;
`;
