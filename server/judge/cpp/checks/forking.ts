/**
 * Starting a checked program takes several times as long as a case does, so it starts once and forks for each case.
 *
 * A request holds a limit on each file's size, the output's name, standard input, and a count of files with the name and
 * contents of each. An answer holds its length, the exit code or -1, and then standard output, standard error and the
 * output file. Each text follows its length. At anything unexpected the program ends, and the case gets its own process.
 */
export const FORKING = String.raw`
#ifdef _WIN32
static void fork_for_each_case() {}
#else
#include <dirent.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

UNCHECKED static int checked(int result) {
  if (result < 0) _exit(0);
  return result;
}

UNCHECKED static void read_whole(int file, void* into, size_t size) {
  for (size_t done = 0; done < size;) done += checked(read(file, (char*)into + done, size - done) - 1) + 1;
}

UNCHECKED static void copy_bytes(int from, int to, size_t size) {
  static char chunk[1 << 16];
  for (size_t part; (part = size < sizeof chunk ? size : sizeof chunk); size -= part) {
    read_whole(from, chunk, part);
    if (write(to, chunk, part) != (ssize_t)part) _exit(0);
  }
}

UNCHECKED static unsigned next_number() {
  unsigned number;
  read_whole(0, &number, sizeof number);
  return number;
}

struct Name {
  char text[256];
  UNCHECKED Name() {
    unsigned length = next_number();
    if (length >= sizeof text) _exit(0);
    read_whole(0, text, length);
    text[length] = 0;
  }
};

UNCHECKED static int new_file(const char* name) { return checked(open(name, O_RDWR | O_CREAT | O_EXCL, 0666)); }

UNCHECKED static int nameless_file() {
  int file = new_file("stream");
  checked(unlink("stream"));
  return file;
}

UNCHECKED static void answer(int status, const int* files) {
  unsigned sizes[3], head[] = {4 * sizeof(unsigned), WIFEXITED(status) ? (unsigned)WEXITSTATUS(status) : ~0u};
  for (int i = 0; i < 3; i++) {
    struct stat facts;
    head[0] += sizes[i] = fstat(files[i], &facts) == 0 && S_ISREG(facts.st_mode) ? facts.st_size : 0;
  }
  checked(write(1, head, sizeof head));
  for (int i = 0; i < 3; i++) {
    checked(write(1, &sizes[i], sizeof sizes[i]));
    lseek(files[i], 0, SEEK_SET);
    copy_bytes(files[i], 1, sizes[i]);
    close(files[i]);
  }
}

// It returns only in the copies, each with its own files and streams.
UNCHECKED static void fork_for_each_case() {
  for (DIR* folder = opendir(".");; rewinddir(folder)) {
    while (dirent* left = readdir(folder))
      if (strcmp(left->d_name, ".") && strcmp(left->d_name, "..")) checked(unlink(left->d_name));

    rlimit file_limit;
    file_limit.rlim_cur = file_limit.rlim_max = next_number();
    Name output;
    int streams[] = {nameless_file(), nameless_file(), nameless_file(), -1}, alive[2], status;
    copy_bytes(0, streams[0], next_number());
    lseek(streams[0], 0, SEEK_SET);
    for (unsigned count = next_number(); count > 0; count--) {
      int file = new_file(Name().text);
      copy_bytes(0, file, next_number());
      close(file);
    }

    checked(pipe(alive));
    pid_t copy = checked(fork());
    if (copy == 0) {
      for (int i = 0; i < 3; i++) dup2(streams[i], i), close(streams[i]);
      setrlimit(RLIMIT_FSIZE, &file_limit);
      return;
    }
    // The pipe ends once the copy has, and every process that it started.
    close(alive[1]);
    checked(read(alive[0], &status, 1));
    checked(waitpid(copy, &status, 0));
    close(alive[0]), close(streams[0]);
    streams[3] = open(output.text, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    answer(status, streams + 1);
  }
}
#endif
`;
