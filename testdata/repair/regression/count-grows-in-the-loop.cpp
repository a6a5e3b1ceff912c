#include <iostream>
#include <queue>
#define MAX 101
using namespace std;

int map_[MAX];
bool check[MAX];

int bfs()
{
	queue<pair<int, int>> q;
	q.push(make_pair(1, 0));
	check[1] = true;
	while (!q.empty())
	{
		int loc = q.front().first;
		int cnt = q.front().second;
		q.pop();
		if (loc == 100)
			return cnt;
		for (int i = 1; i <= 6; i++)
		{
			int next = loc + i;
			if (next > 100)
				break;
			if (map_[next] != 0)
				next = map_[next];
			if (!check[next])
			{
				check[next] = true;
				q.push(make_pair(next, ++cnt));
			}
		}
	}
	return -1;
}

int main()
{
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	int n, m;
	cin >> n >> m;
	for (int i = 0; i < n + m; i++)
	{
		int a, b;
		cin >> a >> b;
		map_[a] = b;
	}
	cout << bfs() << "\n";
}
