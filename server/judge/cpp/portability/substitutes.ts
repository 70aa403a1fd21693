import { USUAL_HEADERS } from './standard-headers';

/** Something of one system's library, in standard C++. */
export interface Substitute {
  readonly names: readonly string[];
  readonly code: string;
  /** What to write in its place. */
  readonly advice: string;
  /** The header that brings it. Without one, it is given only to a program that lacks it. */
  readonly header?: string;
  /** It is Apple's, and not Microsoft's. */
  readonly isApples?: boolean;
  /** MinGW's own is used there, with this after it. */
  readonly onWindows?: string;
}

const DELETE = 'Delete it: the program does not need it.';

const namesIn = (list: string): string[] => list.split(' ');
const macros = (names: readonly string[], body: string): string =>
  names.map((name) => `#undef ${name}\n#define ${name} ${body}\n`).join('');

/** `define` gives the C++ for one name. Each is supplied alone, since the student may have written another. */
function each(names: string, advice: string, define: (name: string) => string): Substitute[] {
  return namesIn(names).map((name) => ({ names: [name], advice, code: define(name) }));
}

function alias(names: string, standard: string, header?: string): Substitute[] {
  const advice = `Write ${standard}${header ? `, from <c${header}>` : ''}.`;
  return each(
    names,
    advice,
    (name) => `${header ? `#include <${header}.h>\n` : ''}#define ${name} ${standard}\n`,
  );
}

/** A function that takes a buffer and its size, with the overload that finds the size of an array. */
function withSize(
  name: string,
  advice: string,
  parameters: string,
  body: string,
  result = 'int',
): Substitute {
  const rest = parameters && `, ${parameters}`;
  const passed = rest.replace(/, [^,]*\b(\w+)(?=,|$)/g, ', $1');
  const code = `#include <ctype.h>
#include <stdio.h>
#include <string.h>
inline ${result} ${name}(char* to, size_t size${rest}) { (void)size; ${body} }
template <size_t size> ${result} ${name}(char (&to)[size]${rest}) { return ${name}(&to[0], size${passed}); }
`;
  return { names: [name], advice, code };
}

const changeCase = (change: string): string =>
  `for (char* at = to; *at; at++) *at = (char)${change}((unsigned char)*at);`;
const PRINT_NUMBER = 'sprintf(to, base == 16 ? "%x" : base == 8 ? "%o" : "%d", value);';

/** The `_s` forms take a size after each buffer. It becomes the field's width. */
const SIZED_SCAN = `#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#ifndef GRIDWORLD_SIZED_SCAN
#define GRIDWORLD_SIZED_SCAN
inline int gridworld_scan(FILE* file, const char* text, const char* format, va_list given) {
  char plain[1024], *to = plain;
  void* into[12] = {0};
  for (int count = 0; *format && count < 12 && to < plain + 700;) {
    if ((*to++ = *format++) != '%') continue;
    size_t flags = strspn(format, "*0123456789hlLz");
    char kind = format[flags];
    if (kind != '%' && *format != '*') {
      into[count++] = va_arg(given, void*);
      unsigned size = kind == 's' || kind == '[' || kind == 'c' ? va_arg(given, unsigned) : 0;
      if (size > 1 && kind != 'c' && flags == 0) to += snprintf(to, 12, "%u", size - 1);
    }
    for (size_t at = 0; at <= flags && at < 200 && *format; at++) *to++ = *format++;
  }
  *to = 0;
#define GRIDWORLD_ALL into[0], into[1], into[2], into[3], into[4], into[5], into[6], into[7], into[8], into[9], into[10], into[11]
  return file ? fscanf(file, plain, GRIDWORLD_ALL) : sscanf(text, plain, GRIDWORLD_ALL);
}
#endif
`;

const withList = (call: string): string =>
  `{ va_list given; va_start(given, format); int count = ${call}; va_end(given); return count; }\n`;

function scanner(name: string, parameter: string, source: string): Substitute {
  return {
    names: [name],
    advice: `Write ${name.slice(0, -2)}, without the sizes of the buffers.`,
    code: `${SIZED_SCAN}inline int ${name}(${parameter}const char* format, ...) ${withList(`gridworld_scan(${source}, format, given)`)}`,
  };
}

const C_LIBRARY: Substitute[] = [
  ...each(
    '_stricmp stricmp _strcmpi strcmpi',
    'Write strcasecmp, from <strings.h>, or put both words in capitals with toupper and compare them.',
    (name) => `#include <strings.h>\n#define ${name} strcasecmp\n`,
  ),
  ...each(
    '_strnicmp strnicmp strncmpi',
    'Write strncasecmp, from <strings.h>.',
    (name) => `#include <strings.h>\n#define ${name} strncasecmp\n`,
  ),
  ...alias('_strdup', 'strdup', 'string'),
  ...alias('strtok_s', 'strtok_r', 'string'),
  ...alias('strnlen_s', 'strnlen', 'string'),
  ...alias('printf_s', 'printf', 'stdio'),
  ...alias('fprintf_s', 'fprintf', 'stdio'),
  ...alias('_snprintf', 'snprintf', 'stdio'),
  ...alias('_hypot', 'hypot', 'math'),
  ...alias('_isnan', 'isnan', 'math'),
  ...alias('rsize_t', 'size_t', 'stddef'),
  ...alias('errno_t __int32', 'int'),
  ...alias('__int64', 'long long'),
  ...alias('_MAX_PATH', '260'),
  ...each('_TRUNCATE', 'Write the size of the buffer, less one.', (name) => `#define ${name} ((size_t)-1)\n`),
  ...each(
    '_countof',
    'Write sizeof(array) / sizeof(array[0]).',
    (name) => `#define ${name}(a) (sizeof(a) / sizeof((a)[0]))\n`,
  ),
  ...each(
    '__min',
    'Write min, from <algorithm>.',
    (name) => `#define ${name}(a, b) ((a) < (b) ? (a) : (b))\n`,
  ),
  ...each(
    '__max',
    'Write max, from <algorithm>.',
    (name) => `#define ${name}(a, b) ((a) > (b) ? (a) : (b))\n`,
  ),
  ...each('_sleep', DELETE, (name) => `#define ${name}(time) ((void)(time))\n`),
  withSize(
    'strcpy_s',
    'Write strcpy(to, from), or use a string.',
    'const char* from',
    'strcpy(to, from); return 0;',
  ),
  withSize(
    'strcat_s',
    'Write strcat(to, from), or use a string.',
    'const char* from',
    'strcat(to, from); return 0;',
  ),
  withSize(
    'strncpy_s',
    "Write strncpy(to, from, count) and end the text with '\\0', or use a string.",
    'const char* from, size_t count',
    '*to = 0; strncat(to, from, count == (size_t)-1 ? size - 1 : count); return 0;',
  ),
  withSize(
    'strncat_s',
    'Write strncat(to, from, count), or use a string.',
    'const char* from, size_t count',
    'strncat(to, from, count == (size_t)-1 ? size - strlen(to) - 1 : count); return 0;',
  ),
  withSize(
    'gets_s',
    'Write cin.getline(buffer, size).',
    '',
    'if (!fgets(to, (int)size, stdin)) return 0; to[strcspn(to, "\\n")] = 0; return to;',
    'char*',
  ),
  ...[
    ['upr', 'toupper'],
    ['lwr', 'tolower'],
  ].flatMap(([ending, change]) => {
    const advice = `Write a loop that calls ${change}, from <cctype>, on each letter.`;
    return [
      withSize(`_str${ending}_s`, advice, '', `${changeCase(change)} return 0;`),
      ...each(
        `_str${ending} str${ending}`,
        advice,
        (name) => `#include <ctype.h>\ninline char* ${name}(char* to) { ${changeCase(change)} return to; }\n`,
      ),
    ];
  }),
  ...each(
    'memcpy_s memmove_s',
    'Write memcpy(to, from, count).',
    (name) =>
      `#include <string.h>\ninline int ${name}(void* to, size_t, const void* from, size_t count) { memmove(to, from, count); return 0; }\n`,
  ),
  ...each(
    '_itoa itoa',
    'Write to_string(number).',
    (name) =>
      `#include <stdio.h>\ninline char* ${name}(int value, char* to, int base) { ${PRINT_NUMBER} return to; }\n`,
  ),
  ...each(
    '_itoa_s',
    'Write to_string(number).',
    (name) => `#include <stdio.h>
inline int ${name}(int value, char* to, size_t, int base) { ${PRINT_NUMBER} return 0; }
inline int ${name}(int value, char* to, int base) { ${PRINT_NUMBER} return 0; }
`,
  ),
  ...each(
    'fopen_s',
    'Write file = fopen(name, mode), and check it against NULL.',
    (name) =>
      `#include <stdio.h>\ninline int ${name}(FILE** file, const char* path, const char* mode) { return (*file = fopen(path, mode)) ? 0 : 2; }\n`,
  ),
  ...each(
    'localtime_s',
    'Write *result = *localtime(&time).',
    (name) =>
      `#include <time.h>\ninline int ${name}(tm* to, const time_t* when) { *to = *localtime(when); return 0; }\n`,
  ),
  ...each(
    'sprintf_s',
    'Write snprintf(buffer, size, format, ...).',
    (name) => `#include <stdarg.h>
#include <stdio.h>
inline int ${name}(char* to, size_t size, const char* format, ...) ${withList('vsnprintf(to, size, format, given)')}
template <size_t size> int ${name}(char (&to)[size], const char* format, ...) ${withList('vsnprintf(to, size, format, given)')}`,
  ),
  scanner('scanf_s', '', 'stdin, 0'),
  scanner('fscanf_s', 'FILE* file, ', 'file, 0'),
  scanner('sscanf_s', 'const char* text, ', '0, text'),
];

const KEYS = namesIn('_getch getch _getche getche');
const CONSOLE_CALLS = namesIn(
  'SetConsoleTextAttribute SetConsoleCursorPosition SetConsoleTitle SetConsoleTitleA SetConsoleTitleW SetConsoleOutputCP SetConsoleCP GetConsoleMode SetConsoleMode GetConsoleCursorInfo SetConsoleCursorInfo GetConsoleScreenBufferInfo SetConsoleScreenBufferSize SetConsoleWindowInfo FillConsoleOutputCharacter FillConsoleOutputCharacterA FillConsoleOutputAttribute FlushConsoleInputBuffer MoveWindow ShowWindow OutputDebugString OutputDebugStringA GetAsyncKeyState',
);
/** Each would wait, for a person or for the clock. */
const WAITING_CALLS = namesIn('Sleep Beep MessageBox MessageBoxA MessageBoxW');
const CONSOLE_CONSTANTS = [
  ...['FOREGROUND', 'BACKGROUND'].flatMap((layer) =>
    namesIn('BLUE GREEN RED INTENSITY').map((colour) => `${layer}_${colour}`),
  ),
  ...namesIn(
    'STD_OUTPUT_HANDLE STD_INPUT_HANDLE STD_ERROR_HANDLE CP_UTF8 MB_OK ENABLE_VIRTUAL_TERMINAL_PROCESSING',
  ),
];
const NOTHING =
  '#ifndef GRIDWORLD_NOTHING\n#define GRIDWORLD_NOTHING\ninline int gridworld_nothing(...) { return 0; }\n#endif\n';
const idle = (names: readonly string[]): string =>
  NOTHING +
  names.map((name) => `#undef ${name}\n#define ${name}(...) gridworld_nothing(__VA_ARGS__)\n`).join('');
const LEAK_CALLS = namesIn(
  '_CrtDumpMemoryLeaks _CrtSetDbgFlag _CrtSetReportMode _CrtSetReportFile _CrtSetBreakAlloc _CrtCheckMemory _ASSERT _ASSERTE',
);

const WITH_HEADERS: Substitute[] = [
  {
    header: 'conio.h',
    names: [...KEYS, '_kbhit', 'kbhit'],
    advice: 'Delete it, or write cin.get() to wait for Enter.',
    // They read the keyboard and not standard input, so Enter is pressed for them.
    code: `inline int gridworld_key() { return 13; }
inline int gridworld_has_key() { static int asked; return ++asked % 2; }
${macros(KEYS, 'gridworld_key')}${macros(['_kbhit', 'kbhit'], 'gridworld_has_key')}`,
  },
  {
    header: 'windows.h',
    names: [...WAITING_CALLS, ...CONSOLE_CALLS, 'GetStdHandle', 'GetConsoleWindow'],
    advice: DELETE,
    code: `typedef void *HANDLE, *HWND;
typedef int BOOL;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
typedef short SHORT;
typedef const char* LPCSTR;
typedef struct _COORD { short X, Y; } COORD;
typedef struct { short Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct { COORD dwSize, dwCursorPosition; WORD wAttributes; SMALL_RECT srWindow; } CONSOLE_SCREEN_BUFFER_INFO;
inline HANDLE GetStdHandle(int) { return 0; }
inline HWND GetConsoleWindow() { return 0; }
inline BOOL SetConsoleCursorPosition(HANDLE, COORD) { return 0; }
#define TRUE 1
#define FALSE 0
#define MAX_PATH 260
#define TEXT(text) text
#define ZeroMemory(start, size) __builtin_memset(start, 0, size)
${macros(CONSOLE_CONSTANTS, '1')}${idle([...WAITING_CALLS, ...CONSOLE_CALLS.filter((name) => name !== 'SetConsoleCursorPosition')])}`,
    onWindows: idle(WAITING_CALLS),
  },
  {
    header: 'tchar.h',
    names: namesIn('_TCHAR TCHAR _T _TEXT _tprintf _tcslen _tcscmp _tcscpy _ttoi'),
    advice: 'Write plain char, plain quotes and the standard function.',
    code: `typedef char _TCHAR, TCHAR;
#define _T(text) text
#define _TEXT(text) text
#define _tprintf printf
#define _tcslen strlen
#define _tcscmp strcmp
#define _tcscpy strcpy
#define _ttoi atoi
`,
    onWindows: '',
  },
  {
    header: 'crtdbg.h',
    names: LEAK_CALLS,
    advice: DELETE,
    code: NOTHING + LEAK_CALLS.map((name) => `#define ${name}(...) gridworld_nothing()\n`).join(''),
  },
];

const APPLE_LIBRARY: Substitute[] = [
  ...alias('isnumber', 'isdigit', 'ctype'),
  ...each(
    'strlcpy',
    'Write snprintf(to, size, "%s", from), or use a string.',
    (name) =>
      `#include <stdio.h>\ninline size_t ${name}(char* to, const char* from, size_t size) { return snprintf(to, size, "%s", from); }\n`,
  ),
].map((substitute) => ({ ...substitute, isApples: true }));

export const SUBSTITUTES: readonly Substitute[] = [...C_LIBRARY, ...WITH_HEADERS, ...APPLE_LIBRARY];

/** Headers that only Windows has, or that Visual Studio makes for a project. Most are included out of habit. */
export const WINDOWS_HEADER = /^(windows|conio|tchar|crtdbg|sdkddkver|io|direct|process|dos|vld)\.h$/;
export const PROJECT_HEADER = /^(pch|stdafx|targetver|framework)\.h$/;
/** Apple's library lacks it. */
export const ALL_HEADERS = 'bits/stdc++.h';

/** Included twice or beside a forced one, it still counts once. */
export function textOf(substitute: Substitute, platform = process.platform): string {
  const { names, header, code, onWindows } = substitute;
  const [name] = names;
  // MinGW may have the function already, in a header that the program forgot.
  const renamed = (includes: string): string =>
    `${includes}#undef ${name}\n#define ${name} gridworld_${name}\n`;
  const own = header || code.includes(`#define ${name}`) ? code : code.replace(/(#include.*\n)+/, renamed);
  const text =
    platform === 'win32' && onWindows !== undefined ? `#include_next <${header}>\n${onWindows}` : own;
  return `#ifndef GRIDWORLD_HAS_${name}\n#define GRIDWORLD_HAS_${name}\n${text}\n#endif\n`;
}

/** What stands in for a header, by its name in small letters. */
export function substituteHeader(name: string, platform = process.platform): string | undefined {
  const orElse = (text: string): string =>
    `#if __has_include_next(<${name}>)\n#include_next <${name}>\n#else\n${text}#endif\n`;
  if (name === ALL_HEADERS) return orElse(USUAL_HEADERS.map((header) => `#include <${header}>\n`).join(''));
  if (!WINDOWS_HEADER.test(name) && !PROJECT_HEADER.test(name)) return undefined;
  const substitute = WITH_HEADERS.find(({ header }) => header === name);
  return substitute ? textOf(substitute, platform) : orElse('');
}
