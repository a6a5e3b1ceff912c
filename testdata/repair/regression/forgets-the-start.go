package main

import "fmt"

func main() {
	var n, m, from, to int
	fmt.Scan(&n, &m)
	jump := map[int]int{}
	for i := 0; i < n+m; i++ {
		fmt.Scan(&from, &to)
		jump[from] = to
	}
	rolls := make([]int, 101)
	rolls[1] = 1
	for waiting := []int{1}; len(waiting) > 0; waiting = waiting[1:] {
		square := waiting[0]
		for landed := square + 1; landed <= square+6 && landed <= 100; landed++ {
			next, isJump := jump[landed]
			if !isJump {
				next = landed
			}
			if rolls[next] == 0 {
				rolls[next] = rolls[square] + 1
				waiting = append(waiting, next)
			}
		}
	}
	fmt.Println(rolls[100])
}
