/** Comes before each of the student's files. It includes nothing, so it hides no forgotten header. */
export const PRELUDE = `#pragma GCC system_header
#if defined(__has_include) && defined(__clang__)
#if __has_include(<__assertion_handler>)
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#define GRIDWORLD_LIBRARY_TRAPS
#elif __has_include(<__assert>)
#define _LIBCPP_ENABLE_ASSERTIONS 1
#elif __has_include(<__debug>)
#define _LIBCPP_DEBUG 0
#endif
#endif
#if !defined(__clang__) && __GNUC__ < 6
#define _GLIBCXX_DEBUG 1
#elif !defined(_GLIBCXX_ASSERTIONS)
#define _GLIBCXX_ASSERTIONS 1
#endif

void gridworld_mark_board(const void* member, __SIZE_TYPE__ size, bool has_destructor);
void gridworld_fill_result(void* result, __SIZE_TYPE__ size, bool is_object);

// Has something done to one object if the program ends while the object lives.
struct gridworld_watch {
  void* object;
  void (*act)(void*);
  bool is_file;
  gridworld_watch* next;
  gridworld_watch(void* object, void (*act)(void*), bool is_file);
  gridworld_watch(const gridworld_watch&) : object(0), act(0), is_file(false), next(0) {}
  gridworld_watch& operator=(const gridworld_watch&) { return *this; }
  ~gridworld_watch();
};

struct gridworld_file : gridworld_watch {
  template <class Stream> static void flush(void* stream) { static_cast<Stream*>(stream)->rdbuf()->pubsync(); }
  template <class Stream> gridworld_file(Stream& stream) : gridworld_watch(&stream, flush<Stream>, true) {}
};

// Stands in for the destructor of a class that has none.
struct gridworld_owner : gridworld_watch {
  template <class Member> static void mark(void* member) { gridworld_mark_board(member, sizeof(Member), false); }
  template <class Member> gridworld_owner(Member* member) : gridworld_watch((void*)member, mark<Member>, false) {}
  ~gridworld_owner() { if (act) act(object); }
};

// What a function gives that ends without a return.
struct gridworld_result {
  template <class Value> operator Value() const {
    union { char bytes[sizeof(Value)]; long double aligned; } result;
    gridworld_fill_result(&result, sizeof(Value), __is_class(Value));
    return *reinterpret_cast<Value*>(&result);
  }
};
`;
