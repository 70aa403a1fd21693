import { Panel } from '../browser/board/panel';
import { startEditor } from '../browser/support/editor';
import { readFixture } from '../support/fixture';
import { buildPackage } from './package';
import { robotFile } from './inputs';
import { median, type Row } from './measure';
import { raceThePreview } from './preview';
import { stopwatch } from './stopwatch';

const SEEKS = 200;
const FRAMES = 300;
const COMPARISONS = 3;
const USUAL_COMMANDS = 100;

/** The time that nineteen in twenty stay under. */
const slow = (times: number[]) => times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)];

/** The board's figures, in the packaged extension in a real editor. */
export async function measurePanel(): Promise<Row[]> {
  buildPackage();
  const panel = new Panel();
  panel.editor = await startEditor({
    settings: { 'editor.quickSuggestions': { other: 'off' }, 'workbench.hover.delay': 600_000 },
  });
  const rows: Row[] = [];
  const add = (work: string, ours: number, most: number) =>
    rows.push({ work, ours, target: `under ${most} ms` });
  try {
    rows.push(...(await raceThePreview(panel)));

    await panel.show('hunt.world', readFixture('../../examples/fox-hunt.world'));
    await panel.field('Speed').selectOption('4×');
    add(
      'Script in a frame of playback, 50×50 world with 25 foxes (95th percentile)',
      slow(await frames(panel)),
      4,
    );

    await panel.show('undecided.world', readFixture('undecided.world'));
    add('Seek in a world of 10,000 steps (95th percentile)', slow(await seeks(panel)), 16);
    await panel.show('longest.robot', robotFile(1000, 199_999));
    add('Seek in 200,000 commands on a 1,000×1,000 map (95th percentile)', slow(await seeks(panel)), 16);
    await panel.close();

    rows.push(...(await measureComparison(panel)));
    return rows;
  } finally {
    await panel.editor.stop();
  }
}

/** The program is compiled beforehand, so an opening is its run, the judging and the page. */
async function measureComparison(panel: Panel): Promise<Row[]> {
  const rows: Row[] = [];
  await panel.open('robot.cpp', readFixture('../solutions/robot/plain/robot.cpp'));
  for (const commands of [USUAL_COMMANDS, 10 * USUAL_COMMANDS]) {
    const name = `${commands}.robot`;
    const open = () =>
      stopwatch(panel, '.player canvas[width]', () => panel.editor.clickTitleButton('Run my program'));
    await panel.open(name, robotFile(20, commands));
    await open();
    const openings = [];
    for (let count = 0; count < COMPARISONS; count++) {
      await panel.close(`Your program on ${name}`);
      openings.push(await open());
    }
    const size = `${commands.toLocaleString('en')} commands on a 20×20 map`;
    rows.push(
      { work: `Run my program, to the painted comparison, ${size}`, ours: median(openings) },
      {
        work: `Seek in a comparison, ${size} (95th percentile)`,
        ours: slow(await seeks(panel)),
        target: 'under 16 ms',
      },
    );
    await panel.close(`Your program on ${name}`);
  }
  return rows;
}

function frames(panel: Panel): Promise<number[]> {
  return panel.button('Play').evaluate(async (play, count) => {
    const request = window.requestAnimationFrame;
    const times = [];
    window.requestAnimationFrame = (frame) =>
      request((now) => {
        const start = performance.now();
        frame(now);
        times.push(performance.now() - start);
      });
    while (times.length < count) {
      if (play.ariaLabel === 'Play') play.click();
      await new Promise((resolve) => request(resolve));
    }
    window.requestAnimationFrame = request;
    return times;
  }, FRAMES);
}

/** The board is painted in the slider's event, and a comparison in a microtask that it queues. */
function seeks(panel: Panel): Promise<number[]> {
  return panel.field('Step').evaluate(async (slider, count) => {
    const times = [];
    for (let seek = 1; seek <= count; seek++) {
      await new Promise(requestAnimationFrame);
      // The golden ratio scatters the steps over the whole replay.
      slider.valueAsNumber = Math.round(((seek * 0.618034) % 1) * slider.max);
      const start = performance.now();
      slider.dispatchEvent(new Event('input'));
      await Promise.resolve();
      times.push(performance.now() - start);
    }
    return times;
  }, SEEKS);
}
