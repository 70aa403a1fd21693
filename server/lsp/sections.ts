import type { Game } from '../core/game';
import type { List } from '../core/list';
import type { WorldFile } from '../core/rabbit/parse';
import type { Entry } from '../core/rabbit/placement';
import type { RobotFile } from '../core/robot/parse';
import type { Span } from '../core/text';
import { count, excerpt } from '../core/wording';

/** A part of a file, as the outline and folding see it. */
export interface Section extends Span {
  readonly role: 'header' | 'actor' | 'group' | 'command';
  readonly name: string;
  readonly detail?: string;
  readonly children?: readonly Section[];
}

/** Editors ask for the outline after every edit, and nobody reads a longer list. */
const MOST_CHILDREN = 200;
const MOST_SECTIONS = 2_000;

const GROUP_NAMES = { RABBIT: 'Rabbits', HOLE: 'Holes', FOX: 'Foxes', BUSH: 'Bushes' };

export function sectionsOf(game: Game): Section[] {
  if (game.kind === 'none') return [];
  return game.kind === 'world' ? worldSections(game.file) : robotSections(game.file);
}

function worldSections({ text, header, entries, layout }: WorldFile): Section[] {
  const sections = [header.ROWS, header.COLS].flatMap((size) => (size ? line(text, size, 'header') : []));
  const actor = (entry: Entry): Section => {
    const fox = layout.foxes.indexOf(entry) + 1;
    return line(
      text,
      entry,
      'actor',
      entry.placement !== 'placed' ? 'skipped' : fox > 0 ? `fox ${fox}` : undefined,
    );
  };

  // Neighbouring entries of one kind make a group.
  for (let first = 0, next = 0; first < entries.length && sections.length < MOST_SECTIONS; first = next) {
    while (entries[next]?.actor === entries[first].actor) next++;
    const run = entries.slice(first, next);
    sections.push(run.length === 1 ? actor(run[0]) : group(GROUP_NAMES[run[0].actor], run, actor));
  }
  return sections;
}

function robotSections({ text, header, map, robot, commands }: RobotFile): Section[] {
  const sections: Section[] = [];
  const end = map.rows.at(-1)?.end ?? header.end;
  if (header.start < end) {
    const detail = map.board && `${count(map.board.rows, 'row')}, ${count(map.board.columns, 'column')}`;
    sections.push({ start: header.start, end, role: 'header', name: 'Map', detail });
  }
  if (robot) sections.push(line(text, robot, 'actor'));
  if (commands.length > 0)
    sections.push(group('Commands', commands, (command) => line(text, command, 'command')));
  return sections;
}

function line(text: string, span: Span, role: Section['role'], detail?: string): Section {
  return { start: span.start, end: span.end, role, name: excerpt(text, span), detail };
}

function group<T extends Span>(name: string, members: List<T>, describe: (member: T) => Section): Section {
  const member = (index: number): T => members.at(index) as T;
  const length = Math.min(members.length, MOST_CHILDREN);
  const children = Array.from({ length }, (_, index) => describe(member(index)));
  return {
    start: member(0).start,
    end: member(members.length - 1).end,
    role: 'group',
    name,
    detail: String(members.length),
    children,
  };
}
