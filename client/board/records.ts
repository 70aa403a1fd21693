import type * as vscode from 'vscode';
import type { Bookmark } from '../../media/protocol';

const KEY = 'boards.v1';
/** A board that is closed while it has never been shown since a reload leaves its record behind. */
const MOST_RECORDS = 20;

export interface BoardRecord {
  readonly id: string;
  /** The file that the board follows. A hidden page has not heard of it yet. */
  readonly uri: string;
  readonly locked: boolean;
  readonly page?: Bookmark;
}

/** What each board needs after a reload. VS Code saves a page's own state late, and never while it is hidden. */
export class BoardRecords {
  constructor(private readonly state: vscode.Memento) {}

  create(uri: string, locked = false): BoardRecord {
    return { id: Math.random().toString(36).slice(2), uri, locked };
  }

  /** The record of a page that VS Code has brought back, or else one made from the page's own state. */
  recall(page: Bookmark | undefined): BoardRecord | undefined {
    const record = this.all().find(({ id }) => id === page?.id);
    return record ?? (page?.uri ? { ...this.create(page.uri, page.locked), page } : undefined);
  }

  keep(record: BoardRecord): void {
    void this.state.update(KEY, [...this.without(record.id), record].slice(-MOST_RECORDS));
  }

  drop(id: string): void {
    void this.state.update(KEY, this.without(id));
  }

  private all(): readonly BoardRecord[] {
    return this.state.get(KEY, []);
  }

  private without(id: string): BoardRecord[] {
    return this.all().filter((record) => record.id !== id);
  }
}
