/** The names that each standard header is the home of. Where two have a name, the likelier comes first. */
const NAMES: Record<string, string> = {
  iostream: 'cin cout cerr clog wcout endl flush ws istream ostream iostream ios',
  fstream: 'ifstream ofstream fstream filebuf',
  sstream: 'stringstream istringstream ostringstream stringbuf',
  iomanip: 'setw setfill setprecision setbase setiosflags resetiosflags quoted put_time',
  string: 'string wstring getline stoi stol stoll stoul stoull stof stod stold to_string',
  string_view: 'string_view',
  cstring:
    'strlen strnlen strcmp strncmp strcpy strncpy strcat strncat strchr strrchr strstr strtok strtok_r strspn strcspn strpbrk strdup strerror strcasecmp strncasecmp memset memcpy memmove memcmp memchr',
  cctype:
    'toupper tolower isalpha isdigit isalnum isspace isupper islower ispunct isprint isblank iscntrl isgraph isxdigit',
  cmath:
    'sqrt sqrtf sqrtl pow powf fabs fabsf abs fmod fmodf modf modff remainder remainderf floor floorf ceil ceilf round roundf lround lroundf llround rint lrint nearbyint trunc truncf hypot hypotf cbrt exp log log2 log10 sin sinf cos cosf tan asin acos atan atan2 fmin fmax copysign signbit isnan isinf isfinite INFINITY NAN HUGE_VAL HUGE_VALF M_PI M_SQRT2',
  cstdlib:
    'atoi atol atoll atof strtol strtoul strtod strtof exit abort atexit system getenv rand srand malloc calloc realloc free qsort labs div EXIT_SUCCESS EXIT_FAILURE RAND_MAX',
  cstdio:
    'printf fprintf sprintf snprintf scanf fscanf sscanf puts fputs fgets getchar putchar getc putc fgetc fputc ungetc fopen fclose feof fflush fseek ftell rewind fread fwrite perror FILE EOF stdin stdout stderr',
  climits:
    'INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN SHRT_MAX SHRT_MIN CHAR_MAX CHAR_MIN',
  cfloat: 'DBL_MAX DBL_MIN DBL_EPSILON FLT_MAX FLT_MIN FLT_EPSILON LDBL_MAX',
  limits: 'numeric_limits',
  cstdint:
    'int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intptr_t uintptr_t SIZE_MAX INT32_MAX',
  cstddef: 'size_t ptrdiff_t NULL',
  ctime: 'time time_t clock clock_t difftime localtime ctime strftime CLOCKS_PER_SEC',
  cassert: 'assert',
  cerrno: 'errno ERANGE',
  clocale: 'setlocale LC_ALL',
  locale: 'locale',
  cstdarg: 'va_list va_start va_arg va_end',
  algorithm:
    'transform sort stable_sort find find_if find_if_not count count_if min max minmax min_element max_element clamp reverse rotate fill fill_n copy copy_n copy_if remove remove_if replace replace_if unique equal all_of any_of none_of for_each search binary_search lower_bound upper_bound shuffle random_shuffle',
  numeric: 'accumulate iota gcd',
  iterator: 'back_inserter istream_iterator istreambuf_iterator ostream_iterator',
  utility: 'pair make_pair swap exchange',
  tuple: 'tuple make_tuple tie',
  memory: 'unique_ptr shared_ptr make_unique make_shared',
  functional: 'function bind ref',
  stdexcept: 'runtime_error logic_error invalid_argument out_of_range length_error domain_error range_error',
  exception: 'exception',
  new: 'bad_alloc nothrow',
  vector: 'vector',
  array: 'array',
  list: 'list',
  deque: 'deque',
  queue: 'queue priority_queue',
  stack: 'stack',
  map: 'map multimap',
  set: 'set multiset',
  unordered_map: 'unordered_map',
  unordered_set: 'unordered_set',
  bitset: 'bitset',
  optional: 'optional nullopt',
  random: 'mt19937 random_device default_random_engine uniform_int_distribution',
  chrono: 'chrono',
  thread: 'this_thread',
};

const OTHER_HEADERS =
  /^(istream|ostream|ios|iosfwd|streambuf|regex|typeinfo|complex|filesystem|variant|(unistd|malloc|memory|strings|fcntl|signal|windows|conio|sys\/\w+)\.h)$/;

const HOMES = new Map(
  Object.entries(NAMES).flatMap(([header, names]) => names.split(' ').map((name) => [name, header] as const)),
);

export const USUAL_HEADERS = Object.keys(NAMES);

export const headerOf = (name: string): string | undefined => HOMES.get(name);

/** `cmath` for `math.h`. */
const cppNameOf = (header: string): string => header.replace(/^(\w+)\.h$/, 'c$1');

export function isStandardHeader(name: string): boolean {
  return USUAL_HEADERS.includes(cppNameOf(name)) || OTHER_HEADERS.test(name);
}
