#include "RobotGame.cpp"
#include <conio.h>

int main(int argc,char *argv[])
{
    if(argc<2){cout<<"no file"<<endl; return 0;}
    ifstream f(argv[1]);
    if(!f){cout<<"bad file"<<endl; return 0;}
    char r[1500];
    int n=0,m=0,x=0,y=0;
    f>>r>>n>>m;
    RobotGame *rg=new RobotGame(n,m);
    for(int i=0;i<n;i++){f>>r; rg->loadRow(i,r);}
    f>>r>>x>>y>>r;
    rg->put(x,y,r);
    rg->f=&f;
    rg->play();
    delete rg;
    _getch();
    return 0;
}
