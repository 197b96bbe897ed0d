export default `
create index on component (organisation_id, name) where build_id is null;
`;
