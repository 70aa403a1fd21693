class RobotGame
{
      char **m_pBoard;
      int ROWS,COLS,bag[2],all[2];
   public:
      int X,Y,deg;
      FILE *fp;
      RobotGame(int rows, int columns);
      ~RobotGame();
      void loadRow(int row, char* pRowString);
      void DisplayGameBoard();
      int moveRobot(int spaces);
      void rotateRobot(float degrees);
      void play();
      void pickup();
};
