import './styles/base.css';
import './styles/layout.css';
import './styles/transport.css';
import './styles/cards.css';
import './styles/comparison.css';

import { render } from 'preact';
import { loadSprites } from './canvas/sprites';
import { readTheme, watchTheme } from './canvas/theme';
import { App } from './controls/app';
import { ComparisonView } from './controls/comparison';
import { handleKey } from './controls/keys';
import { exportPicture } from './controls/toolbar';
import type { Host } from './host';
import { Clock } from './playback/clock';
import type { Comparison, ToBoard } from './protocol';
import { Session } from './session';

const host: Host = acquireVsCodeApi();
const session = new Session(host, new Clock((frame) => requestAnimationFrame(frame)), show);
let theme = readTheme();
let comparison: Comparison | undefined;

/** Renders at once, so that a keystroke's repaint does not wait for another turn. */
function show(): void {
  if (comparison)
    render(
      <ComparisonView key={comparison.id} comparison={comparison} theme={theme} host={host} />,
      document.body,
    );
  else if (session.source) render(<App session={session} theme={theme} />, document.body);
}

function receive(message: ToBoard): void {
  if (message.type === 'export') return void exportPicture(session, theme);
  if (message.type !== 'comparison') return session.receive(message);
  comparison = message.comparison;
  show();
}

const sprites = loadSprites();
window.addEventListener(
  'message',
  ({ data }: MessageEvent<ToBoard>) => void sprites.then(() => receive(data)),
);
document.addEventListener('keydown', (event) => !comparison && session.source && handleKey(session, event));
watchTheme(() => {
  theme = readTheme();
  show();
});
host.postMessage({ type: 'ready' });
