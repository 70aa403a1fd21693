// An unclosed string or comment matches too, or a search would start again from each one.
export const COMMENT = String.raw`//(?:\\\r?\n|[^\r\n])*|/\*[^]*?(?:\*/|$)`;
export const LITERAL = [
  String.raw`\b(?:u8|[uUL])?R"(?<fence>[^\s()\\]{0,16})\([^]*?(?:\)\k<fence>"|$)`,
  String.raw`"(?:\\\r\n|\\[^]|[^"\\\r\n])*"?`,
  String.raw`'(?:\\.|[^'\\\r\n]){1,10}'`,
  // The apostrophe of 10'000 opens no character.
  String.raw`\b\d\w*(?:'\w+)+`,
].join('|');
export const WORD = String.raw`\b[A-Za-z_]\w*`;

export const blanked = (text: string): string => ' '.repeat(text.length);
