import { createHash } from 'node:crypto';
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeFolder, writeText } from '../../../files/write';

const INDEX = 'index';
/** With a number and the extension, it fits in a name of 255 bytes. */
const LONGEST_NAME_BYTES = 230;
const SEAL = /<!-- gridworld page (\w+) for (\w+) -->\n$/;

const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

/**
 * The feedback folder. A page ends with a seal over its text and its owner, and a file is replaced only while that
 * holds. So comments that were typed into a page stay, and two students whose names make one file name get two pages.
 */
export class PageFolder {
  constructor(
    private readonly folder: string,
    private readonly onWarning: (message: string) => void,
  ) {
    makeFolder(folder);
  }

  has(file: string | undefined): boolean {
    return file !== undefined && lstatSync(join(this.folder, file), { throwIfNoEntry: false }) !== undefined;
  }

  /** Returns the page's file name. */
  write(name: string, text: string): string {
    const stem = fileNameOf(name);
    return this.writeAs(stem.toLowerCase() === INDEX ? `${stem}_` : stem, `student ${name}`, text);
  }

  writeIndex(text: string): string {
    return join(this.folder, this.writeAs(INDEX, INDEX, text));
  }

  private writeAs(stem: string, owner: string, text: string): string {
    const usual = `${stem}.html`;
    let file = usual;
    for (let number = 2; !this.isFree(file, owner); number++) file = `${stem}.${number}.html`;
    if (file !== usual)
      this.onWarning(
        `${join(this.folder, usual)} is not as Gridworld wrote it, so it stays, and the page is ${file}`,
      );
    writeText(
      join(this.folder, file),
      `${text}<!-- gridworld page ${digest(text)} for ${digest(owner)} -->\n`,
    );
    return file;
  }

  private isFree(file: string, owner: string): boolean {
    const path = join(this.folder, file);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return !stats;
    const text = readFileSync(path, 'utf8');
    const seal = SEAL.exec(text);
    return seal?.[1] === digest(text.slice(0, seal?.index)) && seal[2] === digest(owner);
  }
}

function fileNameOf(name: string): string {
  const forbidden = process.platform === 'win32' ? /[/\\:*?"<>|\p{C}]/gu : /[/\p{C}]/gu;
  const bytes = Buffer.from(name.replace(forbidden, '_')).subarray(0, LONGEST_NAME_BYTES);
  return bytes.toString().replace(/\uFFFD$/, '');
}
