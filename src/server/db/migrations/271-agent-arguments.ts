export default `
alter table finding add arguments_digest text;
`;
