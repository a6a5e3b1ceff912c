func snakesAndLadders(board [][]int) int {
	n := len(board)
	seen := make([]bool, n*n+1)
	queue := []int{1}
	for moves := 0; len(queue) > 0; moves++ {
		level := queue
		queue = nil
		for _, id := range level {
			if id == n*n {
				return moves
			}
			for next := id + 1; next <= id+6 && next <= n*n; next++ {
				r, c := (next-1)/n, (next-1)%n
				dest := next
				if v := board[n-1-r][c]; v > 0 {
					dest = v
				}
				if !seen[dest] {
					seen[dest] = true
					queue = append(queue, dest)
				}
			}
		}
	}
	return -1
}
