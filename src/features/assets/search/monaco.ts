// The editor's core and the few features that a query needs. The whole of Monaco is several times the size.
import 'monaco-editor/editor/browser/coreCommands';
import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
import 'monaco-editor/features/bracketMatching/register';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/hover/register';
import 'monaco-editor/features/placeholderText/register';
import 'monaco-editor/features/wordOperations/register';
import { editor } from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import { DARK_THEME, LIGHT_THEME } from '@/ui/theme';

// Left alone, Monaco starts its worker from a blob: URL, which the Content-Security-Policy refuses.
self.MonacoEnvironment = { getWorker: () => new EditorWorker() };

for (const [name, base, theme, [field, keyword, text]] of [
  ['light', 'vs', LIGHT_THEME, ['09615f', '6236b5', '9a4500']],
  ['dark', 'vs-dark', DARK_THEME, ['81d7d0', 'cbb4ff', 'ffb877']],
] as const) {
  editor.defineTheme(`glacis-${name}`, {
    base,
    inherit: true,
    rules: [
      { token: 'variable', foreground: field },
      { token: 'keyword', foreground: keyword },
      { token: 'string', foreground: text },
      { token: 'number', foreground: text },
      { token: 'comment', foreground: theme.colorNeutralForeground3 },
    ],
    colors: {
      'editor.background': theme.colorNeutralBackground1,
      'editorLineNumber.foreground': theme.colorNeutralForeground3,
      'editor.placeholder.foreground': theme.colorNeutralForeground3,
    },
  });
}

export function showScheme(scheme: 'light' | 'dark'): void {
  editor.setTheme(`glacis-${scheme}`);
}

export function createEditor(
  container: HTMLElement,
  options: editor.IStandaloneEditorConstructionOptions,
): editor.IStandaloneCodeEditor {
  return editor.create(container, {
    automaticLayout: true,
    // A plain text area is what the portal's letter keys know to keep silent in.
    editContext: false,
    // Tab moves on, so that the keyboard is never trapped.
    tabFocusMode: true,
    fixedOverflowWidgets: true,
    fontFamily: LIGHT_THEME.fontFamilyMonospace,
    fontSize: 13,
    padding: { top: 8, bottom: 8 },
    wordWrap: 'on',
    lineNumbersMinChars: 3,
    folding: false,
    minimap: { enabled: false },
    overviewRulerLanes: 0,
    renderLineHighlight: 'none',
    scrollBeyondLastLine: false,
    bracketPairColorization: { enabled: false },
    wordBasedSuggestions: 'off',
    quickSuggestions: { other: true, strings: true, comments: false },
    ...options,
  });
}
