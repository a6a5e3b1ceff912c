func min(a, b int) int {
	return int(math.Min(float64(a), float64(b)))
}

func snakesAndLadders(board [][]int) int {
	n, last := len(board), len(board)*len(board)
	rolls := make([]int, last+1)
	rolls[1] = 1
	waiting := list.New()
	for waiting.PushBack(1); waiting.Len() > 0; {
		square := waiting.Remove(waiting.Front()).(int)
		for landed := square + 1; landed <= min(square+6, last); landed++ {
			row, column := (landed-1)/n, (landed-1)%n
			if row%2 == 1 {
				column = n - 1 - column
			}
			next := board[n-1-row][column]
			if next == -1 {
				next = landed
			}
			if rolls[next] == 0 {
				rolls[next] = rolls[square] + 1
				waiting.PushBack(next)
			}
		}
	}
	return rolls[last] - 1
}
