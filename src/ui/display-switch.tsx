import { makeStyles, ToggleButton } from '@fluentui/react-components';
import { FlowchartRegular, MapRegular, TextBulletListRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useOffer } from './action';
import { Row } from './detail-frame';

const LOOKS = {
  list: { label: 'List', icon: <TextBulletListRegular /> },
  graph: { label: 'Graph', icon: <FlowchartRegular /> },
  map: { label: 'Map', icon: <MapRegular /> },
};

const useStyles = makeStyles({ toggle: { minWidth: 0 } });

interface DisplaySwitchProps<Display> {
  displays: readonly Display[];
  value: Display;
  onChange: (display: Display) => void;
}

/** Chooses how the same records are shown, by a button or by the display's first letter. */
export function DisplaySwitch<Display extends keyof typeof LOOKS>({
  displays,
  value,
  onChange,
}: DisplaySwitchProps<Display>): ReactNode {
  const styles = useStyles();
  useOffer(
    displays
      .filter((id) => id !== value)
      .map((id) => ({
        label: `Show the ${id}`,
        icon: LOOKS[id].icon,
        shortcut: id[0],
        run: () => onChange(id),
      })),
  );
  return (
    <Row gap={2}>
      {displays.map((id) => (
        <ToggleButton
          key={id}
          size="small"
          appearance={id === value ? 'secondary' : 'subtle'}
          className={styles.toggle}
          title={`Show the ${id} (${LOOKS[id].label[0]})`}
          icon={LOOKS[id].icon}
          checked={id === value}
          onClick={() => onChange(id)}
        >
          {LOOKS[id].label}
        </ToggleButton>
      ))}
    </Row>
  );
}
