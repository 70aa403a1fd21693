import { existsSync, realpathSync } from 'node:fs';
import { FileError } from '../../../files/errors';
import { isCpp } from '../../../requirements';
import { isToolFolder } from '../../folder';
import { canvasSubmission } from './canvas';
import { entryAt } from './disk';
import { byName, type Entry, isFolder, isOtherArchive, isZip, LIMITS } from './entry';
import { gradescopeSubmission, readSubmitters } from './gradescope-export';
import type { HandedIn } from './handed-in';
import { moodleSubmission } from './moodle';
import { openZip } from './zip';

const MOST_WRAPPERS = 4;
/** The folders of one student's project, which are not students. */
const PROJECT_PART =
  /^(src|sources?|inc|includes?|headers?|lib|env|tests?|build|bin|obj|out|debug|release|x64|docs?|data|old|new|final|backup|starter|solution|v\d+)$|rabbit|robot|\.xcodeproj$/i;

export interface Download {
  readonly submissions: readonly HandedIn[];
  /** The files that look like somebody's work, and belong to nobody. */
  readonly strays: readonly string[];
}

interface Level extends Download {
  /** Whether most of it is named in a site's way. */
  readonly isFromSite: boolean;
}

/** The submissions in a folder or a zip, in order. `ours` are the paths in it that are no submissions. */
export async function readDownload(path: string, ours: readonly string[]): Promise<Download> {
  const skipped = ours.filter((each) => existsSync(each)).map((each) => realpathSync.native(each));
  let entries: Entry[];
  try {
    const given = entryAt(path);
    const isOneStudents = !isFolder(given) && (moodleSubmission(given) ?? canvasSubmission(given, []));
    entries = isOneStudents ? [given] : inside(given);
  } catch (error) {
    throw new FileError('read', path, error);
  }
  const { submissions, strays } = await levelOf(entries, skipped, 0);
  if (submissions.length === 0)
    throw new Error(
      `${path} holds no submissions: give a site's download, or a folder or a zip for each student`,
    );
  return { submissions: merged(submissions), strays };
}

function inside(entry: Entry): Entry[] {
  return (isFolder(entry) ? entry : openZip(entry.name, entry.read(LIMITS.downloadBytes))).list();
}

async function levelOf(all: readonly Entry[], skipped: readonly string[], depth: number): Promise<Level> {
  const entries = all.filter(({ name, location = '' }) => !isToolFolder(name) && !skipped.includes(location));
  const submitters = await readSubmitters(entries);
  const known = entries.map(
    (entry) =>
      gradescopeSubmission(entry, submitters.get(entry.name)) ??
      moodleSubmission(entry) ??
      canvasSubmission(entry, entries),
  );
  const fromSite = known.filter((submission) => submission !== undefined);
  const others = entries.filter((_, index) => !known[index]);
  const holders = others.filter((entry) => isFolder(entry) || isZip(entry) || isOtherArchive(entry.name));
  const strays = others
    .filter((entry) => !holders.includes(entry) && isCpp(entry.name))
    .map(({ name }) => name);
  const isFromSite = fromSite.length > holders.length + strays.length;

  const wrapped =
    fromSite.length === 0 && depth < MOST_WRAPPERS && (await unwrapped(holders, skipped, depth));
  if (wrapped) return { ...wrapped, strays: [...strays, ...wrapped.strays] };
  // Unpacking a download in place leaves its zip among the files.
  const plain = [];
  for (const holder of holders)
    if (!(isFromSite && (await levelIn(holder, skipped, MOST_WRAPPERS))?.isFromSite))
      plain.push(plainSubmission(holder));
  return { submissions: [...fromSite, ...plain], strays, isFromSite };
}

/** What these folders and zips hold, if that is a class and not each a student's work. */
async function unwrapped(
  holders: readonly Entry[],
  skipped: readonly string[],
  depth: number,
): Promise<Level | undefined> {
  const levels: Level[] = [];
  for (const holder of holders) {
    const level = await levelIn(holder, skipped, depth + 1);
    if (!level || !(level.isFromSite || (holders.length === 1 && looksLikeClass(level)))) return undefined;
    levels.push(level);
  }
  return {
    submissions: levels.flatMap(({ submissions }) => submissions),
    strays: levels.flatMap(({ strays }) => strays),
    isFromSite: levels.some(({ isFromSite }) => isFromSite),
  };
}

async function levelIn(holder: Entry, skipped: readonly string[], depth: number): Promise<Level | undefined> {
  if (!isFolder(holder) && holder.linksTo) return undefined;
  let entries: Entry[];
  try {
    entries = inside(holder);
  } catch {
    // As a submission, it gets a row that says what is wrong with it.
    return undefined;
  }
  return levelOf(entries, skipped, depth);
}

function looksLikeClass({ submissions, strays }: Download): boolean {
  return strays.length === 0 && submissions.filter(({ name }) => !PROJECT_PART.test(name)).length > 1;
}

function plainSubmission(entry: Entry): HandedIn {
  const name = isZip(entry) ? entry.name.slice(0, -'.zip'.length) : entry.name;
  return { name, students: [{ name, ids: [name] }], entries: [entry] };
}

function merged(parts: readonly HandedIn[]): HandedIn[] {
  const all = new Map<string, HandedIn>();
  for (const part of parts) {
    const earlier = all.get(part.name);
    all.set(part.name, { ...part, entries: [...(earlier?.entries ?? []), ...part.entries] });
  }
  return [...all.values()].sort(byName);
}
