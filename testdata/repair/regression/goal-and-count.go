package main

import "fmt"

type state struct{ pos, cnt int }

func main() {
	var n, m int
	fmt.Scan(&n, &m)
	var road [101]int
	for i := 0; i < n+m; i++ {
		var x, y int
		fmt.Scan(&x, &y)
		road[x] = y
	}
	var visit [101]bool
	q := []state{{1, 0}}
	for len(q) > 0 {
		s := q[0]
		q = q[1:]
		if s.pos >= 99 {
			fmt.Println(s.cnt)
			return
		}
		for d := 1; d <= 6; d++ {
			p := s.pos + d
			if p > 100 {
				break
			}
			if road[p] > p {
				p = road[p]
			}
			if !visit[p] {
				visit[p] = true
				q = append(q, state{p, s.cnt + 1})
			}
		}
	}
}
