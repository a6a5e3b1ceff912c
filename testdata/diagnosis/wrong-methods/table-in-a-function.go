package main

import "fmt"

func fewest(jump map[int]int) int {
	dp := make([]int, 107)
	for i := range dp {
		dp[i] = 500
	}
	dp[1] = 0
	for i := 1; i < 100; i++ {
		if to, ok := jump[i]; ok {
			if dp[i] < dp[to] {
				dp[to] = dp[i]
			}
			continue
		}
		for k := 1; k <= 6; k++ {
			if dp[i]+1 < dp[i+k] {
				dp[i+k] = dp[i] + 1
			}
		}
	}
	return dp[100]
}

func main() {
	var n, m int
	fmt.Scan(&n, &m)
	jump := map[int]int{}
	for i := 0; i < n+m; i++ {
		var a, b int
		fmt.Scan(&a, &b)
		jump[a] = b
	}
	fmt.Println(fewest(jump))
}
