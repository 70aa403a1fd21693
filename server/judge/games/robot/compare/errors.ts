import { squash } from '../../../compare/grids';
import type { Match } from './align';

/** Words that only a complaint uses. */
const ALARM =
  /^(error|hits?|wall|cannot|can't|unable|invalid|illegal|blocked|bounds|bump\w*|stop\w*|far|crash\w*)$/;
const USUAL =
  /^(command|move|forward|backward|spaces?|s|to|the|(north|south)?(east|west)?|board|is|gold|di?amonds?|left|picked|up)$/;
const MAY_COMPLAIN = ['hitEdge', 'badAngle', 'unknownCommand', 'foundNothing'];

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z']+/g) ?? [];

export interface ErrorFault {
  readonly match: Match;
  readonly kind: 'missing' | 'needless' | 'repeated';
}

/**
 * The handout demands an error for a move into the edge and for an unknown command, and leaves its wording open.
 * So an error is any word that the program does not also print when all is well, on either stream.
 */
export function findErrorFault(
  matches: readonly Match[],
  stderr: string,
  hasPrompts: boolean,
): ErrorFault | undefined {
  const calm = matches.filter(
    ({ snapshot }, index) => !MAY_COMPLAIN.includes(snapshot.event) && !matches[index - 1]?.isBoardless,
  );
  const chatter = new Set(
    calm.filter(({ snapshot }) => snapshot.event !== 'moved').flatMap(({ text }) => wordsOf(text)),
  );
  const routine = new Set(calm.flatMap(({ text }) => wordsOf(text)));
  const hasAlarm = (text: string): boolean =>
    wordsOf(text).some((word) => ALARM.test(word) && !chatter.has(word));
  const hasNews = (text: string): boolean =>
    wordsOf(text).some((word) => !routine.has(word) && !USUAL.test(word));
  // Some programs print the board first and the error under it.
  const isLate = (index: number): boolean =>
    /\b(error|wall|edge|unknown)\b/i.test(matches[index + 1]?.text ?? '');

  const stderrLines = stderr.split('\n').filter((line) => line.trim());
  let spareLines = stderrLines.length;
  let complainsLate = false;
  for (const [index, match] of matches.entries()) {
    const { snapshot, text } = match;
    if (snapshot.event === 'hitEdge' || snapshot.event === 'unknownCommand') {
      if (hasAlarm(text) || hasNews(text) || spareLines-- > 0) continue;
      if (!isLate(index)) return { match, kind: 'missing' };
      complainsLate = true;
    } else if (snapshot.event === 'moved' && !hasPrompts && hasAlarm(text)) {
      const before = matches[index - 1];
      const mayBeEarlier =
        before.isBoardless ||
        (MAY_COMPLAIN.includes(before.snapshot.event) && (complainsLate || !hasAlarm(before.text)));
      if (!mayBeEarlier) return { match, kind: 'needless' };
    }
  }

  const unknown = matches.filter(({ snapshot }) => snapshot.event === 'unknownCommand');
  const whole =
    matches
      .flatMap(({ frames }) => frames)
      .map(({ before }) => before)
      .join('') + stderr;
  if ((squash(whole).match(/unknowncommand:/gi)?.length ?? 0) > unknown.length) {
    return { match: unknown[0] ?? matches[matches.length - 1], kind: 'repeated' };
  }
  const warranted = matches.filter(({ snapshot }) => MAY_COMPLAIN.includes(snapshot.event)).length;
  const moved = matches.findLast(({ snapshot }) => snapshot.event === 'moved');
  const hasTooMany =
    !hasPrompts && stderrLines.filter((line) => /^\W*error/i.test(line)).length > 2 * warranted;
  return moved && hasTooMany ? { match: moved, kind: 'needless' } : undefined;
}
