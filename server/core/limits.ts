export const MAX_WORLD_SIZE = 50;
export const MAX_FOXES = 25;
export const DEFAULT_STEP_LIMIT = 10_000;
export const MAX_STEP_LIMIT = 1_000_000;

export const MAX_MAP_SIZE = 1_000;
export const MAX_COMMANDS = 200_000;

export const MAX_FILE_BYTES = 8 * 2 ** 20;
export const MAX_TRANSCRIPT_BYTES = 2 * 2 ** 30;
export const MAX_PROBLEMS_SHOWN = 200;

export const FILE_TOO_LARGE = 'The file is larger than the limit of 8 MB.';
export const TRANSCRIPT_TOO_LARGE = 'The transcript would be larger than the limit of 2 GB.';
export const TOO_MANY_COMMANDS = 'There are more commands than the limit of 200,000.';
