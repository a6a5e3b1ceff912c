package main

import "fmt"

func main() {
	var n, m int
	fmt.Scan(&n, &m)
	next := map[int]int{}
	for i := 0; i < n+m; i++ {
		var a, b int
		fmt.Scan(&a, &b)
		next[a] = b
	}
	dist := map[int]int{0: 0}
	queue := []int{0}
	for len(queue) > 0 {
		cur := queue[0]
		queue = queue[1:]
		for d := 1; d <= 6; d++ {
			pos := cur + d
			if pos > 100 {
				break
			}
			if to, ok := next[pos]; ok {
				pos = to
			}
			if _, ok := dist[pos]; ok {
				break
			}
			dist[pos] = dist[cur] + 1
			queue = append(queue, pos)
		}
	}
	fmt.Println(dist[100])
}
