/*****************************************
 * Homework 4: treasure robot
 *****************************************/
#include <iostream>
#include <fstream>
#include <string>
#include <cstdlib>
using namespace std;

enum Tile { EMPTY, GOLD, DIAMOND };
enum Command { CMD_MOVE, CMD_ROTATE, CMD_PICKUP, CMD_QUIT, CMD_BAD };

string caps(string word){
   for(unsigned k = 0; k < word.length(); k++) word.at(k) = toupper(word.at(k));
   return word;
}

Command lookUp(string word){
   word = caps(word);
   if(word == "MOVE") return CMD_MOVE;
   if(word == "ROTATE") return CMD_ROTATE;
   if(word == "PICKUP") return CMD_PICKUP;
   if(word == "QUIT") return CMD_QUIT;
   return CMD_BAD;
}

class RobotGame{
   private:
      Tile **m_pBoard;
      int rowCount, colCount, atRow, atCol, bearing;
      int got[3], total[3];
      ifstream *script;
   public:
      RobotGame(int rows, int columns);
      ~RobotGame();
      void loadRow(int row, char *pRowString);
      void loadRobot(ifstream &data);
      void DisplayGameBoard();
      int moveRobot(int spaces);
      void rotateRobot(float degrees);
      void play();
      void pickup();
};

int main(int argc, char *argv[]){
   if(argc != 2){ cout << "Wrong number of arguments!" << endl; exit(1); }
   ifstream data;
   data.open(argv[1]);
   if(data.fail()){ cout << "Input file failed to open!" << endl; exit(1); }
   string junk;
   int tall = 0, across = 0;
   data >> junk >> tall >> across;
   RobotGame theGame(tall, across);
   for(int k = 0; k < tall; k++){
      char *oneRow = new char[across + 20];
      data >> oneRow;
      theGame.loadRow(k, oneRow);
   }
   theGame.loadRobot(data);
   theGame.play();
   return 0;
}

RobotGame::RobotGame(int rows, int columns){
   rowCount = rows;
   colCount = columns;
   for(int k = 0; k < 3; k++){ got[k] = 0; total[k] = 0; }
   m_pBoard = new Tile*[rows];
   for(int k = 0; k < rows; k++){
      m_pBoard[k] = new Tile[columns];
      for(int m = 0; m < columns; m++) m_pBoard[k][m] = EMPTY;
   }
}

RobotGame::~RobotGame(){
   for(int k = 0; k < rowCount; k++) delete [] m_pBoard[k];
   delete [] m_pBoard;
}

void RobotGame::loadRow(int row, char *pRowString){
   for(int m = 0; m < colCount; m++){
      if(pRowString[m] == 'G') m_pBoard[row][m] = GOLD;
      if(pRowString[m] == 'D') m_pBoard[row][m] = DIAMOND;
      total[m_pBoard[row][m]]++;
   }
}

void RobotGame::loadRobot(ifstream &data){
   string points[] = {"NORTH","NORTHEAST","EAST","SOUTHEAST","SOUTH","SOUTHWEST","WEST","NORTHWEST"};
   string tag, way;
   data >> tag >> atRow >> atCol >> way;
   bearing = 0;
   for(int k = 0; k < 8; k++) if(caps(way) == points[k]) bearing = 45 * k;
   script = &data;
}

void RobotGame::DisplayGameBoard(){
   cout << "Key: R = robot, $ = gold, * = diamond" << endl;
   for(int k = 0; k < rowCount; k++){
      cout << "  ";
      for(int m = 0; m < colCount; m++){
         if(k == atRow && m == atCol) cout << " R";
         else cout << " " << ".$*"[m_pBoard[k][m]];
      }
      cout << endl;
   }
   cout << got[GOLD] << " gold collected, " << total[GOLD] - got[GOLD] << " gold left" << endl;
   cout << got[DIAMOND] << " diamonds collected, " << total[DIAMOND] - got[DIAMOND] << " diamonds left" << endl;
}

int RobotGame::moveRobot(int spaces){
   int course = bearing, travelled = 0;
   if(spaces < 0) course = (bearing + 180) % 360;
   for(int k = abs(spaces); k > 0; k--){
      int wasRow = atRow, wasCol = atCol;
      if(course > 270 || course < 90) atRow--;
      if(course > 90 && course < 270) atRow++;
      if(course > 0 && course < 180) atCol++;
      if(course > 180) atCol--;
      if(atRow < 0 || atRow >= rowCount || atCol < 0 || atCol >= colCount){
         atRow = wasRow;
         atCol = wasCol;
         cout << "ERROR: robot would fall off, so it stopped early" << endl;
         break;
      }
      travelled++;
   }
   return travelled;
}

void RobotGame::rotateRobot(float degrees){
   if(degrees != int(degrees) || int(degrees) % 45 != 0) return;
   bearing += int(degrees) % 360;
   bearing = (bearing + 360) % 360;
}

void RobotGame::pickup(){
   got[m_pBoard[atRow][atCol]]++;
   m_pBoard[atRow][atCol] = EMPTY;
}

void RobotGame::play(){
   string word, extra;
   bool finished = false;
   while(!finished && *script >> word){
      getline(*script, extra);
      switch(lookUp(word)){
         case CMD_MOVE: moveRobot(atoi(extra.c_str())); break;
         case CMD_ROTATE: rotateRobot(atof(extra.c_str())); break;
         case CMD_PICKUP:
            pickup();
            finished = (got[GOLD] == total[GOLD] && got[DIAMOND] == total[DIAMOND]);
            break;
         case CMD_QUIT: finished = true; break;
         default: cout << "ERROR: skipping illegal instruction " << word << endl;
      }
   }
   cout << "Here is how the game ended" << endl;
   DisplayGameBoard();
}
