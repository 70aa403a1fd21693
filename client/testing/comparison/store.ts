import { gunzipSync, gzipSync } from 'node:zlib';
import type { Memento } from 'vscode';
import type { Comparison } from '../../../media/protocol';
import type { StoredSolution } from '../solution';

const KEY = 'comparison.v1';
/** In characters. VS Code writes all of an extension's state whenever a part of it changes. */
const LARGEST_KEPT = 250_000;

/** A comparison, and what it takes to make it again. */
export interface ComparisonRecord {
  readonly comparison: Comparison;
  readonly solution: StoredSolution;
  /** The address of the file that the program was run on. Absent after a test. */
  readonly input?: string;
}

/** Keeps the open comparison over a reload. A game's boards are so alike that they pack to very little. */
export class ComparisonStore {
  constructor(private readonly state: Memento) {}

  keep(record: ComparisonRecord): void {
    const text = JSON.stringify(record, (_, value: unknown) =>
      value instanceof Uint8Array ? Buffer.from(value).toString('latin1') : value,
    );
    const packed = gzipSync(text).toString('base64');
    void this.state.update(KEY, packed.length <= LARGEST_KEPT ? packed : undefined);
  }

  drop(): void {
    void this.state.update(KEY, undefined);
  }

  recall(): ComparisonRecord | undefined {
    const packed = this.state.get<string>(KEY);
    if (packed === undefined) return undefined;
    return JSON.parse(gunzipSync(Buffer.from(packed, 'base64')).toString(), (key, value: unknown) =>
      key === 'cells' ? new Uint8Array(Buffer.from(value as string, 'latin1')) : value,
    ) as ComparisonRecord;
  }
}
