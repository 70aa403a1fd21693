#include "rabbit.h"

bool bad(ofstream& fout, string why){
	fout<<"ERROR: "<<why<<endl;
	return false;
}
bool loadBoard(ifstream& fin, ofstream& fout, char b[MAX][MAX], int fox[25][2], int v[]){
	string s;
	int r,c;
	fin>>s>>v[NR]>>s>>v[NC];
	if(v[NR]<1||v[NC]<1||v[NR]>MAX||v[NC]>MAX) return bad(fout,"Row or Column in input file was illegal.");
	for(r=0;r<MAX;r++) for(c=0;c<MAX;c++) b[r][c]='.';
	while(fin>>s>>r>>c){
		char there='X'; //X means off the board
		if(r>0&&c>0&&r<=v[NR]&&c<=v[NC]) there=b[r-1][c-1];
		if(s=="RABBIT"){
			if(there=='X') return bad(fout,"Rabbit was placed off of board during loading.");
			if(there!='.') return bad(fout,"Board was not empty where rabbit was placed.");
			if(v[RR]==-1){ v[RR]=r-1; v[RC]=c-1; b[r-1][c-1]='R'; }
		}
		if(s=="HOLE"){
			if(there=='X') return bad(fout,"Hole was placed off of board during loading.");
			if(there!='.') return bad(fout,"Board was not empty where hole was placed.");
			if(v[HR]==-1){ v[HR]=r-1; v[HC]=c-1; b[r-1][c-1]='o'; }
		}
		if(s=="FOX"&&there=='.'&&v[NF]<25){
			fox[v[NF]][0]=r-1; fox[v[NF]][1]=c-1; v[NF]++;
			b[r-1][c-1]='F';
		}
		if(s=="BUSH"&&there=='.') b[r-1][c-1]='*';
	}
	if(v[RR]==-1) return bad(fout,"Rabbit was missing from input file.");
	if(v[HR]==-1) return bad(fout,"Hole was missing from input file.");
	if(v[NF]==0) return bad(fout,"No fox was in input file.");
	return true;
}
void displayBoard(ofstream& fout, char b[MAX][MAX], int v[]){
	v[STEP]++;
	fout<<"Step: "<<v[STEP]<<endl<<" ";
	for(int j=1;j<=v[NC];j++) fout<<" "<<j;
	fout<<endl;
	for(int i=0;i<v[NR];i++){
		fout<<i+1;
		for(int j=0;j<v[NC];j++) fout<<" "<<b[i][j];
		fout<<endl;
	}
}
void rabbit(string input, string output){
	ifstream fin(input.c_str());
	ofstream fout(output.c_str());
	char b[MAX][MAX];
	int fox[25][2];
	int v[8]={0,0,-1,-1,-1,-1,0,0};
	if(!loadBoard(fin,fout,b,fox,v)) return;
	displayBoard(fout,b,v);
	while(b[v[RR]][v[RC]]=='R'){
		moveRabbit(b,v);
		if(b[v[RR]][v[RC]]=='R') moveFoxes(b,fox,v);
		displayBoard(fout,b,v);
	}
	if(b[v[RR]][v[RC]]=='#') fout<<"Rabbit got away"<<endl;
	else fout<<"Foxes got the rabbit"<<endl;
}
