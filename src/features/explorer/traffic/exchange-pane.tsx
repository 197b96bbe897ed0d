import { ToggleButton } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { curlCommand } from '@/domain/curl';
import { numberIn } from '@/domain/explorer-address';
import type { Action } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { alerts } from '@/ui/alerts';
import { copyText } from '@/ui/clipboard';
import { Loaded } from '@/ui/states';
import { formatDateTime } from '@/ui/time';
import { useIdeQuery } from '../use-ide-query';
import { DetailPane, DetailPart } from './detail-pane';
import { bodyNote, isJson, messageText } from './message-text';
import { type Exchange, HttpExchangeQuery } from './traffic-queries';

const MAX_ID = 2 ** 31 - 1;

/** Names an exchange in an address: the scan or capture that holds it, and its number there. */
export function exchangeKey(scanId: number, number: number): string {
  return `${scanId}.${number}`;
}

function copyAsCurl({ request }: Exchange): Action {
  const command = curlCommand(request);
  const warnings = [command.includes('***') && 'Replace each *** with its secret.', bodyNote(request)];
  return {
    label: 'Copy as curl',
    async run() {
      if (await copyText(command)) alerts.success(['Copied.', ...warnings].filter(Boolean).join(' '));
    },
  };
}

function Messages({
  exchange: { request, response, error },
  raw,
}: {
  exchange: Exchange;
  raw: boolean;
}): ReactNode {
  return (
    <>
      <DetailPart
        label="Request"
        text={messageText([request.method, request.url, request.httpVersion], request, raw)}
        note={bodyNote(request)}
      />
      <DetailPart
        label="Response"
        text={response && messageText(['HTTP', response.status, response.reason], response, raw)}
        note={response ? bodyNote(response) : (error ?? 'No answer came.')}
      />
    </>
  );
}

interface ExchangePaneProps {
  scanId: number;
  chosen: string;
  onClose: () => void;
}

export function ExchangePane({ scanId, chosen, onClose }: ExchangePaneProps): ReactNode {
  const [raw, setRaw] = useState(false);
  const [sourceId = 0, number = 0] = chosen.split('.').map((part) => Math.min(numberIn(part) ?? 0, MAX_ID));
  const query = useIdeQuery(HttpExchangeQuery, { scanId, sourceId, number });
  const exchange = query.data?.scan.ide.httpExchange;
  return (
    <DetailPane
      label="Chosen exchange"
      title={
        exchange &&
        `${formatDateTime(exchange.time)} · ${exchange.milliseconds.toLocaleString('en')} ms · Secrets are masked`
      }
      controls={
        exchange && (
          <>
            {(isJson(exchange.request) || isJson(exchange.response)) && (
              <ToggleButton size="small" checked={raw} onClick={() => setRaw(!raw)}>
                Raw
              </ToggleButton>
            )}
            <ActionButton size="small" action={copyAsCurl(exchange)} />
          </>
        )
      }
      onClose={onClose}
    >
      <Loaded query={query}>{({ scan }) => <Messages exchange={scan.ide.httpExchange} raw={raw} />}</Loaded>
    </DetailPane>
  );
}
