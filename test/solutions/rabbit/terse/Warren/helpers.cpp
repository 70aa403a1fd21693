#include "helpers.hpp"

// cell number = row*DIM + col, -1 if its not there
static int where(char (&m)[DIM][DIM], char ch) {
  for (int p = 0; p < DIM*DIM; p++)
    if (m[p/DIM][p%DIM] == ch) return p;
  return -1;
}

int load(istream &is, char (&m)[DIM][DIM], int &H, int &W, int (&fx)[FOXCAP][2], int &nf) {
  string s;
  is >> s >> H >> s >> W;
  if (min(H,W) < 1 || max(H,W) > DIM) return 1;
  for (auto &line : m) for (char &ch : line) ch = '.';
  for (int r, c; is >> s >> r >> c; ) {
    r -= 1; c -= 1;
    int e = s == "RABBIT" ? 2 : s == "HOLE" ? 4 : 0;
    if (r < 0 || c < 0 || r >= H || c >= W) { if (e) return e; else continue; }
    if (m[r][c] != '.') { if (e) return e+1; else continue; }
    if (e) { char ch = e == 2 ? 'R' : 'o'; if (where(m, ch) < 0) m[r][c] = ch; }
    if (s == "BUSH") m[r][c] = '*';
    if (s == "FOX" && nf < FOXCAP) { m[r][c] = 'F'; fx[nf][0] = r; fx[nf++][1] = c; }
  }
  if (where(m, 'R') < 0) return 6;
  if (where(m, 'o') < 0) return 7;
  return nf ? 0 : 8;
}

static bool go(char (&m)[DIM][DIM], int H, int W, int &r, int &c, char tgt, char fin) {
  const int ring[8] = {-1,-1,0,1,1,1,0,-1}; // columns are the same list 2 later
  int p = where(m, tgt), tr = p/DIM, tc = p%DIM;
  int lo = INT_MAX, br = r, bc = c;
  for (int k = 0; k < 8; k++) {
    int y = r + ring[k], x = c + ring[(k+2)%8];
    if (y < 0 || x < 0 || y >= H || x >= W) continue;
    if (m[y][x] != '.' && m[y][x] != tgt) continue;
    int d = (y-tr)*(y-tr) + (x-tc)*(x-tc);
    if (d < lo) lo = d, br = y, bc = x;
  }
  swap(m[r][c], m[br][bc]);
  if (lo == 0) m[r][c] = '.', m[br][bc] = fin;
  r = br; c = bc;
  return lo == 0;
}

bool mvRabbit(char (&m)[DIM][DIM], int H, int W) {
  int p = where(m, 'R'), r = p/DIM, c = p%DIM;
  return go(m, H, W, r, c, 'o', '#');
}

bool mvFoxes(char (&m)[DIM][DIM], int H, int W, int (&fx)[FOXCAP][2], int nf) {
  for (int i = 0; i < nf; i++)
    if (go(m, H, W, fx[i][0], fx[i][1], 'R', '@')) return true;
  return false;
}

void show(ostream &os, char (&m)[DIM][DIM], int H, int W, int t) {
  os << "Step: " << t << "\n   ";
  for (int c = 0; c < W; c++) { os.width(2); os << c+1 << ' '; }
  for (int r = 0; r < H; r++) {
    os << '\n'; os.width(2); os << r+1 << ' ';
    for (int c = 0; c < W; c++) os << ' ' << m[r][c] << ' ';
  }
  os << '\n';
}
