// LeetCode 909: the fewest rolls to the last square, by breadth-first search.
func snakesAndLadders(board [][]int) int {
	n := len(board)
	last := n * n
	// Where a roll that lands on each square ends: there, or at the end of its jump.
	ends := make([]int, last+1)
	for square := 1; square <= last; square++ {
		// Squares count from the bottom left, and every second row runs backwards.
		row := (square - 1) / n
		column := (square - 1) % n
		if row%2 == 1 {
			column = n - 1 - column
		}
		ends[square] = board[n-1-row][column]
		if ends[square] == -1 {
			ends[square] = square
		}
	}

	// The fewest rolls to each square, or -1 if it has not been reached.
	rolls := make([]int, last+1)
	for square := range rolls {
		rolls[square] = -1
	}
	rolls[1] = 0
	// The oldest square leaves first, so each is first reached by the fewest rolls.
	waiting := []int{1}
	for len(waiting) > 0 {
		square := waiting[0]
		waiting = waiting[1:]
		for landed := square + 1; landed <= square+6 && landed <= last; landed++ {
			// The jump is forced, so take it before asking whether the square is new.
			end := ends[landed]
			if rolls[end] == -1 {
				rolls[end] = rolls[square] + 1
				waiting = append(waiting, end)
			}
		}
	}
	return rolls[last]
}
