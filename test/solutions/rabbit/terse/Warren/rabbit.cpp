#include "helpers.hpp"

void rabbit(string input, string output) {
  const string oops[] = {"", "Row or Column in input file was illegal",
    "Rabbit was placed off of board during loading", "Board was not empty where rabbit was placed",
    "Hole was placed off of board during loading", "Board was not empty where hole was placed",
    "Rabbit was missing from input file", "Hole was missing from input file", "No fox was in input file"};
  fstream is(input, ios::in), os(output, ios::out);
  char m[DIM][DIM];
  int fx[FOXCAP][2], H{}, W{}, nf{};
  if (int e = load(is, m, H, W, fx, nf)) { os << "ERROR: " << oops[e] << ".\n"; return; }
  int t = 1;
  show(os, m, H, W, t);
  for (;;) {
    bool won = mvRabbit(m, H, W);
    bool lost = !won && mvFoxes(m, H, W, fx, nf);
    show(os, m, H, W, ++t);
    if (won) { os << "Rabbit got away\n"; break; }
    if (lost) { os << "Foxes got the rabbit\n"; break; }
  }
}
