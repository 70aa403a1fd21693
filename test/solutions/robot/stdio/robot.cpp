/* Robot assignment. I took C last term so I used stdio. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>

FILE *fp;

void lower(char *s)
{
  for (; *s; s++) *s = tolower(*s);
}

class RobotGame
{
 private:
  char **m_pBoard;
  int nr, nc;
  int totalG, totalD, gotG, gotD;
 public:
  int r, c, angle; /* angle 0 is north */

  RobotGame(int rows, int columns)
  {
    nr = rows; nc = columns;
    r = c = angle = 0;
    totalG = totalD = gotG = gotD = 0;
    m_pBoard = (char **)malloc(rows * sizeof(char *));
    for (int i = 0; i < rows; i++)
      m_pBoard[i] = (char *)calloc(columns + 1, 1);
  }

  ~RobotGame()
  {
    for (int i = 0; i < nr; i++) free(m_pBoard[i]);
    free(m_pBoard);
  }

  void loadRow(int row, char *pRowString)
  {
    strncpy(m_pBoard[row], pRowString, nc);
    m_pBoard[row][nc] = 0;
    for (int j = 0; j < nc; j++) {
      if (m_pBoard[row][j] == 'G') totalG++;
      if (m_pBoard[row][j] == 'D') totalD++;
    }
  }

  void DisplayGameBoard()
  {
    printf("\n    ");
    for (int j = 0; j < nc; j++) printf("%3d", j);
    printf("\n");
    for (int i = 0; i < nr; i++) {
      printf("%3d:", i);
      for (int j = 0; j < nc; j++)
        printf("%3c", (i == r && j == c) ? 'R' : m_pBoard[i][j]);
      printf("\n");
    }
    printf("picked up %d gold and %d diamond(s)\n", gotG, gotD);
    printf("left behind %d gold and %d diamond(s)\n\n", totalG - gotG, totalD - gotD);
  }

  int moveRobot(int spaces)
  {
    int dr = 0, dc = 0, n = 0;
    if (angle == 315 || angle == 0 || angle == 45) dr = -1;
    if (angle >= 135 && angle <= 225) dr = 1;
    if (angle >= 45 && angle <= 135) dc = 1;
    if (angle >= 225 && angle <= 315) dc = -1;
    if (spaces < 0) { dr = -dr; dc = -dc; spaces = -spaces; }
    while (n < spaces && r + dr >= 0 && r + dr < nr && c + dc >= 0 && c + dc < nc) {
      r += dr;
      c += dc;
      n++;
    }
    return n;
  }

  void rotateRobot(float degrees)
  {
    int whole = (int)degrees;
    if (whole != degrees || whole % 45 != 0) {
      fprintf(stderr, "error: cannot rotate by %g\n", degrees);
      return;
    }
    angle = (angle + whole) % 360;
    if (angle < 0) angle += 360;
  }

  void pickup()
  {
    switch (m_pBoard[r][c]) {
    case 'G': gotG++; break;
    case 'D': gotD++; break;
    }
    m_pBoard[r][c] = '_';
  }

  void play()
  {
    char buf[512], cmd[512], arg[512];
    DisplayGameBoard();
    while (fgets(buf, sizeof buf, fp)) {
      arg[0] = 0;
      if (sscanf(buf, "%s %s", cmd, arg) < 1) continue;
      lower(cmd);
      if (!strcmp(cmd, "quit")) break;
      else if (!strcmp(cmd, "move")) {
        int want = atoi(arg);
        if (moveRobot(want) < abs(want)) fprintf(stderr, "error: out of bounds, stopped at (%d,%d)\n", r, c);
      }
      else if (!strcmp(cmd, "rotate")) rotateRobot(atof(arg));
      else if (!strcmp(cmd, "pickup")) {
        pickup();
        if (gotG == totalG && gotD == totalD) break;
      }
      else fprintf(stderr, "error: invalid command '%s'\n", cmd);
    }
    printf("End of game.\n");
    DisplayGameBoard();
  }
};

int main(int argc, char *argv[])
{
  const char *names[] = {"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"};
  char s[2000];
  int rows, cols;
  if (argc < 2) { fprintf(stderr, "usage: robot file\n"); return 1; }
  fp = fopen(argv[1], "r");
  if (fp == NULL) { perror(argv[1]); return 1; }
  if (fscanf(fp, "%s %d %d", s, &rows, &cols) != 3) { fprintf(stderr, "bad map line\n"); return 1; }
  RobotGame g(rows, cols);
  for (int i = 0; i < rows; i++) {
    fscanf(fp, "%s", s);
    g.loadRow(i, s);
  }
  fscanf(fp, "%*s %d %d %s", &g.r, &g.c, s);
  lower(s);
  for (int i = 0; i < 8; i++)
    if (!strcmp(s, names[i])) g.angle = i * 45;
  g.play();
  fclose(fp);
  return 0;
}
