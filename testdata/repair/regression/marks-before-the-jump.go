func snakesAndLadders(board [][]int) int {
	n := len(board)
	vis := make([]bool, n*n+1)
	type pair struct{ id, step int }
	q := []pair{{1, 0}}
	for len(q) > 0 {
		p := q[0]
		q = q[1:]
		for i := 1; i <= 6 && p.id+i <= n*n; i++ {
			nxt := p.id + i
			if vis[nxt] {
				continue
			}
			r, c := (nxt-1)/n, (nxt-1)%n
			if r%2 == 1 {
				c = n - 1 - c
			}
			if board[n-1-r][c] > 0 {
				nxt = board[n-1-r][c]
			}
			if nxt == n*n {
				return p.step + 1
			}
			if !vis[nxt] {
				vis[nxt] = true
				q = append(q, pair{nxt, p.step + 1})
			}
		}
	}
	return -1
}
