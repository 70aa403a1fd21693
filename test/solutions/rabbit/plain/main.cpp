#include "rabbit.h"

// Plays each pair of arguments: an input file, then its output file.
int main(int argc, char* argv[]) {
  for (int i = 1; i + 1 < argc; i += 2) rabbit(argv[i], argv[i + 1]);
}
