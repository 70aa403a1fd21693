#ifndef helpers_hpp
#define helpers_hpp
#include "rabbit.h"
using namespace std;

int load(istream &is, char (&m)[DIM][DIM], int &H, int &W, int (&fx)[FOXCAP][2], int &nf);
bool mvRabbit(char (&m)[DIM][DIM], int H, int W);
bool mvFoxes(char (&m)[DIM][DIM], int H, int W, int (&fx)[FOXCAP][2], int nf);
void show(ostream &os, char (&m)[DIM][DIM], int H, int W, int t);
#endif
