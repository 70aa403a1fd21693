import { setTimeout as pause } from 'node:timers/promises';
import type { Panel } from '../browser/board/panel';

/** The milliseconds in which the editor ends what the last input set off. */
const GAP = 500;

/** From the last key or click of `act` to the end of the first frame in which the visible webview has `selector`. */
export async function stopwatch(
  { page }: Panel,
  selector: string,
  act: () => Promise<void>,
): Promise<number> {
  await pause(GAP);
  await page.evaluate((selector) => {
    window.stopwatch = (async () => {
      let start, shown;
      for (const type of ['keydown', 'click'])
        addEventListener(type, (event) => (start = event.timeStamp), true);
      // code-server serves a webview from the window's own origin, so the window can look inside.
      while (!shown?.querySelector(selector) || shown.fonts.status !== 'loaded') {
        await new Promise(requestAnimationFrame);
        const host = document.querySelector('iframe.webview')?.contentDocument;
        shown = host?.querySelector('#active-frame')?.contentDocument;
      }
      await scheduler.postTask(() => {}, { priority: 'user-blocking' });
      return performance.now() - start;
    })();
  }, selector);
  await act();
  return page.evaluate(() => window.stopwatch);
}
