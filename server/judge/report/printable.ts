/** A program's output must not be able to steer the terminal that shows it. */
export function printable(text: string): string {
  return text
    .replace(/\r\n/g, '\n')
    .replace(/(?!\n)\p{C}/gu, (character) => (character === '\t' ? ' ' : spell(character)));
}

export const spell = (character: string): string =>
  `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}>`;

export const indent = (text: string): string => text.trimEnd().replace(/^(?=.)/gm, '  ');

/** The parts that are there, with a blank line between them. */
export const paragraphs = (parts: readonly (string | false | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n');
