import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const halves = (text) => [text.slice(0, 5), text.slice(5)];

/** https://platform.openai.com/docs/api-reference/chat-streaming */
function openai({ say = [], call }) {
  const chunk = (delta, reason = null) => ({ choices: [{ index: 0, delta, finish_reason: reason }] });
  const calling = (part) => chunk({ tool_calls: [{ index: 0, ...part }] });
  return {
    opening: [
      chunk({ role: 'assistant' }),
      ...say.map((content) => chunk({ content })),
      ...(call
        ? [
            calling({ id: 'call_1', type: 'function', function: { name: call.name, arguments: '' } }),
            ...halves(JSON.stringify(call.input)).map((part) => calling({ function: { arguments: part } })),
          ]
        : []),
    ],
    closing: [chunk({}, call ? 'tool_calls' : 'stop'), '[DONE]'],
  };
}

/** https://docs.anthropic.com/en/api/messages-streaming */
function anthropic({ say = [], call }) {
  const block = (index, start, deltas) => [
    { type: 'content_block_start', index, content_block: start },
    ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
    { type: 'content_block_stop', index },
  ];
  const texts = say.map((text) => ({ type: 'text_delta', text }));
  return {
    opening: [
      { type: 'message_start', message: { id: 'msg_1', role: 'assistant', usage: { input_tokens: 1 } } },
      ...(say.length > 0 ? block(0, { type: 'text', text: '' }, texts) : []),
      ...(call
        ? block(
            1,
            { type: 'tool_use', id: 'toolu_1', name: call.name, input: {} },
            halves(JSON.stringify(call.input)).map((part) => ({
              type: 'input_json_delta',
              partial_json: part,
            })),
          )
        : []),
    ],
    closing: [
      {
        type: 'message_delta',
        delta: { stop_reason: call ? 'tool_use' : 'end_turn' },
        usage: { output_tokens: 1 },
      },
      { type: 'message_stop' },
    ],
  };
}

const FORMATS = { '/v1/chat/completions': openai, '/v1/messages': anthropic };

const eventOf = (data) =>
  `${data.type ? `event: ${data.type}\n` : ''}data: ${typeof data === 'string' ? data : JSON.stringify(data)}\n\n`;

/**
 * A model's API on loopback, in both wire formats. Each request takes the next turn that `plan` set:
 * `{ say: [pieces], call: { name, input } }` or `{ status }`. After its pieces, a turn waits for `until`, and `cut`
 * then ends it early: `end` closes the reply, and `reset` the connection.
 */
export async function startModel() {
  let turns = [];
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ headers: request.headers, body: await json(request), closed: once(response, 'close') });
    const turn = turns.shift() ?? { status: 400 };
    if (turn.status) {
      response.writeHead(turn.status, { 'content-type': 'application/json', 'retry-after': '0' });
      const message = `Refused: ${request.headers.authorization ?? request.headers['x-api-key']}`;
      return response.end(JSON.stringify({ type: 'error', error: { type: 'error', message } }));
    }
    const { opening, closing } = FORMATS[request.url](turn);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const data of opening) await new Promise((sent) => response.write(eventOf(data), sent));
    await turn.until;
    if (turn.cut === 'reset') return response.destroy();
    response.end(turn.cut ? '' : closing.map(eventOf).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    requests,
    plan(...next) {
      turns = next;
      requests.length = 0;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
