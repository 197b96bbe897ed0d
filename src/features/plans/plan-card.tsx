import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useMe } from '@/api/me';
import { useGraphqlMutation } from '@/api/use-graphql';
import { formatMoney } from '@/domain/money';
import { FREQUENCY_LABELS, isInForce, PROVIDER_LABELS } from '@/domain/plan';
import { ActionButton } from '@/ui/action-button';
import { confirm } from '@/ui/confirm';
import { Properties, Row, Section } from '@/ui/detail-frame';
import { formatDate } from '@/ui/time';
import { InvoiceTable } from './invoice-table';
import { PaymentDue } from './payment-due';
import { type Plan, slotsText } from './plan-fields';
import { StatusChip } from './status-chip';
import { TransferDialog } from './transfer-dialog';

const Cancel = graphql(`
  mutation CancelSubscription($planId: Int!) {
    cancelSubscription(planId: $planId) {
      plan {
        id
      }
    }
  }
`);

function CancelButton({ plan: { id, planName, paidUntil } }: { plan: Plan }): ReactNode {
  const cancel = useGraphqlMutation(Cancel, {
    success: paidUntil ? 'The plan will not renew' : 'Order cancelled',
  });
  const label = paidUntil ? 'Cancel subscription' : 'Cancel order';
  const run = async (): Promise<void> => {
    const message = paidUntil
      ? `${planName} is paid until ${formatDate(paidUntil)}, and will not renew. Your data stays.`
      : `Nothing will be charged for ${planName}.`;
    if (await confirm({ title: `${label}?`, message, cancelLabel: 'Keep it', danger: true }))
      cancel.mutate({ planId: id });
  };
  return <ActionButton size="small" action={{ label, disabled: cancel.isPending, run }} />;
}

function detailsOf({ status, slots, subscription, paidUntil, isCanceled }: Plan): Record<string, ReactNode> {
  const held = slotsText(slots);
  const until = paidUntil && formatDate(paidUntil) + (isCanceled ? ', and cancelled' : '');
  if (!subscription) return { Slots: held, 'Paid until': until, Payment: 'By another organisation' };
  const { lines, amount, currency, frequency, payment, upcomingInvoice: next } = subscription;
  const transferred =
    lines.length !== slots.length ||
    lines.some(({ name, count }) => slots.find((one) => one.name === name)?.count !== count);
  return {
    Slots: slotsText(lines),
    'Not transferred': transferred && (held || 'None'),
    Payment: `${formatMoney(amount, currency)} · ${FREQUENCY_LABELS[frequency]} · ${PROVIDER_LABELS[payment.provider]}`,
    'Paid until': until,
    [status === 'PAST_DUE' || status === 'LAPSED' ? 'Overdue' : 'Upcoming invoice']:
      next && `${formatMoney(next.amount, currency)}, due ${formatDate(next.dueTime)}`,
  };
}

export function PlanCard({ plan }: { plan: Plan }): ReactNode {
  const [transferring, setTransferring] = useState(false);
  const { subscription, status } = plan;
  const destinations = (useMe()?.organisations ?? []).filter(
    ({ id, role }) => role === 'ADMIN' && id !== plan.organisation.id,
  );
  const canTransfer = isInForce(status) && plan.slots.length > 0 && destinations.length > 0;
  const canCancel =
    subscription && !plan.isCanceled && (subscription.frequency !== 'ONEOFF' || status === 'PENDING');
  const controls = (
    <Row>
      <StatusChip status={status} />
      {canTransfer && (
        <ActionButton size="small" action={{ label: 'Transfer slots', run: () => setTransferring(true) }} />
      )}
      {canCancel && <CancelButton plan={plan} />}
    </Row>
  );
  return (
    <Section title={plan.planName} controls={controls}>
      <PaymentDue plan={plan} />
      <Properties values={detailsOf(plan)} />
      {subscription && subscription.invoices.length > 0 && <InvoiceTable invoices={subscription.invoices} />}
      {transferring && (
        <TransferDialog plan={plan} destinations={destinations} onClose={() => setTransferring(false)} />
      )}
    </Section>
  );
}
