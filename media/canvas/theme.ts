import type { Sprite } from './scene';

export interface Theme {
  readonly highContrast: boolean;
  readonly background: string;
  readonly foreground: string;
  readonly muted: string;
  readonly accent: string;
  readonly error: string;
  readonly font: string;
  readonly monospace: string;
  /** The two tints of the chequered ground, laid over the editor's background. */
  readonly meadow: readonly [string, string];
  readonly floor: readonly [string, string];
  /** For letters, trails and dots. */
  readonly ink: Record<Sprite, string>;
}

const DARK = {
  meadow: ['#62c4622b', '#62c46212'],
  floor: ['#8f9bff1c', '#8f9bff10'],
  ink: {
    rabbit: '#ffd9e3',
    fox: '#ff9f4a',
    hole: '#dcae7b',
    bush: '#5fbf69',
    escape: '#ffd23e',
    catch: '#ff7377',
    robot: '#b0a9ff',
    gold: '#ffcf3f',
    diamond: '#6fd8ff',
  },
} as const;

const LIGHT = {
  meadow: ['#7cc25b30', '#7cc25b20'],
  floor: ['#6672d818', '#6672d812'],
  ink: {
    rabbit: '#b5306b',
    fox: '#b84a00',
    hole: '#6f431c',
    bush: '#24702f',
    escape: '#7d5a00',
    catch: '#c2262c',
    robot: '#5246c4',
    gold: '#946400',
    diamond: '#0b6cab',
  },
} as const;

export function readTheme(): Theme {
  const style = getComputedStyle(document.documentElement);
  const variable = (name: string): string => style.getPropertyValue(`--vscode-${name}`);
  const kind = document.body.dataset.vscodeThemeKind ?? '';
  return {
    ...(kind.endsWith('light') ? LIGHT : DARK),
    highContrast: kind.includes('high-contrast'),
    background: variable('editor-background'),
    foreground: variable('editor-foreground'),
    muted: variable('descriptionForeground'),
    accent: variable('textLink-foreground'),
    error: variable('errorForeground'),
    font: variable('font-family'),
    monospace: variable('editor-font-family'),
  };
}

/** The editor rewrites the root's variables and the body's theme kind. */
export function watchTheme(changed: () => void): () => void {
  const observer = new MutationObserver(changed);
  observer.observe(document.documentElement, { attributeFilter: ['style'] });
  observer.observe(document.body, { attributeFilter: ['data-vscode-theme-kind'] });
  return () => observer.disconnect();
}
