#include <iostream>
#include <fstream>
#include <iomanip>
#include <vector>
#include <cmath>
#include "rabbit.h"

const int N = 50;
const int PACK = 25;
enum { NOTHING, BUNNY, DEN, HUNTER, SHRUB, SAFE, LUNCH };
const string PICTURE = ".RoF*#@";
// who wins a tie, same as the drawing
const int RANK[3][3] = { {8, 1, 2}, {7, 0, 3}, {6, 5, 4} };

string setup(string name, int g[N][N], int &h, int &w, int &ry, int &rx, int &hy, int &hx, int pack[2][PACK], int &n);
void closer(int g[N][N], int h, int w, int &y, int &x, int ty, int tx);
void runRabbit(int g[N][N], int h, int w, int &ry, int &rx, int hy, int hx);
void runFoxes(int g[N][N], int h, int w, int pack[2][PACK], int n, int ry, int rx);
void display(ofstream &o, int g[N][N], int h, int w, int s);

int main()
{
   string a, b;
   cout << "Input file: ";
   cin >> a;
   cout << "Output file: ";
   cin >> b;
   rabbit(a, b);
   cin.get();
   return 0;
}

void rabbit(string input, string output)
{
   int g[N][N] = {};
   int pack[2][PACK] = {};
   int h = 0, w = 0, n = 0;
   int ry = -1, rx = -1, hy = -1, hx = -1;
   ofstream o(output);
   string bad = setup(input, g, h, w, ry, rx, hy, hx, pack, n);
   if (bad.length() > 0) { o << "ERROR: " + bad + "\n"; return; }

   int s = 1;
   display(o, g, h, w, s);
   while (g[ry][rx] == BUNNY)
   {
      runRabbit(g, h, w, ry, rx, hy, hx);
      if (g[ry][rx] != SAFE) runFoxes(g, h, w, pack, n, ry, rx);
      s = s + 1;
      display(o, g, h, w, s);
   }
   if (g[ry][rx] == SAFE) o << "Rabbit got away\n";
   if (g[ry][rx] == LUNCH) o << "Foxes got the rabbit\n";
}

string setup(string name, int g[N][N], int &h, int &w, int &ry, int &rx, int &hy, int &hx, int pack[2][PACK], int &n)
{
   ifstream f(name);
   vector<string> words;
   string one;
   while (f >> one) words.push_back(one);
   if (words.size() >= 4) { h = atoi(words[1].c_str()); w = atoi(words[3].c_str()); }
   if (h < 1 || w < 1 || h > N || w > N) return "Row or Column in input file was illegal.";

   for (unsigned k = 4; k + 2 < words.size(); k += 3)
   {
      int y = atoi(words[k + 1].c_str()) - 1;
      int x = atoi(words[k + 2].c_str()) - 1;
      bool fits = y >= 0 && x >= 0 && y < h && x < w;
      switch (words[k][0])
      {
      case 'R':
         if (!fits) return "Rabbit was placed off of board during loading.";
         if (g[y][x] != NOTHING) return "Board was not empty where rabbit was placed.";
         g[y][x] = BUNNY; ry = y; rx = x;
         break;
      case 'H':
         if (!fits) return "Hole was placed off of board during loading.";
         if (g[y][x] != NOTHING) return "Board was not empty where hole was placed.";
         g[y][x] = DEN; hy = y; hx = x;
         break;
      case 'F':
         if (!fits || g[y][x] != NOTHING || n == PACK) break;
         g[y][x] = HUNTER; pack[0][n] = y; pack[1][n] = x; n++;
         break;
      case 'B':
         if (fits && g[y][x] == NOTHING) g[y][x] = SHRUB;
         break;
      }
   }
   if (ry < 0) return "Rabbit was missing from input file.";
   if (hy < 0) return "Hole was missing from input file.";
   if (n < 1) return "No fox was in input file.";
   return "";
}

void closer(int g[N][N], int h, int w, int &y, int &x, int ty, int tx)
{
   int by = 0, bx = 0;
   int least = (y - ty) * (y - ty) + (x - tx) * (x - tx);
   for (int dy = -1; dy <= 1; dy++)
      for (int dx = -1; dx <= 1; dx++)
      {
         int a = y + dy, b = x + dx;
         if (a < 0 || b < 0 || a >= h || b >= w) continue;
         int d = (a - ty) * (a - ty) + (b - tx) * (b - tx);
         if (g[a][b] != NOTHING && d != 0) continue;
         if (d < least || (d == least && RANK[dy + 1][dx + 1] < RANK[by + 1][bx + 1]))
         {
            least = d; by = dy; bx = dx;
         }
      }
   y += by;
   x += bx;
}

void runRabbit(int g[N][N], int h, int w, int &ry, int &rx, int hy, int hx)
{
   g[ry][rx] = NOTHING;
   closer(g, h, w, ry, rx, hy, hx);
   if (g[ry][rx] == DEN) g[ry][rx] = SAFE;
   else g[ry][rx] = BUNNY;
}

void runFoxes(int g[N][N], int h, int w, int pack[2][PACK], int n, int ry, int rx)
{
   int i = 0;
   while (i < n && g[ry][rx] == BUNNY)
   {
      int &y = pack[0][i];
      int &x = pack[1][i];
      g[y][x] = NOTHING;
      closer(g, h, w, y, x, ry, rx);
      if (g[y][x] == BUNNY) g[y][x] = LUNCH;
      else g[y][x] = HUNTER;
      i++;
   }
}

void display(ofstream &o, int g[N][N], int h, int w, int s)
{
   o << "\nStep: " << s << "\n\n" << setw(5) << "";
   for (int x = 0; x < w; x++) o << setw(5) << x + 1;
   for (int y = 0; y < h; y++)
   {
      o << "\n" << setw(5) << y + 1;
      for (int x = 0; x < w; x++) o << setw(5) << PICTURE[g[y][x]];
   }
   o << "\n";
}
