// BOJ 16928: the fewest rolls from square 1 to square 100, by breadth-first search.
package main

import "fmt"

func main() {
	const last = 100
	// Where a roll that lands on each square ends: there, or at the end of its jump.
	ends := make([]int, last+1)
	for square := range ends {
		ends[square] = square
	}
	var ladders, snakes int
	fmt.Scan(&ladders, &snakes)
	for i := 0; i < ladders+snakes; i++ {
		var start, end int
		fmt.Scan(&start, &end)
		ends[start] = end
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
	fmt.Println(rolls[last])
}
