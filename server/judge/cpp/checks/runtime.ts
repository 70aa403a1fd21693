import { FORKING } from './forking';
import {
  DEADLINE_VARIABLE,
  FORGIVE_VARIABLE,
  FORK_VARIABLE,
  MEMORY_BYTES,
  PROBE_VARIABLE,
  RECORD,
  ZERO_VARIABLE,
} from './protocol';

/** A record is a kind, two words of detail, and the addresses of the calls that led there. */
const REPORTING = String.raw`
#include <new>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
extern "C" IMAGE_DOS_HEADER __ImageBase;
#else
#include <sys/mman.h>
#include <sys/time.h>
#include <unwind.h>
#endif
#ifdef __APPLE__
#include <dlfcn.h>
#elif !defined(_WIN32)
extern "C" char __executable_start, _etext;
#endif
#ifdef GRIDWORLD_SANITIZED
#define UNCHECKED __attribute__((no_sanitize_address))
#else
#define UNCHECKED
#endif
#define EXPORTED extern "C" __attribute__((used)) UNCHECKED

// The address as the symbolizer wants it, or 0 for one in a shared library.
UNCHECKED static size_t own(const void* code) {
#if defined(_WIN32)
  char* base = (char*)&__ImageBase;
  IMAGE_OPTIONAL_HEADER& image = ((IMAGE_NT_HEADERS*)(base + __ImageBase.e_lfanew))->OptionalHeader;
  size_t offset = (char*)code - base - image.BaseOfCode;
  return offset < image.SizeOfCode ? offset : 0;
#elif defined(__APPLE__)
  Dl_info found, ours;
  if (!dladdr(code, &found) || !dladdr((void*)own, &ours) || found.dli_fbase != ours.dli_fbase) return 0;
  return (char*)code - (char*)ours.dli_fbase + 0x100000000;
#else
  return code >= &__executable_start && code < &_etext ? (size_t)code : 0;
#endif
}

struct Trace {
  void* calls[48];
  int count;
};
static Trace NOWHERE;

#ifdef _WIN32
UNCHECKED static void trace_here(Trace& trace) { trace.count = RtlCaptureStackBackTrace(0, 48, trace.calls, 0); }
#else
UNCHECKED static _Unwind_Reason_Code add_call(_Unwind_Context* context, void* given) {
  Trace& trace = *(Trace*)given;
  int is_exact = 0;
  char* code = (char*)_Unwind_GetIPInfo(context, &is_exact);
  trace.calls[trace.count++] = code + is_exact;
  return trace.count < 48 ? _URC_NO_REASON : _URC_END_OF_STACK;
}
UNCHECKED static void trace_here(Trace& trace) {
  trace.count = 0;
  _Unwind_Backtrace(add_call, &trace);
}
#endif

UNCHECKED static void record(const char* kind, const char* how, long number, const Trace* given = 0) {
  static Trace here;
  static char line[1024];
  if (!given) trace_here(here);
  const Trace& trace = given ? *given : here;
  int length = snprintf(line, 100, "\n${RECORD} %s %s %ld", kind, how, number);
  // A return address may belong to the line after its call.
  for (int i = 0; i < trace.count; i++)
    if (size_t code = own(trace.calls[i])) length += snprintf(line + length, 18, " %lx", (unsigned long)code - 1);
  line[length++] = '\n';
  fwrite(line, 1, length, stderr);
  fflush(stderr);
}

static gridworld_watch* watches;

UNCHECKED gridworld_watch::gridworld_watch(void* object, void (*act)(void*), bool is_file)
    : object(object), act(act), is_file(is_file), next(watches) {
  watches = this;
}

UNCHECKED gridworld_watch::~gridworld_watch() {
  gridworld_watch** link = &watches;
  while (*link && *link != this) link = &(*link)->next;
  if (*link) *link = next;
}

static bool is_stopping, is_forgiving;

// What was printed shows how far the game got.
UNCHECKED static void save_output() {
  is_stopping = true;
  fflush(0);
  for (gridworld_watch* watch = watches; watch; watch = watch->next)
    if (watch->is_file) watch->act(watch->object);
}

__attribute__((noreturn)) UNCHECKED static void stop(const char* kind, const char* how, long number = 0, const Trace* trace = 0) {
  if (!is_stopping) {
    record(kind, how, number, trace);
    record("stopped", "-", 0, &NOWHERE);
    save_output();
  }
  _exit(1);
}
`;

/**
 * Every `new` and `delete`. A sanitizer guards the blocks where there is one. Otherwise an array ends at a page that
 * cannot be touched, and each block has a margin that is looked at when it is freed.
 */
const HEAP = String.raw`
enum Form { FROM_MALLOC, FROM_NEW, FROM_NEW_ARRAY };
enum { POOL = 1 << 17, BUCKETS = 1 << 13, MARGIN = 32, MARGIN_BYTE = 0xFD, MOST_PAGED = 4000, KEPT_FREED = 4096 };

struct Block {
  char *start, *pages;
  size_t size, page_bytes;
  void* maker;
  Block* next;
  Form form;
  bool is_live, is_board, lacks_destructor;
};

// Nothing here allocates, since the sanitizer's malloc calls it.
static Block pool[POOL], *buckets[BUCKETS], *spare;
static int pool_used, lock;
static size_t live_bytes;
static bool has_overflowed;
static unsigned char unset_byte __asm__("gridworld_unset_byte") = 0xBE;

struct Locked {
  UNCHECKED Locked() { while (__sync_lock_test_and_set(&lock, 1) && !is_stopping) {} }
  UNCHECKED ~Locked() { __sync_lock_release(&lock); }
};

UNCHECKED static Block** link_to(const void* start) {
  Block** link = &buckets[((size_t)start >> 4) % (BUCKETS - 1)];
  while (*link && (*link)->start != start) link = &(*link)->next;
  return link;
}

UNCHECKED static Block* block_at(const void* start) {
  Locked locked;
  return *link_to(start);
}

UNCHECKED static Block* remember(const void* start, size_t size, Form form, void* maker) {
  Locked locked;
  Block** link = link_to(start);
  Block* block = *link;
  if (block) live_bytes -= block->is_live ? block->size : 0;
  else {
    if (spare) block = spare, spare = spare->next;
    else if (pool_used < POOL) block = &pool[pool_used++];
    else return has_overflowed = true, (Block*)0;
    block->next = 0;
    *link = block;
  }
  block->start = (char*)start, block->size = size, block->form = form, block->maker = maker, block->pages = 0;
  block->is_live = true, block->is_board = false;
  live_bytes += size;
  return block;
}

UNCHECKED static void forget(Block* block) {
  Locked locked;
  if (block->is_live) live_bytes -= block->size;
  block->is_live = false;
  *link_to(block->start) = block->next;
  block->next = spare;
  spare = block;
}

// The game can go on, and be judged as a whole.
UNCHECKED static void wrong_delete(const char* how) {
  static bool is_recorded;
  if (!is_recorded) is_recorded = true, record("wrongDelete", how, 0);
}

#ifdef GRIDWORLD_SANITIZED
extern "C" {
size_t __asan_get_alloc_stack(void* start, void** calls, size_t most, int* thread);
const char* __asan_get_report_description();
int __asan_get_report_access_type();
int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*, size_t), void (*)(const volatile void*));
void __sanitizer_set_report_fd(void* descriptor);
}

UNCHECKED static void trace_maker(Block* block, Trace& trace) {
  int thread;
  trace.count = __asan_get_alloc_stack(block->start, trace.calls, 48, &thread);
}

UNCHECKED static void on_malloc(const volatile void* start, size_t size) {
  if (live_bytes + size > ${MEMORY_BYTES}) stop("memory", "-", 0, &NOWHERE);
  if (!unset_byte) memset((void*)start, 0, size);
  remember((void*)start, size, FROM_MALLOC, 0);
}

// Some builds of libc++ free what their own new has made, so only the student's arrays count.
UNCHECKED static void on_free(const volatile void* start) {
  Block* block = block_at((void*)start);
  if (block && block->form == FROM_NEW_ARRAY && own(block->maker)) wrong_delete("free");
  if (block) forget(block);
}

UNCHECKED static void* obtain(size_t size, Form form, void* maker) {
  void* start = malloc(size);
  if (start) remember(start, size, form, maker);
  return start;
}

// The sanitizer knows what is wrong with a block that we do not know.
UNCHECKED static void give_back(void* start, Block* block) {
  if (block && block->form == FROM_MALLOC) {
    Trace trace;
    trace_maker(block, trace);
    if (trace.count > 1 && own(trace.calls[1])) wrong_delete("malloc");
  }
  if (block) forget(block);
  free(start);
}

UNCHECKED static void check_margins(Block*) {}
#else
UNCHECKED static void trace_maker(Block* block, Trace& trace) { trace.count = 1, trace.calls[0] = block->maker; }

#ifdef _WIN32
static size_t page_size() { return 4096; }
static char* map_pages(size_t size) { return (char*)VirtualAlloc(0, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE); }
static void close_pages(char* start, size_t size) { VirtualFree(start, size, MEM_DECOMMIT); }
#else
static size_t page_size() { return getpagesize(); }
static char* map_pages(size_t size) {
  void* pages = mmap(0, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  return pages == MAP_FAILED ? 0 : (char*)pages;
}
static void close_pages(char* start, size_t size) { mmap(start, size, PROT_NONE, MAP_PRIVATE | MAP_ANON | MAP_FIXED, -1, 0); }
#endif

static void* obtain(size_t size, Form form, void* maker) {
  static int paged;
  size_t page = page_size(), open = (size + MARGIN + page - 1) / page * page;
  char* pages = form == FROM_NEW_ARRAY && !is_forgiving && size < 1 << 16 && paged++ < MOST_PAGED ? map_pages(open + page) : 0;
  char* base = pages ? pages + open - size - MARGIN : (char*)malloc(size + 2 * MARGIN);
  if (!base) return 0;
  char* start = base + MARGIN;
  memset(base, MARGIN_BYTE, MARGIN);
  if (pages) close_pages(pages + open, page);
  else memset(start + size, MARGIN_BYTE, MARGIN);
  if (Block* block = remember(start, size, form, maker)) block->pages = pages, block->page_bytes = open + page;
  return start;
}

static void check_margins(Block* block) {
  for (int i = 0; i < MARGIN; i++) {
    unsigned char before = block->start[-1 - i], after = block->pages ? MARGIN_BYTE : block->start[block->size + i];
    if (before == MARGIN_BYTE && after == MARGIN_BYTE) continue;
    Trace trace;
    trace_maker(block, trace);
    stop("outOfBounds", "margin", 0, &trace);
  }
}

// A freed block is kept for a while, so that a second delete finds it.
static void give_back(void* start, Block* block) {
  static Block* freed[KEPT_FREED];
  static unsigned turn;
  if (!block) return has_overflowed ? (void)0 : stop("wrongDelete", "stranger");
  if (!block->is_live) stop("doubleFree", "-");
  check_margins(block);
  block->is_live = false;
  live_bytes -= block->size;
  if (block->pages) return close_pages(block->pages, block->page_bytes);
  memset(start, 0xDD, block->size);
  Block* oldest = block->size < 4096 ? __sync_lock_test_and_set(&freed[turn++ % KEPT_FREED], block) : block;
  if (!oldest) return;
  char* base = oldest->start - MARGIN;
  forget(oldest);
  free(base);
}
#endif

UNCHECKED static void* allocate(size_t size, Form form, void* maker, bool may_throw) {
  bool fits = size <= ${MEMORY_BYTES} && live_bytes + size <= ${MEMORY_BYTES};
  void* start = fits ? obtain(size, form, maker) : 0;
  if (!start && may_throw) throw std::bad_alloc();
  return start ? memset(start, unset_byte, size) : 0;
}

UNCHECKED static void release(void* start, Form form) {
  if (!start || is_forgiving) return;
  Block* block = block_at(start);
  if (block && block->is_live && block->form != form && block->form != FROM_MALLOC)
    wrong_delete(form == FROM_NEW ? "array" : "single");
  // An array of objects starts with their number.
  if (!block && form == FROM_NEW && (block = block_at((size_t*)start - 1))) {
    if (block->form == FROM_NEW_ARRAY) wrong_delete("array"), start = block->start;
    else block = 0;
  }
  give_back(start, block);
}

#if __cplusplus < 201103L
#define MAY_THROW throw(std::bad_alloc)
#else
#define MAY_THROW
#endif
#define OPERATORS(NEW, DELETE, form) \
  UNCHECKED void* operator NEW(size_t size) MAY_THROW { return allocate(size, form, __builtin_return_address(0), true); } \
  UNCHECKED void* operator NEW(size_t size, const std::nothrow_t&) throw() { \
    return allocate(size, form, __builtin_return_address(0), false); \
  } \
  UNCHECKED void operator DELETE(void* start) throw() { release(start, form); } \
  UNCHECKED void operator DELETE(void* start, size_t) throw() { release(start, form); }
OPERATORS(new, delete, FROM_NEW)
OPERATORS(new[], delete[], FROM_NEW_ARRAY)

// The board is all that its member leads to.
UNCHECKED static void mark(const void* start, size_t size, bool has_destructor, int depth) {
  for (size_t at = 0; depth < 3 && at + sizeof(void*) <= size; at += sizeof(void*)) {
    char* pointer = *(char**)((char*)start + at);
    Block* block = pointer ? block_at(pointer) : 0;
    if (!block && pointer && (block = block_at(pointer - sizeof(size_t))) && block->form != FROM_NEW_ARRAY) block = 0;
    if (!block || !block->is_live || block->is_board) continue;
    block->is_board = true, block->lacks_destructor = !has_destructor;
    mark(block->start, block->size, has_destructor, depth + 1);
  }
}

UNCHECKED void gridworld_mark_board(const void* member, size_t size, bool has_destructor) {
  mark(member, size, has_destructor, 0);
}

UNCHECKED static void check_leaks() {
  for (gridworld_watch* watch = watches; watch; watch = watch->next)
    if (!watch->is_file) watch->act(watch->object);
  Block* first = 0;
  long parts = 0;
  bool has_leak = false;
  for (Block* block = pool; block < pool + pool_used; block++) {
    if (!block->is_live) continue;
    check_margins(block);
    if (!block->is_board) has_leak |= block->form != FROM_MALLOC && own(block->maker);
    else if (!parts++) first = block;
  }
  if (has_leak) record("leak", "-", 0, &NOWHERE);
  if (!first) return;
  Trace trace;
  trace_maker(first, trace);
  record("boardLeak", first->lacks_destructor ? "noDestructor" : "destructor", parts, &trace);
}
`;

/** What the compiler's own checks call, and what the system does when the program crashes. */
const FAULTS = String.raw`
UNCHECKED void gridworld_fill_result(void* result, size_t size, bool is_object) {
  if (is_object) stop("missingReturn", "object");
  memset(result, !unset_byte ? 0 : size == 1 ? 1 : 0x41, size);
}

#ifdef GRIDWORLD_SANITIZED
EXPORTED const char* __asan_default_options() {
  return "detect_leaks=0:symbolize=0:halt_on_error=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:"
         "detect_odr_violation=0:verify_asan_link_order=0:allocator_may_return_null=1:redzone=128:"
         "quarantine_size_mb=16:malloc_context_size=8:max_malloc_fill_size=1048576:" GRIDWORLD_SANITIZED;
}

// It is called before the sanitizer writes its own report.
EXPORTED void __asan_on_error() {
  const char* said = __asan_get_report_description();
  const char* how = __asan_get_report_access_type() ? "write" : "read";
  if (!said || is_forgiving || strstr(said, "overlap")) return;
  if (strstr(said, "double-free")) stop("doubleFree", "-");
  if (strstr(said, "bad-free") || strstr(said, "mismatch")) stop("wrongDelete", "stranger");
  if (strstr(said, "use-after")) stop("useAfterFree", strstr(said, "stack") ? "local" : how);
  if (strstr(said, "too-big") || strstr(said, "out-of-memory")) stop("memory", "-");
  stop("outOfBounds", how);
}
#endif

#if defined(GRIDWORLD_SANITIZED) && defined(__clang__)
// Clang links its own handlers with the sanitizer.
extern "C" void __ubsan_get_current_report_data(const char**, const char**, const char**, unsigned*, unsigned*, char**);
EXPORTED void __ubsan_on_report() {
  const char *kind, *said, *file;
  unsigned line, column;
  char* address;
  __ubsan_get_current_report_data(&kind, &said, &file, &line, &column, &address);
  if (strstr(kind, "return")) stop("missingReturn", "-");
  if (!is_forgiving) stop("outOfBounds", "index", atol(said + strlen("index")));
}
#else
struct IndexType { unsigned short kind, bits_and_sign; };
struct IndexCheck { const char* file; unsigned line, column; void* array; IndexType* index; };
EXPORTED void __ubsan_handle_out_of_bounds(void* check, void* index) {
  int type = ((IndexCheck*)check)->index->bits_and_sign, bits = 1 << (type >> 1);
  long long value = bits > 8 * (int)sizeof index ? *(long long*)index : (long long)(size_t)index;
  if (type & 1) value = (long long)((unsigned long long)value << (64 - bits)) >> (64 - bits);
  if (!is_forgiving) stop("outOfBounds", "index", (long)value);
}
EXPORTED void __ubsan_handle_missing_return(void*) { stop("missingReturn", "-"); }
#endif

static char* stack_top;

UNCHECKED static void crash(const char* how, const Trace* trace = 0) {
  if (is_stopping) return;
  is_stopping = true;
  record("crash", how, 0, trace);
  save_output();
}

UNCHECKED static void bad_access(char* address, const Trace* trace = 0) {
  for (Block* block = pool; block < pool + pool_used; block++)
    if (block->pages && address >= block->pages && address < block->pages + block->page_bytes)
      stop(block->is_live ? "outOfBounds" : "useAfterFree", "touch", 0, trace);
  bool is_in_stack = address < stack_top && (size_t)(stack_top - address) < 1 << 28;
  crash((size_t)address < 4096 ? "null" : is_in_stack ? "stack" : "wild", trace);
}

#ifdef _WIN32
static void on_abort(int) { crash("abort"); }

// In a thread of its own, which has a stack to work with.
static DWORD WINAPI on_full_stack(void* trace) { return crash("stack", (Trace*)trace), 0; }

static LONG CALLBACK on_exception(EXCEPTION_POINTERS* pointers) {
  EXCEPTION_RECORD& fault = *pointers->ExceptionRecord;
  DWORD code = fault.ExceptionCode;
  if (code != EXCEPTION_ACCESS_VIOLATION && code != EXCEPTION_STACK_OVERFLOW && code != EXCEPTION_INT_DIVIDE_BY_ZERO)
    return EXCEPTION_CONTINUE_SEARCH;
  static Trace trace;
  if (code == EXCEPTION_STACK_OVERFLOW) trace.count = 1;
  else trace_here(trace);
  trace.calls[0] = (char*)fault.ExceptionAddress + 1;
  if (code == EXCEPTION_ACCESS_VIOLATION) bad_access((char*)fault.ExceptionInformation[1], &trace);
  else if (code == EXCEPTION_INT_DIVIDE_BY_ZERO) crash("division", &trace);
  else WaitForSingleObject(CreateThread(0, 0, on_full_stack, &trace, 0, 0), 1000);
  TerminateProcess(GetCurrentProcess(), code);
  return EXCEPTION_CONTINUE_SEARCH;
}

static void catch_crashes() {
  typedef BOOL(WINAPI * Guarantee)(ULONG*);
  ULONG room = 1 << 16;
  if (FARPROC found = GetProcAddress(GetModuleHandleA("kernel32"), "SetThreadStackGuarantee")) ((Guarantee)found)(&room);
  signal(SIGABRT, on_abort);
  AddVectoredExceptionHandler(0, on_exception);
}
#else
UNCHECKED static void on_signal(int number, siginfo_t* fault, void*) {
  // The kernel gives no address for one that no machine could have.
  if (number == SIGSEGV && fault->si_code >= 128) crash("wild");
  else if (number == SIGSEGV || number == SIGBUS) bad_access((char*)fault->si_addr);
#ifdef GRIDWORLD_LIBRARY_TRAPS
  else if (number == SIGILL || number == SIGTRAP) stop("outOfBounds", "library");
#endif
  else crash(number == SIGABRT ? "abort" : number == SIGFPE ? "division" : "trap");
  raise(number);
}

UNCHECKED static void catch_crashes() {
  static char room[1 << 18];
  stack_t stack = stack_t();
  stack.ss_sp = room, stack.ss_size = sizeof room;
  sigaltstack(&stack, 0);
  struct sigaction action;
  memset(&action, 0, sizeof action);
  action.sa_sigaction = on_signal, action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
  const int signals[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP};
  for (int i = 0; i < 6; i++) sigaction(signals[i], &action, 0);
}
#endif
`;

/** A pause for the eye is skipped, and so is a shell command: `pause`, `cls` and `clear` are all that these programs run. */
const PAUSES = `
extern "C" int system(const char*) { return 0; }
#ifndef _WIN32
extern "C" int nanosleep(const timespec* time, timespec*) { return time->tv_sec < 60 ? 0 : pause(); }
extern "C" unsigned sleep(unsigned seconds) { return seconds < 60 ? 0 : pause(); }
extern "C" int usleep(useconds_t) { return 0; }
#endif
`;

const START = `
#ifdef _WIN32
static DWORD WINAPI await_deadline(void* milliseconds) {
  SleepEx((DWORD)(size_t)milliseconds, FALSE);
  stop("hang", "-", 0, &NOWHERE);
}
static void set_deadline(long milliseconds) { CreateThread(0, 0, await_deadline, (void*)(size_t)milliseconds, 0, 0); }
#else
UNCHECKED static void on_deadline(int) { stop("hang", "-", 0, &NOWHERE); }
UNCHECKED static void set_deadline(long milliseconds) {
  itimerval timer = itimerval();
  timer.it_value.tv_sec = milliseconds / 1000, timer.it_value.tv_usec = milliseconds % 1000 * 1000;
  signal(SIGALRM, on_deadline);
  setitimer(ITIMER_REAL, &timer, 0);
}
#endif

// For a compiler that cannot fill each variable itself.
__attribute__((noinline)) UNCHECKED static void fill_stack() {
  char below[1 << 17];
  memset(below, unset_byte, sizeof below);
  __asm__ volatile("" : : "r"(below) : "memory");
}

#if defined(GRIDWORLD_FILLS_FRAMES) && defined(__x86_64__)
// Otherwise a variable would hold what an earlier call left there, such as an address that differs in each run.
__asm__(".text; .globl __fentry__; __fentry__: .cfi_startproc;"
        "mov %rdi, -8(%rsp); mov %rcx, -16(%rsp); mov %rax, -24(%rsp);"
        "lea -4128(%rsp), %rdi; mov $4096, %ecx; movb gridworld_unset_byte(%rip), %al; rep stosb;"
        "mov -8(%rsp), %rdi; mov -16(%rsp), %rcx;"
        "mov -40(%rsp), %rax; mov %rax, -8(%rsp); mov %rax, -16(%rsp); mov %rax, -32(%rsp);"
        "xchg %rax, -24(%rsp); ret; .cfi_endproc");
#endif

// It runs first, so the check for leaks runs after the destructors of globals.
__attribute__((constructor(101))) UNCHECKED static void start_checks() {
  if (getenv("${PROBE_VARIABLE}")) stop("started", "-", 0, &NOWHERE);
  if (getenv("${FORK_VARIABLE}")) fork_for_each_case();
  if (getenv("${ZERO_VARIABLE}")) unset_byte = 0;
  stack_top = (char*)__builtin_frame_address(0);
#ifdef GRIDWORLD_SANITIZED
  if (FILE* nowhere = fopen("/dev/null", "w")) __sanitizer_set_report_fd((void*)(size_t)fileno(nowhere));
  __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free);
#endif
  if (const char* limit = getenv("${DEADLINE_VARIABLE}")) set_deadline(atol(limit));
  catch_crashes();
  is_forgiving = getenv("${FORGIVE_VARIABLE}");
  if (!is_forgiving) atexit(check_leaks);
  fill_stack();
}
`;

/** The file that is linked with the program. It keeps to C++98 and C's headers, which compile quickly. */
export const RUNTIME = REPORTING + HEAP + FAULTS + PAUSES + FORKING + START;
