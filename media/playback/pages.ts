import { asciiText, type Transcript } from '../../server/core/transcript';

/** About this many characters of a transcript are in the page at a time. */
const PAGE_SIZE = 48_000;
const LONGEST_LINE = 5_000;
/** More than the lines that come with a board. */
const MESSAGE_SIZE = 250;
const NEWLINE = 10;

export interface Page {
  readonly steps: readonly { readonly step: number; readonly text: string }[];
  /** More than one where a single step is too large for a page. */
  readonly parts: number;
}

/** The steps of the page that holds a step. */
export function pageAround(
  { firstStep, lastStep, boardBytes }: Transcript,
  step: number,
): [first: number, last: number] {
  // A robot's first and last steps print two boards each.
  const length = Math.max(1, Math.floor(PAGE_SIZE / (boardBytes + MESSAGE_SIZE)) - 2);
  const first = step - ((step - firstStep) % length);
  return [first, Math.min(lastStep, first + length - 1)];
}

/** A line belongs to the part that it starts in. The lines of other parts never become strings. */
export function printPage(transcript: Transcript, first: number, last: number, part: number): Page {
  const steps = [];
  let offset = 0;
  let parts = 1;
  for (let step = first; step <= last; step++) {
    let text = '';
    const take = (length: number, line: () => string): void => {
      parts = Math.floor(offset / PAGE_SIZE) + 1;
      if (parts === part + 1) text += length > LONGEST_LINE ? `${line().slice(0, LONGEST_LINE)}…\n` : line();
      offset += Math.min(length, LONGEST_LINE);
    };
    transcript.print(step, {
      text: (lines) => lines.split(/(?<=\n)/).forEach((line) => take(line.length, () => line)),
      ascii: (bytes) => {
        for (let start = 0, end; start < bytes.length; start = end) {
          const line = bytes.subarray(start, (end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length));
          take(line.length, () => asciiText(line));
        }
      },
    });
    if (text) steps.push({ step, text });
  }
  return { steps, parts };
}
