import { TextDocument } from 'vscode-languageserver-textdocument';
import { DEFAULT_SETTINGS } from '../../server/core/settings';
import { clientOf } from '../../server/lsp/client';
import { sourceOf } from '../../server/lsp/source';
import { FULL_CLIENT } from '../support/client';
import { dedent } from '../support/fixture';

export const URI = 'untitled:fixture';

/** A fixture as the features see it. `$0` marks the cursor. */
export function open(fixture: string, kind = 'world', settings = {}, capabilities: object = FULL_CLIENT) {
  const marked = dedent(fixture);
  const document = TextDocument.create(URI, `gridworld-${kind}`, 1, marked.replace('$0', ''));
  return {
    source: sourceOf(document, { ...DEFAULT_SETTINGS, ...settings }, clientOf(capabilities)),
    position: document.positionAt(Math.max(marked.indexOf('$0'), 0)),
    whole: { start: document.positionAt(0), end: document.positionAt(Infinity) },
    apply: (edits) => TextDocument.applyEdits(document, edits),
  };
}
