#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

int portal[101];
int dist[101];

void bfs(int start)
{
	memset(dist, -1, sizeof(dist));
	queue<int> q;
	q.push(start);
	dist[start] = 0;
	while (!q.empty())
	{
		int cur = q.front();
		q.pop();
		for (int d = 1; d <= 6; d++)
		{
			int nxt = cur + d;
			if (nxt > 100) continue;
			if (portal[nxt] != 0) nxt = portal[nxt];
			if (dist[nxt] != -1) continue;
			dist[nxt] = dist[cur] + 1;
			q.push(nxt);
		}
	}
}

int main()
{
	int n, m;
	cin >> n >> m;
	for (int i = 0; i < n + m; i++)
	{
		int a, b;
		cin >> a >> b;
		portal[a] = b;
		portal[b] = a;
	}
	bfs(1);
	cout << dist[100] << "\n";
}
