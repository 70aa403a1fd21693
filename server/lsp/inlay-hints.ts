import { countWhile, lineEnd, lineStart } from '../core/lines';
import type { List } from '../core/list';
import { describePose } from '../core/robot/messages';
import type { Field } from '../core/scanner';
import type { Span } from '../core/text';
import { type InlayHint, InlayHintKind, type InlayHintParams } from './protocol';
import { type Source, spanOf } from './source';

interface Placement extends Span {
  readonly rowField: Field;
  readonly columnField: Field;
}

export function inlayHints({ document, game }: Source, { range }: InlayHintParams): InlayHint[] {
  if (game.kind === 'none') return [];
  const visible = spanOf(document, range);
  const hints: InlayHint[] = [];
  const add = (offset: number, hint: Omit<InlayHint, 'position'>): void => {
    if (visible.start <= offset && offset <= visible.end)
      hints.push({ position: document.positionAt(offset), ...hint });
  };
  const name = (field: Field, label: string): void => {
    if (!Number.isNaN(field.value))
      add(field.start, { label, kind: InlayHintKind.Parameter, paddingRight: true });
  };

  const placements: readonly Placement[] =
    game.kind === 'world' ? game.file.entries : [game.file.robot ?? []].flat();
  forEachWithin(placements, visible, ({ rowField, columnField }) => {
    name(rowField, 'row');
    name(columnField, 'col');
  });

  if (game.kind === 'robot' && game.replay) {
    const { replay } = game;
    const lines = { start: lineStart(game.text, visible.start), end: visible.end };
    forEachWithin(replay.commands, lines, ({ end }, index) => {
      if (index >= replay.lastStep) return;
      // The word keeps the hint's numbers apart from the command's.
      const label = `at ${describePose(replay.stepAt(index + 1))}`;
      add(lineEnd(game.text, end), { label, kind: InlayHintKind.Type, paddingLeft: true });
    });
  }
  return hints;
}

function forEachWithin<T extends Span>(
  spans: List<T>,
  within: Span,
  visit: (span: T, index: number) => void,
): void {
  const first = countWhile(spans, ({ end }) => end < within.start);
  const last = countWhile(spans, ({ start }) => start <= within.end);
  for (let index = first; index < last; index++) visit(spans.at(index) as T, index);
}
