#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <math.h>
#include <windows.h>
#include "Robot.h"

RobotGame::RobotGame(int rows, int columns)
{
   ROWS=rows; COLS=columns;
   X=Y=deg=0; fp=NULL;
   bag[0]=bag[1]=0;
   all[0]=all[1]=0;
   m_pBoard=(char**)malloc(rows*sizeof(char*));
   for(int i=0;i<rows;i++) m_pBoard[i]=(char*)calloc(columns+1,1);
}
RobotGame::~RobotGame()
{
   for(int i=0;i<ROWS;i++) free(m_pBoard[i]);
   free(m_pBoard);
}
void RobotGame::loadRow(int row, char* pRowString)
{
   strcpy(m_pBoard[row],pRowString);
   for(char *p=m_pBoard[row];*p;p++)
   {
      *p=toupper(*p);
      if(*p=='G') all[0]++;
      if(*p=='D') all[1]++;
   }
}
void RobotGame::DisplayGameBoard()
{
   printf("Gold %d/%d   Diamonds %d/%d\n",bag[0],all[0],bag[1],all[1]);
   for(int i=0;i<ROWS;i++)
   {
      printf("Row %02d:",i);
      for(int j=0;j<COLS;j++)
         printf(i==Y&&j==X ? "(%c)" : " %c ", i==Y&&j==X ? 'R' : m_pBoard[i][j]=='_' ? '-' : m_pBoard[i][j]);
      printf("\n");
   }
   printf("Key: (R) you, G gold, D diamond\n");
}
int RobotGame::moveRobot(int spaces)
{
   int dx[]={0,1,1,1,0,-1,-1,-1},dy[]={-1,-1,0,1,1,1,0,-1};
   int k=deg/45,n=0;
   if(spaces<0){ k=(k+4)%8; spaces=-spaces; }
   while(n<spaces)
   {
      if(X+dx[k]<0){ printf("!! Can't go past the left side\n"); break; }
      if(X+dx[k]>=COLS){ printf("!! Can't go past the right side\n"); break; }
      if(Y+dy[k]<0){ printf("!! Can't go past the top\n"); break; }
      if(Y+dy[k]>=ROWS){ printf("!! Can't go past the bottom\n"); break; }
      X+=dx[k]; Y+=dy[k]; n++;
   }
   return n;
}
void RobotGame::rotateRobot(float degrees)
{
   if(fmod(degrees,45)!=0){ printf("!! Angle ignored\n"); return; }
   deg=(deg+(int)degrees%360+360)%360;
}
void RobotGame::pickup()
{
   if(m_pBoard[Y][X]=='G') bag[0]++;
   else if(m_pBoard[Y][X]=='D') bag[1]++;
   m_pBoard[Y][X]='_';
}
void RobotGame::play()
{
   char line[256],word[256];
   while(fgets(line,256,fp))
   {
      float val=0;
      if(sscanf(line,"%s %f",word,&val)<1) continue;
      system("cls");
      DisplayGameBoard();   /* show where we are, then do the command */
      line[strcspn(line,"\r\n")]=0;
      printf("Next up -> %s\n",line);
      if(stricmp(word,"move")==0) moveRobot((int)val);
      else if(stricmp(word,"rotate")==0) rotateRobot(val);
      else if(stricmp(word,"pickup")==0) pickup();
      else if(stricmp(word,"quit")==0) break;
      else printf("!! No such command\n");
      if(bag[0]+bag[1]==all[0]+all[1] && all[0]+all[1]>0) break;
   }
   printf("\n=== RESULTS ===\n");
   DisplayGameBoard();
   printf("Missed %d gold and %d diamonds\n",all[0]-bag[0],all[1]-bag[1]);
}

int main(int argc, char *argv[])
{
   if(argc<2){ printf("Usage: robot file\n"); return EXIT_FAILURE; }
   FILE *f=fopen(argv[1],"r");
   if(f==NULL){ printf("Cannot open %s\n",argv[1]); return EXIT_FAILURE; }
   char s[1100];
   char *dirs[]={"north","north-east","east","south-east","south","south-west","west","north-west"};
   int n,m;
   fscanf(f,"%*s %d %d %s",&n,&m,s);
   RobotGame game(n,strlen(s));
   for(int i=0;i<n;i++)
   {
      if(i>0) fscanf(f,"%s",s);
      game.loadRow(i,s);
   }
   fscanf(f,"%*s %d %d %s",&game.X,&game.Y,s);
   for(int i=0;i<8;i++) if(stricmp(s,dirs[i])==0) game.deg=45*i;
   game.fp=f;
   game.play();
   fclose(f);
   system("PAUSE");
   return EXIT_SUCCESS;
}
