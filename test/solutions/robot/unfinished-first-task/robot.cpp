#include <cstdio>

class RobotGame {
  // not sure what goes here yet
};

int main(int argc, char **argv) {
  if (argc == 1) {
    puts("usage: robot FILE");
    return 1;
  }
  FILE *f = fopen(argv[1], "r");
  if (!f) {
    printf("%s did not open\n", argv[1]);
    return 1;
  }
  // print it out to check that reading works
  int ch;
  while ((ch = fgetc(f)) != EOF) putchar(ch);
  fclose(f);
}
