func snakesAndLadders(board [][]int) int {
	n := len(board)
	pos, moves := 1, 0
	for pos < n*n {
		if moves > n*n {
			return -1
		}
		far := 0
		for s := pos + 1; s <= pos+6 && s <= n*n; s++ {
			r, c := (s-1)/n, (s-1)%n
			if r%2 == 1 {
				c = n - 1 - c
			}
			to := s
			if v := board[n-1-r][c]; v != -1 {
				to = v
			}
			if to > far {
				far = to
			}
		}
		pos = far
		moves++
	}
	return moves
}
