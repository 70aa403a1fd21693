import type { Checker } from '../requirements';

/** Reads by URI, and rejects where it cannot. */
export interface FileReader {
  list(folder: string): Promise<readonly string[]>;
  read(file: string): Promise<string>;
}

/** What differs between Node and a browser's worker, beside the transport. */
export interface Host {
  readonly loadChecker: () => Promise<Checker>;
  readonly disk?: FileReader;
}
