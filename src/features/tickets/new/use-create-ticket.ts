import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useUpload } from '@/api/use-upload';
import { ticketPath } from '@/domain/ticket';
import { alerts } from '@/ui/alerts';
import { endOfDay } from '../days';
import { cweIdsOf, type Draft, type TicketKind } from './draft';

const CreateTicket = graphql(`
  mutation CreateTicket($ticket: TicketInput!, $assetId: Int, $attachments: [Upload!]) {
    created: createTicket(ticket: $ticket, assetId: $assetId, attachments: $attachments) {
      ticket {
        key
      }
    }
  }
`);

const CreateFinding = graphql(`
  mutation CreateFinding($finding: ManualVulnerabilityInput!, $attachments: [Upload!]) {
    created: createVulnerability(vulnerability: $finding, attachments: $attachments) {
      ticket {
        key
      }
    }
  }
`);

interface Creation {
  create: (draft: Draft) => void;
  pending: boolean;
  error: Error | null;
}

export function useCreateTicket(kind: TicketKind): Creation {
  const host = useHost();
  const onSuccess = ({ created: { ticket } }: { created: { ticket: { key: string } } }): void => {
    alerts.success(`${ticket.key} created`);
    host.openLink(ticketPath(ticket.key));
  };
  const task = useUpload(CreateTicket, { quiet: true, onSuccess });
  const finding = useUpload(CreateFinding, { quiet: true, onSuccess });
  const create = (draft: Draft): void => {
    const {
      title,
      description,
      riskRating,
      priority,
      tags,
      location,
      evidence,
      recommendation,
      files: attachments,
    } = draft;
    const assetId = draft.asset.id;
    if (kind === 'task') {
      const plan = { assignedEmail: draft.assignedEmail || null, customDueDate: endOfDay(draft.dueDay) };
      task.mutate({
        ticket: { title, description, riskRating, priority, tags, ...plan },
        assetId,
        attachments,
      });
    } else if (assetId !== undefined && riskRating) {
      const facts = {
        location,
        evidence,
        recommendation,
        cvss: draft.cvss.trim() || null,
        cwe: cweIdsOf(draft),
      };
      finding.mutate({ finding: { assetId, title, description, riskRating, tags, ...facts }, attachments });
    }
  };
  const { isPending, isSuccess, error } = kind === 'task' ? task : finding;
  return { create, pending: isPending || isSuccess, error };
}
