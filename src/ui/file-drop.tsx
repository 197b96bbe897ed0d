import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { ArrowUploadRegular, DocumentCheckmarkRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { Muted } from './detail-frame';

const useStyles = makeStyles({
  zone: {
    position: 'relative',
    display: 'grid',
    justifyItems: 'center',
    gap: '6px',
    padding: '24px 16px',
    border: `1.5px dashed ${tokens.colorNeutralStroke1}`,
    borderRadius: tokens.borderRadiusLarge,
    textAlign: 'center',
    overflowWrap: 'anywhere',
    backgroundColor: tokens.colorNeutralBackground2,
    ':focus-within': { outline: `2px solid ${tokens.colorBrandStroke1}` },
  },
  ready: { border: `1.5px solid ${tokens.colorBrandStroke1}`, backgroundColor: tokens.colorBrandBackground2 },
  icon: { fontSize: '28px', color: tokens.colorBrandForeground2 },
  // The input covers the zone, so the browser itself handles a click and a key.
  input: { position: 'absolute', inset: 0, width: '100%', opacity: 0, cursor: 'pointer' },
});

export function formatSize(bytes: number): string {
  const units = ['bytes', 'KB', 'MB', 'GB'];
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), units.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power]}`;
}

interface FileDropProps {
  /** Names the input, such as "App file". */
  label: string;
  prompt: string;
  hint: string;
  file: File | undefined;
  disabled?: boolean;
  onChange: (file: File) => void;
}

export function FileDrop({ label, prompt, hint, file, disabled, onChange }: FileDropProps): ReactNode {
  const styles = useStyles();
  const [hovering, setHovering] = useState(false);
  const Icon = file ? DocumentCheckmarkRegular : ArrowUploadRegular;
  const take = (files: FileList | null): void => {
    if (files?.[0] && !disabled) onChange(files[0]);
  };
  return (
    <div
      className={mergeClasses(styles.zone, (hovering || file) && styles.ready)}
      onDragOver={(event) => {
        event.preventDefault();
        setHovering(true);
      }}
      onDragLeave={() => setHovering(false)}
      onDrop={(event) => {
        event.preventDefault();
        setHovering(false);
        take(event.dataTransfer.files);
      }}
    >
      <Icon className={styles.icon} />
      <strong>{file?.name ?? prompt}</strong>
      <Muted>{file ? `${formatSize(file.size)}. Drop or choose another to replace it.` : hint}</Muted>
      <input
        type="file"
        aria-label={label}
        title=""
        disabled={disabled}
        className={styles.input}
        onChange={({ target }) => {
          take(target.files);
          // Otherwise the same file, rebuilt, could not be chosen again.
          target.value = '';
        }}
      />
    </div>
  );
}
