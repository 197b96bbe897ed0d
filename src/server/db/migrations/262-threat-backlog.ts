export default `
alter table threat_backlog add with_ranges boolean not null default true;
`;
