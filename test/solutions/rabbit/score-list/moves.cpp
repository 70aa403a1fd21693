#include "rabbit.h"
const double NOPE=1000;

double score(char b[MAX][MAX], int v[], int r, int c, int tr, int tc, char food){
	if(r<0||c<0||r>=v[NR]||c>=v[NC]) return NOPE;
	if(b[r][c]=='.'||b[r][c]==food) return sqrt((double)((r-tr)*(r-tr)+(c-tc)*(c-tc)));
	return NOPE;
}
//score all 8 then take the lowest
void go(char b[MAX][MAX], int v[], int& r, int& c, int tr, int tc, char food){
	int rs[8]={r-1,r-1,r,r+1,r+1,r+1,r,r-1};
	int cs[8]={c,c+1,c+1,c+1,c,c-1,c-1,c-1};
	double s[8];
	for(int i=0;i<8;i++) s[i]=score(b,v,rs[i],cs[i],tr,tc,food);
	int low=0;
	for(int i=1;i<8;i++) if(s[i]<s[low]) low=i;
	if(s[low]==NOPE) return;
	b[r][c]='.';
	r=rs[low];
	c=cs[low];
}
void moveRabbit(char b[MAX][MAX], int v[]){
	go(b,v,v[RR],v[RC],v[HR],v[HC],'o');
	if(b[v[RR]][v[RC]]=='o') b[v[RR]][v[RC]]='#';
	else b[v[RR]][v[RC]]='R';
}
void moveFoxes(char b[MAX][MAX], int fox[25][2], int v[]){
	for(int k=0;k<v[NF];k++){
		go(b,v,fox[k][0],fox[k][1],v[RR],v[RC],'R');
		if(fox[k][0]==v[RR]&&fox[k][1]==v[RC]){
			b[v[RR]][v[RC]]='@';
			return;
		}
		b[fox[k][0]][fox[k][1]]='F';
	}
}
