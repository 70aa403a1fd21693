// The board beside VS Code's own Markdown preview. One stopwatch times both, from the user's input to the frame.
import { setTimeout as pause } from 'node:timers/promises';
import type { Panel } from '../browser/board/panel';
import { world } from './inputs';
import { median, type Row } from './measure';
import { stopwatch } from './stopwatch';

const WINDOWS = 3;
const LATER_OPENINGS = 4;
const KEYSTROKES = 12;
/** The milliseconds for which a user looks at a new file. */
const FIRST_LOOK = 2000;
const FIRST_FOX_LINE = 5;

interface Contender {
  file: string;
  text: string;
  button: string;
  tab: string;
  /** Matches once the page shows the world with this many foxes. */
  showing(foxes: number): string;
}

export async function raceThePreview(panel: Panel): Promise<Row[]> {
  const text = world(50, [25, 25], 0.75);
  const entries = text.trimEnd().split('\n');
  const contenders: Contender[] = [
    {
      file: 'full.world',
      text,
      button: 'Open board preview',
      tab: 'Board full.world',
      // The canvas is given its width as it is first painted, and is painted in the same task as the list of actors.
      showing: (foxes) => `main:has(canvas[width]) .why option[value="${foxes}"]:last-child`,
    },
    {
      file: 'full.md',
      text: entries.map((entry) => `- ${entry}\n`).join(''),
      button: 'Open Preview to the Side',
      tab: 'Preview full.md',
      showing: (foxes) => `.markdown-body li:last-child:nth-child(${entries.length - 25 + foxes})`,
    },
  ];

  const times = contenders.map(() => ({ first: [], later: [], keystroke: [] }));
  for (let round = 0; round < WINDOWS; round++) {
    for (const [index, contender] of contenders.entries()) {
      await timeInFreshWindow(panel, contender, times[index]);
    }
  }
  const [ours, theirs] = times;
  const row = (work: string, of: string, target: string) => ({
    work,
    ours: median(ours[of]),
    theirs: median(theirs[of]),
    peer: "VS Code's Markdown preview",
    target,
  });
  return [
    row('Opening the board, the first time in a window', 'first', 'no slower'),
    row('Opening the board again', 'later', 'no slower'),
    row(`Keystroke to repainted board, full 50×50 world, first ${KEYSTROKES}`, 'keystroke', '7× faster'),
  ];
}

async function timeInFreshWindow(panel: Panel, { file, text, button, tab, showing }: Contender, times) {
  const { editor } = panel;
  const open = () => stopwatch(panel, showing(25), () => editor.clickTitleButton(button));

  await editor.reloadWindow();
  await editor.ready();
  await panel.open(file, text);
  await editor.goTo(FIRST_FOX_LINE);
  await pause(FIRST_LOOK);
  times.first.push(await open());

  await panel.focusText();
  for (let count = 0; count < KEYSTROKES; count++) {
    // One key deletes the line of a fox, and the next brings it back.
    const [key, foxes] = count % 2 ? ['ControlOrMeta+Z', 25] : ['ControlOrMeta+Shift+K', 24];
    times.keystroke.push(await stopwatch(panel, showing(foxes), () => panel.press(key)));
  }

  for (let count = 0; count < LATER_OPENINGS; count++) {
    await panel.close(tab);
    times.later.push(await open());
  }
  await panel.close(tab);
  await editor.palette('View: Revert and Close Editor');
}
