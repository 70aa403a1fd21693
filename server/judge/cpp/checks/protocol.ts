/** Starts each line that the checks write to standard error. */
export const RECORD = '@gridworld';
/** With it set, the program ends before `main`, which shows that a sanitizer can start. */
export const PROBE_VARIABLE = 'GRIDWORLD_PROBE';
/** With it set, memory that was never set holds zeros. */
export const ZERO_VARIABLE = 'GRIDWORLD_ZERO';
/** With it set, the program goes on after a misuse of memory, as it may on its writer's machine. */
export const FORGIVE_VARIABLE = 'GRIDWORLD_FORGIVE';
/** The milliseconds after which the program writes out what it has printed, and ends itself. */
export const DEADLINE_VARIABLE = 'GRIDWORLD_DEADLINE';
/** With it set, the program waits before `main`, and forks for each case that it is sent. */
export const FORK_VARIABLE = 'GRIDWORLD_FORK';
export const MEMORY_BYTES = 256 * 2 ** 20;
