export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const region = (scope, name) => scope.getByRole('region', { name, exact: true });
export const menuItem = (page, name) => page.getByRole('menuitem', { name, exact: true });

/** The key of a new ticket. */
export async function createTicket(client, ticket) {
  const query = 'mutation ($ticket: TicketInput!) { createTicket(ticket: $ticket) { ticket { key } } }';
  return (await client.call(query, { ticket })).ticket.key;
}

export function updateTicket(client, key, ticket) {
  const query = `mutation ($key: String!, $ticket: TicketInput!) {
    updateTicket(ticketKey: $key, ticket: $ticket) { ticket { key } } }`;
  return client.call(query, { key, ticket });
}

export function readTicket(client, key, fields) {
  return client.call(`query ($key: String!) { ticket(ticketKey: $key) { ${fields} } }`, { key });
}
